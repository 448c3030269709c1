package glad.forecast.model;

import static glad.forecast.Markets.NEXT_CLOSE;
import static glad.forecast.Markets.fit;
import static glad.forecast.Markets.forecaster;
import static glad.forecast.Markets.paths;
import static glad.forecast.Markets.ratio;
import static glad.forecast.Markets.windows;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import glad.api.ConfigException;
import glad.api.InputException;
import glad.api.forecast.Contributions;
import glad.api.forecast.FittedForecaster;
import glad.api.forecast.ForecastTask;
import glad.api.series.Field;
import glad.api.series.MarketWindow;
import glad.api.series.Outcomes;
import glad.api.series.Series;
import glad.api.state.Description;
import glad.api.train.Batch;
import glad.forecast.Markets;
import glad.forecast.scale.Inputs;
import glad.forecast.scale.Scaling;
import java.time.LocalDate;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GladTest {
  private static final String SMALL =
      "'backbone': {'width': 16, 'layers': 1, 'heads': 2}, 'decoder': {'layers': 1, 'heads': 2},"
          + " 'weightDecay': 0";
  private static final Series CYCLES = Markets.cycles(500, 3);

  private static String glad(String settings) {
    return "{'type': 'glad', " + SMALL + ", " + settings + "}";
  }

  private static double meanLocal(FittedForecaster model, Series series) {
    return model.explain(windows(NEXT_CLOSE, series, 400)).stream()
        .mapToDouble(parts -> Math.abs(parts.local()))
        .average()
        .orElseThrow();
  }

  @Test
  void learnsCyclesAndCreditsThemToItsBranches() {
    String json = glad("'learningRate': 0.005, 'epochs': 4, 'batch': 32");
    var model = fit(json, NEXT_CLOSE, 400, CYCLES);
    assertThat(ratio(model, NEXT_CLOSE, CYCLES, 400)).isLessThan(0.5);

    List<MarketWindow> windows = windows(NEXT_CLOSE, CYCLES, 400);
    double[][] paths = paths(model, windows);
    List<Contributions> parts = model.explain(windows);
    assertThat(parts).hasSameSizeAs(windows);
    for (int row = 0; row < paths.length; row++) {
      Contributions part = parts.get(row);
      assertThat(part.base() + part.global() + part.local())
          .isCloseTo(paths[row][0], within(1e-10));
    }

    Series trend = Markets.cycles(500, 0);
    assertThat(meanLocal(fit(json, NEXT_CLOSE, 400, trend), trend))
        .isLessThan(meanLocal(model, CYCLES) / 2);
  }

  @Test
  void theUntrainedNetworkIsTheLastValue() {
    var model = fit("{'type': 'glad', 'epochs': 0}", NEXT_CLOSE, 100, CYCLES);
    List<MarketWindow> windows = windows(NEXT_CLOSE, CYCLES, 480);
    assertThat(paths(model, windows))
        .isDeepEqualTo(paths(fit("'last-value'", NEXT_CLOSE, 100, CYCLES), windows));
  }

  @Test
  void findsNothingInARandomWalk() {
    Series walk = Markets.walk("A", 2000, 100);
    var model = fit(glad("'stepsPerEpoch': 20"), NEXT_CLOSE, 1200, walk);
    assertThat(ratio(model, NEXT_CLOSE, walk, 1400)).isEqualTo(1);
    assertThat(model.describe().facts()).containsKey("untrained");
    assertThat(model.explain(windows(NEXT_CLOSE, walk, 1990))).isEmpty();
  }

  @Test
  void copiesOfASymbolDoNotShrinkTheHeldOutNoise() {
    double[] gains = new Random(1).doubles(50).toArray();
    double[] errors = new double[2];
    for (int copies : new int[] {1, 20}) {
      int rows = gains.length * copies;
      Outcomes times =
          Outcomes.ofValues(new double[rows][1])
              .dated(
                  LongStream.range(0, rows).map(row -> row / copies).toArray(),
                  LongStream.range(0, rows).map(row -> row / copies + 1).toArray());
      errors[copies / 20] =
          Tail.standardError(
              IntStream.range(0, rows).mapToDouble(row -> gains[row / copies]).toArray(), times);
    }
    assertThat(errors[0]).isCloseTo(Math.sqrt(1.0 / 12 / 50), within(0.005));
    assertThat(errors[1]).isCloseTo(errors[0], within(1e-12));
  }

  @Test
  void trainingThatTheTailContradictsIsDiscarded() {
    double[] close = new double[220];
    for (int t = 0; t < close.length; t++) {
      close[t] = 300 - Math.abs(t - 171) + 0.3 * Math.sin(t * 2.0);
    }
    Series peak = Markets.series("PEAK", close, t -> 1);
    var model = fit(glad("'patience': 2"), NEXT_CLOSE, 200, peak);
    assertThat(model.describe().facts()).containsEntry("chosen epoch", "0 of 2 (untrained)");
    assertThat(ratio(model, NEXT_CLOSE, peak, 200)).isEqualTo(1);
  }

  @Test
  void describesItselfAndCapsTheStepsOfAnEpoch() {
    String json = "{'type': 'glad-paper', 'epochs': 2, 'stepsPerEpoch': 3}";
    Description description = fit(json, NEXT_CLOSE, 400, CYCLES).describe();
    assertThat(description.facts())
        .containsEntry("receptive field", "9 steps, encoded as 3")
        .containsEntry(
            "augmentations",
            "global (moco): scale, shift, jitter;"
                + " local (amplitude-phase): frequency-add or frequency-remove")
        .containsKeys("parameters", "chosen epoch");
    assertThat(description.curves())
        .extracting(Description.Curve::name)
        .containsExactly("tail error", "training error", "global loss", "local loss");
    assertThat(description.curves().get(0).steps()).containsExactly(0, 3, 6);
  }

  @ParameterizedTest
  @CsvSource({
    "glad, informer, true, true",
    "glad-a, informer, true, false",
    "glad-b, transformer, true, false",
    "glad-c, transformer, true, true",
    "informer, informer, false, false",
    "transformer, transformer, false, false"
  })
  void variantsAreThePapers(String name, String backbone, boolean branches, boolean contrastive) {
    var model = fit("{'type': '" + name + "', 'epochs': 0}", NEXT_CLOSE, 30, CYCLES);
    var facts = model.describe().facts();
    assertThat(facts).containsEntry("backbone", backbone);
    assertThat(!facts.get("augmentations").equals("none")).isEqualTo(contrastive);
    assertThat(facts).containsEntry("branches", branches ? "global, local" : "none");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "global | local | 'loss': 'moco'",
        "global | local | 'loss': 'nt-xent', 'augment': ['jitter']",
        "local | global | 'loss': 'amplitude-phase'",
        "local | global | 'augment': [{'type': 'frequency-remove', 'count': 2}]"
      })
  void eachBranchsLossMovesTheWeights(String branch, String other, String settings) {
    String json =
        glad(
            "'epochs': 1, 'stepsPerEpoch': 3, 'levels': true, '%s': {'weight': 0}, '%s': {%s, 'weight': WEIGHT}"
                .formatted(other, branch, settings));
    List<MarketWindow> window = List.of(CYCLES.window(450, 9, 9));
    // Both fits draw the same random numbers, so only the loss's gradient can part them.
    assertThat(paths(fit(json.replace("WEIGHT", "1"), NEXT_CLOSE, 400, CYCLES), window)[0])
        .isNotEqualTo(
            paths(fit(json.replace("WEIGHT", "100"), NEXT_CLOSE, 400, CYCLES), window)[0]);
  }

  @Test
  void thePromptEndsInZerosOnExtrapolatedDates() {
    var task = new ForecastTask(9, 2, List.of(Field.CLOSE));
    var config = ((GladForecaster) forecaster("'glad-paper'")).config();
    var scaler = new Scaling(Inputs.CLOSE, true).fit(task, Markets.training(task, 50, CYCLES));
    var loader = (DecoderForm) Form.of(new Blueprint(config, task), scaler);
    List<MarketWindow> friday = List.of(CYCLES.window(49, 9, 9));
    float[] known = loader.input(friday).values().toArray();

    Batch prompt = loader.prompt(friday, loader.input(friday));
    assertThat(prompt.values().toArray()).containsExactly(known[7], known[8], 0, 0);
    assertThat(LocalDate.ofEpochDay(friday.get(0).time(0) / 86_400_000)).isEqualTo("2020-03-13");
    assertThat(prompt.calendar().select(1, 2).toArray())
        .containsExactly(new float[] {-0.5f, 0, -0.294521f}, within(1e-6f));
  }

  @Test
  void sparseAttentionForecastsALongPathAloneOrTogether() {
    var task = new ForecastTask(96, 24, List.of(Field.CLOSE, Field.LOW));
    var model =
        fit(glad("'epochs': 1, 'stepsPerEpoch': 3, 'batch': 8"), task, 400, Markets.climb(500));
    List<MarketWindow> windows = windows(task, CYCLES, 469);
    assertThat(model.describe().facts()).containsEntry("chosen epoch", "1 of 1");
    assertThat(paths(model, windows)[3])
        .hasSize(48)
        .isEqualTo(paths(model, windows.subList(3, 4))[0]);
  }

  @Test
  void aNonFiniteLossNamesItsStep() {
    assertThatThrownBy(() -> fit(glad("'learningRate': 1e30"), NEXT_CLOSE, 400, CYCLES))
        .isInstanceOf(ArithmeticException.class)
        .hasMessageContaining("at step 2; lower learningRate");
  }

  @Test
  void tooFewRowsAreRefused() {
    var task = new ForecastTask(9, 5, List.of(Field.CLOSE));
    assertThatThrownBy(() -> fit("'glad'", task, 17, CYCLES))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("none of the 4 training rows");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "9 | 'backbone': {'width': 18} | /backbone/heads: 4 heads do not divide the width 18",
        "9 | 'backbone': {'width': 20, 'heads': 2}, 'decoder': {} | decoder/heads: 8 heads do not divide",
        "9 | 'backbone': {'width': 9, 'heads': 3} | backbone: two branches cannot share",
        "9 | 'global': {'loss': 'prototypes'} | global/loss: prototypes needs class labels",
        "9 | 'local': {'augment': []} | local/loss: amplitude-phase compares augmented views",
        "9 | 'patch': 3, 'decoder': {} | patch: the decoder reads single steps",
        "300 | 'backbone': 'transformer', 'patch': 1 | backbone: 300 steps are too many"
      })
  void settingsThatCannotWorkAreRefusedBeforeTraining(int window, String settings, String message) {
    var task = new ForecastTask(window, 1, List.of(Field.CLOSE));
    assertThatThrownBy(() -> forecaster("{'type': 'glad', " + settings + "}").check(task))
        .isInstanceOf(ConfigException.class)
        .hasMessageContaining(message);
  }
}
