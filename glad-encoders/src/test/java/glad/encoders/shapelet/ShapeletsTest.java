package glad.encoders.shapelet;

import static glad.encoders.Fixtures.encode;
import static glad.encoders.Fixtures.fit;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import glad.api.ConfigException;
import glad.api.encode.Encoder;
import glad.api.encode.FittedEncoder;
import glad.api.series.Measure;
import glad.api.series.Series;
import glad.api.series.TrainingSet;
import glad.api.series.Window;
import glad.api.series.WindowShape;
import glad.api.state.Description;
import glad.encoders.Fixtures;
import glad.encoders.shapelet.Shapelets.Position;
import glad.encoders.shapelet.Shapelets.Selection;
import glad.encoders.shapelet.Shapelets.Template;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ShapeletsTest {
  private static Encoder encoder(
      int count, boolean normalise, Selection selection, Template... templates) {
    return new Shapelets()
        .create(
            new Shapelets.Config(
                count,
                200,
                List.of(4, 6),
                normalise,
                List.of(Position.values()),
                selection,
                1000,
                List.of(templates)));
  }

  @Test
  void qualitiesMatchTheWorkedExample() {
    Separation separation = new Separation(new int[] {0, 1, 0, 1}, 2);
    float[] distances = {1, 2, 3, 4};
    assertThat(separation.bestGain(distances, 0)).isCloseTo(0.311278, within(1e-6));
    assertThat(separation.gainAtPercentiles(distances, 0)).isCloseTo(0.311278, within(1e-6));
    assertThat(separation.fStatistic(distances)).isCloseTo(0.5, within(1e-6));
  }

  @Test
  void tiedDistancesAreNeverSplit() {
    Separation separation = new Separation(new int[] {0, 0, 1, 1}, 2);
    float[] tied = {2, 2, 2, 2};
    assertThat(separation.bestGain(tied, 0)).isZero();
    assertThat(separation.gainAtPercentiles(tied, 0)).isZero();
    assertThat(separation.fStatistic(tied)).isZero();
  }

  @ParameterizedTest
  @EnumSource
  void findsTheShapeThatMarksAClassAndSaysWhereItCameFrom(Selection selection) {
    List<Window> windows =
        IntStream.range(0, 30)
            .mapToObj(
                row -> {
                  double[] values = Fixtures.noise(16, 1, row).values();
                  values[3 + row % 10] += row % 2 * 5;
                  return Fixtures.series(values);
                })
            .toList();
    FittedEncoder fitted = fit(encoder(4, false, selection), Fixtures.cases(windows, 2));
    Description.Template best = fitted.describe().templates().get(0);
    assertThat(best.quality()).isGreaterThan(0.99);
    assertThat(IntStream.range(0, best.values().length)).anyMatch(j -> best.values()[j] > 5);
    assertThat(best.values()[0]).isEqualTo(windows.get(best.row()).values()[best.start()]);
    float[] source = encode(fitted, windows.get(best.row()));
    assertThat(source).hasSize(16);
    assertThat(source[0]).isZero();
    assertThat(source[8]).isOne();
  }

  @Test
  void findsAReturnMotifThatEndsOnTheLastBar() {
    SplittableRandom random = new SplittableRandom(1);
    double[] returns =
        IntStream.range(0, 900).mapToDouble(i -> random.nextGaussian() / 100).toArray();
    double[] motifThenRise = {0.02, -0.01, -0.02, 0.01, 0.001};
    for (int at = 0; at < 890; at += 6 + random.nextInt(4)) {
      System.arraycopy(motifThenRise, 0, returns, at, 5);
    }
    TrainingSet market = Fixtures.market(new Series(Fixtures.bars(returns), Map.of()));
    Description.Template best =
        fit(encoder(4, false, Selection.INFORMATION_GAIN), market).describe().templates().get(0);
    assertThat(best.channel()).isEqualTo(Measure.RETURN.channel());
    assertThat(best.quality()).isGreaterThan(0.1);
  }

  @Test
  void aTemplateGivesItsMinimumAndEndDistancesAtAnyOffset() {
    Template rise = new Template("rise", "", List.of(1.0, 2.0, 3.0));
    Window window = Fixtures.series(1, 3, 2, 2);
    FittedEncoder fitted =
        fit(
            encoder(0, true, Selection.INFORMATION_GAIN, rise),
            Fixtures.cases(List.of(window, Fixtures.series(1, 2, 4, 4)), 2));
    assertThat(fitted.describe().templates()).singleElement().extracting("name").isEqualTo("rise");
    for (double offset : new double[] {0, 1e6}) {
      assertThat(encode(fitted, Fixtures.shifted(window, offset)))
          .usingComparatorWithPrecision(1e-6f)
          .startsWith(1, 3.732051f);
    }
  }

  @Test
  void nearlyFlatDataGivesTheCountWithEverySeed() {
    List<Window> windows =
        List.of(Fixtures.series(1, 1, 1, 1, 1, 1, 1), Fixtures.series(1, 1, 1, 1, 1, 1, 1 + 1e-12));
    for (int seed = 0; seed < 5; seed++) {
      FittedEncoder fitted =
          encoder(10, true, Selection.INFORMATION_GAIN)
              .fit(Fixtures.cases(windows, 2), new SplittableRandom(seed));
      assertThat(encode(fitted, windows.get(1))).hasSize(40).containsOnly(0, 1);
    }
  }

  @Test
  void refusalsNameTheSetting() {
    WindowShape shape = new WindowShape(5, 5, List.of("gap", "return"), true);
    Selection any = Selection.F_STATISTIC;
    assertThatThrownBy(() -> encoder(1, true, any).check(shape))
        .isInstanceOf(ConfigException.class)
        .hasMessageContaining("lengths: a shapelet of 6 steps is longer than the window of 5");
    Template tooLong = new Template("t", "", List.of(1.0, 2.0, 3.0, 4.0, 5.0, 6.0));
    assertThatThrownBy(() -> encoder(0, true, any, tooLong).check(shape))
        .hasMessageStartingWith("templates/0/values");
    Template misplaced = new Template("t", "close", List.of(1.0, 2.0));
    assertThatThrownBy(() -> encoder(0, true, any, misplaced).check(shape))
        .hasMessageContainingAll("templates/0/channel", "gap, return");
    assertThatThrownBy(() -> encoder(0, true, any)).hasMessageStartingWith("count");
  }

  @Test
  void rdstStopsWhenOnlySimilarStartsRemain() {
    // Length 11 leaves 12 starts in each window, and one shapelet blocks five on each side.
    TrainingSet two =
        Fixtures.cases(List.of(Fixtures.noise(22, 1, 1), Fixtures.noise(22, 1, 2)), 1);
    assertThat(fit(new Rdst().create(new Rdst.Config(1000, 1)), two).encode(List.of()).width())
        .isEqualTo(2 * 2 * 3);
  }
}
