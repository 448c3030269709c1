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
    return of(bars.time());
  }

  /** That of some rising times. */
  public static BarSize of(long[] time) {
    if (time.length <= FEWEST_STEPS) {
      return new BarSize(0);
    }
    long[] steps = new long[time.length - 1];
    Arrays.setAll(steps, i -> time[i + 1] - time[i]);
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
