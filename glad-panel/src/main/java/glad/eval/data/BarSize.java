package glad.eval.data;

import glad.api.series.Bars;
import glad.api.series.TimeScale;
import java.time.Duration;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/**
 * The time from one bar to the next.
 *
 * @param millis 0 where there are too few bars to tell
 */
public record BarSize(long millis) {
  private static final int FEWEST_STEPS = 20;

  /** Months vary by a tenth, and the nearest usual sizes differ by half. */
  private static final double TOLERANCE = 1.4;

  /** The lower quartile of the steps, since closures and missing bars only lengthen them. */
  public static BarSize of(Bars bars) {
    return of(bars.time(), FEWEST_STEPS);
  }

  /** That of some rising times. */
  public static BarSize of(long[] time) {
    return of(time, FEWEST_STEPS);
  }

  /** The same, from as few steps as this. */
  public static BarSize of(long[] time, int fewestSteps) {
    if (time.length <= fewestSteps) {
      return new BarSize(0);
    }
    long[] steps = new long[time.length - 1];
    int shorter = 0;
    int days = 0;
    for (int i = 0; i < steps.length; i++) {
      steps[i] = time[i + 1] - time[i];
      shorter += steps[i] < TimeScale.DAY ? 1 : 0;
      days += steps[i] == TimeScale.DAY ? 1 : 0;
    }
    // A thinly traded stock skips most days, but only daily bars often fall on adjacent ones.
    if (shorter <= steps.length / 20 && shorter + days > steps.length / 20) {
      return new BarSize(TimeScale.DAY);
    }
    Arrays.sort(steps);
    return new BarSize(steps[steps.length / 4]);
  }

  /** That of the longest stretch. */
  public static BarSize of(List<Bars> stretches) {
    return of(stretches.stream().max(Comparator.comparingInt(Bars::size)).orElseThrow());
  }

  public boolean differsFrom(BarSize other) {
    long smaller = Math.min(millis, other.millis);
    return smaller > 0 && Math.max(millis, other.millis) > TOLERANCE * smaller;
  }

  /** Such as {@code 7-day} or {@code 15m}. */
  public String inWords() {
    return millis >= TimeScale.DAY
        ? millis / TimeScale.DAY + "-day"
        : Duration.ofMillis(millis).toString().substring(2).toLowerCase(Locale.ROOT);
  }
}
