package glad.contrastive.encode;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import glad.api.ConfigException;
import glad.api.encode.Encoder;
import glad.api.encode.FittedEncoder;
import glad.api.series.Outcomes;
import glad.api.series.TrainingSet;
import glad.api.series.Window;
import glad.api.train.Loss;
import glad.contrastive.Fixtures;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Inputs, side inputs, ensembles and batches by date. */
class PanelRecipesTest {
  private static final TrainingSet MARKET = Fixtures.market(200, 0.5, 1);
  private static final List<Window> SOME = MARKET.windows().subList(190, 195);
  private static final String RECIPE =
      "{'type': 'contrastive', 'input': {'type': 'weekdays', 'length': 22}, 'backbone': 'patch-mlp',"
          + " 'side': ['har'], 'layers': [6], 'loss': 'outcomes', 'steps': 4, 'batchSize': 8, ";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          'ensemble': 3}                        | 18
          'ensemble': 3, 'output': 'forecasts'} | 10
          """)
  void anEnsembleIsOneModelWhateverThreadsTrainIt(String keys, int width) {
    FittedEncoder fitted = Fixtures.fit(RECIPE + keys, MARKET);
    FittedEncoder backwards =
        Fixtures.fit(
            RECIPE + keys,
            MARKET.on(
                (count, work) ->
                    IntStream.range(0, count).parallel().forEach(i -> work.accept(count - 1 - i))));
    FittedEncoder restored = Fixtures.build(Encoder.class, RECIPE + keys).restore(fitted.state());

    assertThat(Fixtures.rows(fitted, SOME))
        .hasDimensions(5, width)
        .isDeepEqualTo(Fixtures.rows(backwards, SOME))
        .isDeepEqualTo(Fixtures.rows(restored, SOME));
    assertThat(fitted.state().child("weights").floats("layer0.weight"))
        .isNotEqualTo(fitted.state().child("weights3").floats("layer0.weight"));
    assertThat(fitted.history()).isEqualTo(22 + 257);
  }

  @Test
  void anyEncoderThatDrawsRandomNumbersMakesAnEnsemble() {
    String arm = "{'type': 'minirocket', 'features': 84, 'ensemble': 2}";
    FittedEncoder fitted = Fixtures.fit(arm, MARKET);
    float[] row = Fixtures.rows(fitted, SOME)[0];

    assertThat(row).hasSize(168);
    assertThat(Arrays.copyOf(row, 84)).isNotEqualTo(Arrays.copyOfRange(row, 84, 168));
    assertThat(Fixtures.rows(Fixtures.build(Encoder.class, arm).restore(fitted.state()), SOME)[0])
        .containsExactly(row);
  }

  @Test
  void aRecipeWithItsOwnWindowReadsThatWhateverTheStudysIs() {
    FittedEncoder fitted = Fixtures.fit("{'type': 'patched-cnn', 'steps': 0}", MARKET);

    assertThat(fitted.barsSeen(16)).isEqualTo(256);
    assertThat(fitted.state().integer("length")).isEqualTo(256);
    assertThat(Fixtures.rows(fitted, SOME)).hasDimensions(5, 64);
  }

  @Test
  void predictiveGetsDifferentRowsOfOneDateAndThinDatesCountAsOne() {
    // Dates 0 and 1 have 20 rows each, and every later one has a single row.
    long[] dates = IntStream.range(0, 60).mapToLong(row -> row < 40 ? row / 20 : row).toArray();
    Batches batches =
        Batches.of(
            Outcomes.ofClasses(new int[60], 1).dated(dates, dates),
            Fixtures.build(Loss.class, "{'type': 'predictive', 'candidates': 8}"),
            400,
            400,
            new SplittableRandom(1));
    List<int[]> groups = batches.next();

    assertThat(groups).hasSize(50);
    assertThat(groups.stream().map(rows -> rows[0] / 20)).contains(0, 1, 2);
    for (int[] rows : groups) {
      assertThat(rows).hasSize(8).doesNotHaveDuplicates();
      assertThat(Arrays.stream(rows).map(row -> row / 20).distinct()).hasSize(1);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          {'type': 'context', 'ensemble': 2}                            | members would be equal
          {'type': 'contrastive', 'ensemble': 0}                        | ensemble
          {'type': 'contrastive', 'input': 'context'}                   | list any other under side
          {'type': 'contrastive', 'output': 'forecasts'}                | makes no forecasts
          {'type': 'contrastive', 'input': 'weekdays', 'window': 9}     | a length of its own
          {'type': 'contrastive', 'loss': {'type': 'outcomes', 'terms': []}} | at least one outcome
          """)
  void mistakesAreNamed(String arm, String message) {
    assertThatThrownBy(() -> Fixtures.build(Encoder.class, arm))
        .isInstanceOf(ConfigException.class)
        .hasMessageContaining(message);
  }
}
