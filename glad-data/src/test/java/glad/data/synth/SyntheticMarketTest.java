package glad.data.synth;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import glad.api.series.Bars;
import glad.api.series.Trailing;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SyntheticMarketTest {
  private static final int BARS = 20_000;
  private static final List<Bars> NULL = new SyntheticMarket(2, BARS, 1, 0.5, 0).generate();

  @Test
  void directionIsACoinFlipWhateverCameBefore() {
    double[] close = NULL.get(0).close();
    for (int horizon : new int[] {1, 5, 20}) {
      int[] bars = IntStream.range(1, BARS / horizon - 1).map(i -> i * horizon).toArray();
      double tolerance = 3.5 * 0.5 / Math.sqrt(bars.length);
      IntToDoubleFunction up = bar -> close[bar + horizon] > close[bar] ? 1 : 0;
      IntToDoubleFunction repeats =
          bar -> up.applyAsDouble(bar) == up.applyAsDouble(bar - horizon) ? 1 : 0;
      assertThat(mean(bars, up)).isCloseTo(0.5, within(tolerance));
      assertThat(mean(bars, repeats)).isCloseTo(0.5, within(tolerance));
    }
  }

  @Test
  void volatilityClustersAndSymbolsCorrelate() {
    double[] first = Trailing.logReturns(NULL.get(0).close());
    double[] second = Trailing.logReturns(NULL.get(1).close());
    assertThat(correlation(i -> first[i], i -> second[i])).isBetween(0.4, 0.55);
    assertThat(correlation(i -> Math.abs(first[i]), i -> Math.abs(first[i - 1]))).isGreaterThan(.1);
  }

  @Test
  void motifsHaveEqualSumAndVariance() {
    assertThat(Simulation.MOTIFS[0])
        .containsExactlyInAnyOrder(Simulation.MOTIFS[1])
        .isNotEqualTo(Simulation.MOTIFS[1]);
  }

  @Test
  void motifsCoverHalfTheBarsAndSetTheNextSign() {
    Bars planted = new SyntheticMarket(1, BARS, 2, 0.3, 0.8).generate().get(0);
    double[] returns = Trailing.logReturns(planted.close());
    int[] rising = matches(returns, 0);
    int[] falling = matches(returns, 1);
    assertThat(6.0 * (rising.length + falling.length) / BARS).isBetween(0.45, 0.55);
    assertThat(mean(rising, bar -> returns[bar + 6] > 0 ? 1 : 0)).isBetween(0.85, 0.93);
    assertThat(mean(falling, bar -> returns[bar + 6] < 0 ? 1 : 0)).isBetween(0.85, 0.93);
    assertThat(matches(Trailing.logReturns(NULL.get(0).close()), 0)).hasSizeLessThan(BARS / 200);
  }

  @Test
  void aCrossMotifStartsADriftOfFiveBars() {
    Bars planted = new SyntheticMarket(1, BARS, 2, 0.3, 0, 0.8).generate().get(0);
    double[] returns = Arrays.copyOf(Trailing.logReturns(planted.close()), BARS + 5);
    for (int motif = 0; motif < 2; motif++) {
      double drift =
          mean(matches(returns, motif), bar -> Arrays.stream(returns, bar + 6, bar + 11).sum());
      assertThat(drift).isCloseTo(motif == 0 ? 0.02 : -0.02, within(0.004));
    }
  }

  @Test
  void aLargerMarketExtendsASmallerOne() {
    double[] small = new SyntheticMarket(1, 50, 1, 0.5, 0).generate().get(0).close();
    assertThat(NULL.get(0).close()).startsWith(small);
    assertThat(new SyntheticMarket(1, 50, 2, 0.5, 0).generate().get(0).close()).isNotEqualTo(small);
  }

  @Test
  void withEarningsTheTruthIsEachBarsVolatility() {
    SyntheticMarket market = new SyntheticMarket(2, BARS, 1, 0.3, 0, 0, true);
    double[] returns = Trailing.logReturns(market.generate().get(1).close());
    TrueVolatility truth = market.truth(1).orElseThrow();
    int[] reports = IntStream.range(1, BARS).filter(bar -> truth.earnings()[bar] > 0).toArray();
    IntToDoubleFunction square =
        bar -> Math.pow(returns[bar] / (0.01 * Math.exp(truth.sum(bar))), 2);

    assertThat(mean(IntStream.range(1, BARS).toArray(), square)).isBetween(0.96, 1.04);
    assertThat(mean(reports, square)).isBetween(0.75, 1.25);
    assertThat(IntStream.range(1, reports.length).map(i -> reports[i] - reports[i - 1]))
        .containsOnly(63, 64, 65, 66, 67);
    assertThat(market.truth(0).orElseThrow().market()).containsExactly(truth.market());
  }

  @Test
  void writesNothingIfAFileExists(@TempDir Path folder) throws IOException {
    Path mine = Files.writeString(folder.resolve("SYN0002.csv"), "mine");
    assertThatThrownBy(() -> new SyntheticMarket(2, 5, 1, 0, 0).write(folder))
        .hasMessageContaining("SYN0002.csv exists already");
    assertThat(mine).hasContent("mine");
    assertThat(folder.resolve("SYN0001.csv")).doesNotExist();
  }

  @Test
  void namesASettingOutOfRange() {
    assertThatThrownBy(() -> new SyntheticMarket(1, 5, 1, Double.NaN, 0))
        .hasMessage("correlation: must be from 0 to 1, got NaN");
  }

  /** The bars at which six returns point nearly the way that a motif does. */
  private static int[] matches(double[] returns, int motif) {
    double[] shape = Simulation.MOTIFS[motif];
    return IntStream.range(1, BARS - 6)
        .filter(bar -> cosine(Arrays.copyOfRange(returns, bar, bar + 6), shape) > 0.94)
        .toArray();
  }

  private static double correlation(IntToDoubleFunction x, IntToDoubleFunction y) {
    return cosine(centred(x), centred(y));
  }

  private static double[] centred(IntToDoubleFunction value) {
    int[] bars = IntStream.range(2, BARS).toArray();
    double mean = mean(bars, value);
    return Arrays.stream(bars).mapToDouble(bar -> value.applyAsDouble(bar) - mean).toArray();
  }

  private static double cosine(double[] x, double[] y) {
    return dot(x, y) / Math.sqrt(dot(x, x) * dot(y, y));
  }

  private static double dot(double[] x, double[] y) {
    return IntStream.range(0, x.length).mapToDouble(i -> x[i] * y[i]).sum();
  }

  private static double mean(int[] bars, IntToDoubleFunction value) {
    return Arrays.stream(bars).mapToDouble(value).average().orElseThrow();
  }
}
