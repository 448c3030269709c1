package glad.candles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import glad.api.Provider;
import glad.api.encode.Encoder;
import glad.api.series.Bars;
import glad.api.series.Series;
import glad.api.series.TimeScale;
import glad.api.series.WindowShape;
import glad.api.state.State;
import glad.testkit.EncoderContractTest;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;

class CandlesTest extends EncoderContractTest {
  private static final Encoder ALL = new Candles().create(new Candles.Config(List.of(), 2));
  private static final double[] QUIET = {100, 100.5, 99.5, 100.1};

  @Override
  protected Provider<?, Encoder> provider() {
    return new Candles();
  }

  @Test
  void aHammerIsNearestAtTheEndAndThenOnlyRecently() {
    double[] hammer = {107, 110, 100, 109.5};
    int at = 2 * List.of(Pattern.values()).indexOf(Pattern.HAMMER);
    assertThat(features(QUIET, QUIET, QUIET, hammer)[at]).isZero();
    float[] later = features(QUIET, QUIET, hammer, QUIET);
    assertThat(later[at]).isGreaterThan(0.01f);
    assertThat(later[at + 1]).isZero();
    assertThat(features(QUIET, hammer, QUIET, QUIET)[at + 1]).isGreaterThan(0.01f);
  }

  @Test
  void recognisesAMorningStarAtAnyPriceLevel() {
    float[] features =
        features(
            QUIET,
            new double[] {20, 20.1, 18.9, 19},
            new double[] {18.6, 18.8, 18.3, 18.6},
            new double[] {18.9, 19.9, 18.8, 19.7});
    assertThat(nearestAtEnd(features, 3)).isEqualTo(Pattern.MORNING_STAR);
  }

  @Test
  void stillPricesAreADoji() {
    double[] still = {0.1, 0.1, 0.1, 0.1};
    assertThat(nearestAtEnd(features(still, still, still, still), 1)).isEqualTo(Pattern.DOJI);
  }

  @Test
  void refusesCasesAndShortWindows() {
    assertThatThrownBy(() -> ALL.check(new WindowShape(32, 32, List.of("x"), false)))
        .hasMessageContaining("labelled cases");
    assertThatThrownBy(() -> ALL.check(new WindowShape(3, 3, List.of("x"), true)))
        .hasMessageStartingWith("recent: the patterns need 4 bars");
  }

  private static Pattern nearestAtEnd(float[] features, int bars) {
    List<Pattern> all = List.of(Pattern.values());
    return all.stream()
        .filter(pattern -> pattern.bars() == bars)
        .min(Comparator.comparingDouble(pattern -> features[2 * all.indexOf(pattern)]))
        .orElseThrow();
  }

  private static float[] features(double[]... candles) {
    IntFunction<double[]> column = i -> Arrays.stream(candles).mapToDouble(c -> c[i]).toArray();
    Bars bars =
        Bars.of(
            "A",
            TimeScale.DATE,
            new long[] {1, 2, 3, 4},
            column.apply(0),
            column.apply(1),
            column.apply(2),
            column.apply(3),
            new double[] {1, 1, 1, 1});
    return ALL.restore(State.EMPTY)
        .encode(List.of(new Series(bars, Map.of()).window(3, 4, 4)))
        .sharedRow(0);
  }
}
