package glad.api.series;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.time.LocalDate;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MarketWindowTest {
  private static final int LOOK_BACK = MarketWindow.scaledLookBack(32);

  private static Bars bars(IntToDoubleFunction price, double[] extra) {
    long[] time =
        LocalDate.of(2020, 1, 6)
            .datesUntil(LocalDate.MAX)
            .filter(date -> date.getDayOfWeek().getValue() < 6)
            .limit(extra.length)
            .mapToLong(date -> TimeScale.toTime(date.atStartOfDay()))
            .toArray();
    double[] close = IntStream.range(0, extra.length).mapToDouble(price).toArray();
    double[] volume = Arrays.stream(close).map(c -> c == 0.1 ? Double.NaN : 4e7 * c).toArray();
    return new Bars(
        "X",
        TimeScale.DATE,
        time,
        close,
        close,
        close,
        close,
        volume,
        new TreeMap<>(Map.of("extra", extra)),
        new TreeMap<>());
  }

  private static double[] noise(int size) {
    return new SplittableRandom(1).doubles(size).toArray();
  }

  private static MarketWindow window(Bars bars, int end) {
    return new Series(bars, Map.of()).window(end, 32, LOOK_BACK);
  }

  @Test
  void aWindowDependsOnItsLookBackAlone() {
    double[] noise = noise(600);
    Bars bars = bars(bar -> 100 + noise[bar], noise);
    assertThat(window(bars.slice(401 - LOOK_BACK, 401), LOOK_BACK - 1).values())
        .containsExactly(window(bars, 400).values());
  }

  @Test
  void laterBarsAndBarsBeyondTheLookBackCannotBeNamed() {
    MarketWindow window = window(bars(bar -> 100, noise(600)), 400);
    assertThatThrownBy(() -> window.get(Field.CLOSE, -1))
        .isInstanceOf(IndexOutOfBoundsException.class);
    assertThatThrownBy(() -> window.time(LOOK_BACK)).isInstanceOf(IndexOutOfBoundsException.class);
  }

  @Test
  void flatPricesWithNoVolumeScaleToZeros() {
    assertThat(window(bars(bar -> 0.1, new double[300]), 299).values()).containsOnly(0);
  }

  @Test
  void aLargeOffsetDoesNotDrownAnExtraChannel() {
    double[] noise = noise(300);
    double[] offset = Arrays.stream(noise).map(x -> 1e8 + 1e-5 * x).toArray();
    assertThat(window(bars(bar -> 100, offset), 299).values())
        .containsExactly(window(bars(bar -> 100, noise), 299).values(), within(0.01));
  }

  @Test
  void theBarAfterAFridayIsExpectedOnMonday() {
    MarketWindow friday = window(bars(bar -> 100, noise(300)), 299);
    assertThat(friday.futureTime(1) - friday.time(0)).isEqualTo(3 * TimeScale.DAY);
  }

  @Test
  void theTrailingMedianLeavesOutUnknownValues() {
    assertThat(Trailing.median(new double[] {5, 1, Double.NaN, 2, 9, 3}, 3, 2))
        .containsExactly(Double.NaN, 3, 3, 1.5, 5.5, 3);
  }

  @Test
  void theTrailingMedianIsThatOfItsSortedSpan() {
    double[] values =
        Arrays.stream(noise(200))
            .map(x -> x > 0.9 ? 1 / (x > 0.95 ? 0.0 : -0.0) : Math.rint(8 * x - 4))
            .toArray();
    for (int span = 1; span < 20; span += 2) {
      double[] medians = Trailing.median(values, span, span);
      for (int end = span; end <= values.length; end++) {
        double expected = Arrays.stream(values, end - span, end).sorted().toArray()[span / 2];
        assertThat(medians[end - 1]).isEqualTo(expected + 0.0);
      }
    }
  }

  @Test
  void theTabledAsinhAgreesWithTheFormula() {
    for (double x : new SplittableRandom(1).doubles(20_000, -18, 18).toArray()) {
      assertThat(AsinhTable.asinh(x)).isCloseTo(MarketWindow.asinh(x), within(1e-15));
    }
  }

  @Test
  void ranksAreCentredAndSharedByEqualValues() {
    assertThat(Ranks.centred(new double[] {3, -2, Double.NaN, 0, -0.0, -7}))
        .containsExactly(0.4, -0.2, Double.NaN, 0.1, 0.1, -0.4);
    for (double extreme : new double[] {0, 1e9, Double.NEGATIVE_INFINITY}) {
      double[] values = Arrays.stream(noise(300)).map(x -> Math.rint(1 / (x - 0.5))).toArray();
      values[7] = extreme;
      double[] counted =
          Arrays.stream(values)
              .map(x -> Arrays.stream(values).map(y -> x > y ? 1 : x < y ? -1 : 0).sum() / 600)
              .toArray();
      assertThat(Ranks.centred(values)).containsExactly(counted, within(1e-15));
    }
  }

  @Test
  void undatedRowsAreHeldOutByClassAndEveryClassKeepsOne() {
    Outcomes outcomes = Outcomes.ofClasses(new int[] {0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 2}, 3);
    Outcomes.Split split = outcomes.holdOut(0.25);
    assertThat(outcomes.select(split.held()).classSizes()).containsExactly(2, 1, 0);
    assertThat(outcomes.select(split.fit()).classSizes()).containsExactly(6, 1, 1);
  }

  @Test
  void theExtremesAreThoseOfTheBarsAskedFor() {
    double[] prices = noise(LOOK_BACK + 40);
    Bars bars = bars(bar -> 1 + prices[bar], prices);
    for (int end = LOOK_BACK - 1; end < bars.size(); end++) {
      MarketWindow window = window(bars, end);
      for (int span = 1; span <= LOOK_BACK; span++) {
        DoubleSummaryStatistics own =
            Arrays.stream(bars.close(), end + 1 - span, end + 1).summaryStatistics();
        assertThat(window.highest(span)).isEqualTo(own.getMax());
        assertThat(window.lowest(span)).isEqualTo(own.getMin());
      }
    }
    MarketWindow last = window(bars, bars.size() - 1);
    assertThatThrownBy(() -> last.highest(0)).isInstanceOf(IndexOutOfBoundsException.class);
    assertThatThrownBy(() -> last.lowest(LOOK_BACK + 1))
        .isInstanceOf(IndexOutOfBoundsException.class);
  }
}
