package glad.api.series;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WeekdaysTest {
  private static final LocalDate MONDAY = LocalDate.of(2001, 1, 1);
  private static final Predicate<LocalDate> WEEKDAY =
      day -> day.getDayOfWeek().compareTo(DayOfWeek.SATURDAY) < 0;

  @Test
  void aBarIsScaledByItsOwnUnitAndVolume() {
    Series series = new Series(bars(400, 1, WEEKDAY), Map.of());
    MarketWindow then = series.window(300, 32, 257);
    float[] step = Arrays.copyOf(steps(series.window(399, 32, 257), 100, false), 5);
    double move = MarketWindow.asinh(then.measure(Measure.RETURN, 0) / then.unit());
    double range = MarketWindow.asinh(then.measure(Measure.RANGE, 0) / then.unit());

    assertThat((double) step[1]).isCloseTo(2 * (Math.abs(move) - 0.72), within(1e-5));
    assertThat((double) step[2]).isCloseTo(2.5 * (range - 1.2), within(1e-5));
    assertThat((double) step[3]).isCloseTo(1.5 * then.relativeVolume(0), within(1e-5));
    assertThat((double) step[4]).isCloseTo(move, within(1e-5));
  }

  @Test
  void holidaysAndMissingHistoryAreZerosAndWeekendBarsAreSteps() {
    LocalDate holiday = MONDAY.plusWeeks(59);
    Bars closed = bars(299, 1, WEEKDAY.and(day -> !day.equals(holiday)));

    assertThat(emptySteps(closed, 310))
        .containsExactly(
            IntStream.concat(IntStream.range(0, 10 + 20), IntStream.of(305)).toArray());
    assertThat(emptySteps(bars(299, 1, day -> true), 279)).isEmpty();
  }

  @Test
  void theBarsReadGiveTheSameBitsAsTheWholeHistory() {
    Bars whole = bars(900, 2, WEEKDAY);
    int read = Weekdays.barsRead(130);
    Series tail = new Series(whole.slice(800 - read, 800), Map.of());

    assertThat(steps(tail.window(read - 1, 32, 257), 130, false))
        .containsExactly(steps(new Series(whole, Map.of()).window(799, 32, 257), 130, false));
  }

  @Test
  void theSizesOfTheSymbolsThatCountSumToZeroOnEachDate() {
    List<Series> panel =
        IntStream.range(0, 12).mapToObj(i -> new Series(bars(300, i, WEEKDAY), Map.of())).toList();
    MarketMeans market =
        new MarketMeans(panel, panel.get(0).bars().time(), (stretch, bar) -> stretch > 0);
    Peers peers = new Peers(12, i -> panel.get(i).window(299, 32, 257), market);
    float[] sums = new float[200 * 5];
    for (int i = 1; i < 12; i++) {
      float[] own = steps(panel.get(i).window(299, 32, 257).among(peers, i), 200, true);
      IntStream.range(0, sums.length).forEach(at -> sums[at] += at % 5 < 4 ? own[at] : 0);
    }

    assertThat(sums).containsExactly(new float[sums.length], within(1e-4f));
  }

  @Test
  void tooFewSymbolsAreNoMarket() {
    Series only = new Series(bars(300, 1, WEEKDAY), Map.of());
    MarketWindow window = only.window(299, 32, 257);
    MarketMeans market = new MarketMeans(List.of(only), only.bars().time(), (s, bar) -> true);

    assertThat(steps(window.among(new Peers(1, i -> window, market), 0), 50, true))
        .containsExactly(steps(window, 50, false));
  }

  @Test
  void sequelsEndWithTheLastTrainingWindow() {
    Series series = new Series(bars(400, 1, WEEKDAY), Map.of());
    Sequels sequels =
        new Sequels(
            new TrainingSet(
                new WindowShape(32, 32, series.channelNames(), true),
                IntStream.of(300, 305, 306, 310)
                    .<Window>mapToObj(end -> series.window(end, 32, 257))
                    .toList(),
                Outcomes.ofClasses(new int[4], 1)));
    // This target peeks at the last bar that it is given, whatever its horizon.
    double[] peeked =
        sequels.outcomes(
            5,
            bars -> IntStream.range(0, bars.size()).mapToDouble(bar -> bars.size() - 1).toArray());

    assertThat(peeked).containsExactly(310, 310, Double.NaN, Double.NaN);
    assertThat(sequels.window(1, 5).time(0)).isEqualTo(series.bars().time()[310]);
    assertThat(sequels.has(2, 5)).isFalse();
    assertThatThrownBy(() -> sequels.window(2, 5)).isInstanceOf(IllegalArgumentException.class);
  }

  private static int[] emptySteps(Bars bars, int count) {
    float[] steps =
        steps(new Series(bars, Map.of()).window(bars.size() - 1, 32, 257), count, false);
    return IntStream.range(0, count).filter(step -> steps[step * 5 + 2] == 0).toArray();
  }

  private static float[] steps(MarketWindow window, int count, boolean lessMarket) {
    float[] steps = new float[count * 5];
    Arrays.fill(steps, Float.NaN);
    window.copyWeekdays(count, lessMarket, steps, 0);
    return steps;
  }

  private static Bars bars(int size, long seed, Predicate<LocalDate> trades) {
    Random random = new Random(seed);
    double[] close = random.doubles(size, 100, 103).toArray();
    return Bars.of(
        "S" + seed,
        TimeScale.DATE,
        MONDAY
            .datesUntil(MONDAY.plusYears(9))
            .filter(trades)
            .limit(size)
            .mapToLong(day -> day.toEpochDay() * TimeScale.DAY)
            .toArray(),
        random.doubles(size, 100, 103).toArray(),
        random.doubles(size, 103, 104).toArray(),
        random.doubles(size, 99, 100).toArray(),
        close,
        random.doubles(size, 1000, 3000).toArray());
  }
}
