package glad.eval.watch;

import static org.assertj.core.api.Assertions.assertThat;

import glad.api.series.TimeScale;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/**
 * The alarm, on gains whose truth is known. Their noise is 1, and outcomes overlap by five dates.
 */
class DailyGainsTest {
  private static final int HORIZON = 5;
  private static final Edge NO_EDGE = new Edge(0, 1);

  private static double[] noise(int dates, long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    double[] shocks = DoubleStream.generate(random::nextGaussian).limit(dates + HORIZON).toArray();
    return IntStream.range(0, dates)
        .mapToDouble(date -> Arrays.stream(shocks, date, date + HORIZON).sum() / HORIZON)
        .toArray();
  }

  private static DailyGains first(int dates, double[] gains) {
    long[] weekdays =
        LongStream.range(0, dates).map(date -> (date / 5 * 7 + date % 5) * TimeScale.DAY).toArray();
    return new DailyGains(weekdays, Arrays.copyOf(gains, dates), HORIZON);
  }

  @Test
  void aYearOfNightlyCallsSeldomAlarmsEvenWithoutAnEdge() {
    long alarmed =
        LongStream.range(0, 200)
            .mapToObj(seed -> noise(260, seed))
            .filter(
                gains ->
                    IntStream.rangeClosed(1, 260)
                        .anyMatch(night -> first(night, gains).lapse(NO_EDGE, 0).isPresent()))
            .count();
    assertThat(alarmed).isLessThanOrEqualTo(10);
  }

  @Test
  void aGoodPastDoesNotHideABadMonth() {
    double[] gains = noise(1300, 1);
    Arrays.setAll(gains, date -> gains[date] + (date < 1278 ? 0.3 : -1.5));
    assertThat(first(1278, gains).lapse(new Edge(0.3, 1), 0)).isEmpty();
    assertThat(first(1300, gains).edge().gain()).isPositive();
    assertThat(first(1300, gains).lapse(new Edge(0.3, 1), 0).orElseThrow().times().length)
        .isLessThan(25);
  }

  @Test
  void oneCrashIsNoAlarm() {
    double[] gains = noise(21, 2);
    Arrays.fill(gains, 16, 21, -100);
    assertThat(first(21, gains).lapse(NO_EDGE, 0)).isEmpty();
  }

  @Test
  void aModelThatWasAlwaysBehindHasNotBecomeWorse() {
    DailyGains behind = first(260, Arrays.stream(noise(260, 3)).map(gain -> gain - 0.5).toArray());
    assertThat(behind.lapse(new Edge(-0.5, 1), 0)).isEmpty();
    assertThat(behind.lapse(NO_EDGE, 0)).isPresent();
    assertThat(behind.lapse(NO_EDGE, 0.5)).as("too little to matter").isEmpty();
    assertThat(behind.lapse(null, 0)).as("an older file's dates show their own noise").isPresent();
    assertThat(first(50, behind.gains()).lapse(null, 0)).isEmpty();
  }
}
