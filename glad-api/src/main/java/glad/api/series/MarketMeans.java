package glad.api.series;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How active a whole panel was at each time: the mean of the {@linkplain Weekdays#SIZES sizes} of
 * the bars that count. A time's mean reads no later bar. The host holds it; it is computed on first
 * use, and is safe to share between threads.
 *
 * <p>Experimental: it may change in a later release.
 */
public final class MarketMeans {
  /** The first bar that counts. Until then the unit is rough, and the universe cannot judge. */
  public static final int FIRST_BAR = 63;

  private static final int SIZES = Weekdays.SIZES;

  private final List<Series> series;
  private final long[] times;
  private final Members members;
  private float @Nullable [] means;

  /** Tells which bars are inside the universe. */
  public interface Members {
    boolean counts(int stretch, int bar);
  }

  /**
   * Computes nothing yet.
   *
   * @param times every time at which some series has a bar, rising; the array is shared
   */
  public MarketMeans(List<Series> series, long[] times, Members members) {
    this.series = List.copyOf(series);
    this.times = times;
    this.members = members;
  }

  /** Takes the market out of {@code [bar, channel]}, whose bars are at some of its times. */
  void subtract(long[] barTimes, float[] values) {
    float[] market = means();
    for (int bar = 0, date = -1; bar < barTimes.length; bar++) {
      date = dateOf(barTimes[bar], date + 1);
      for (int channel = 0; channel < SIZES; channel++) {
        values[bar * Weekdays.WIDTH + channel] -= market[date * SIZES + channel];
      }
    }
  }

  /** {@code [time, size]}; the usual levels at a time when too few symbols count. */
  private synchronized float[] means() {
    if (means == null) {
      double[] sums = new double[times.length * SIZES];
      int[] counts = new int[times.length];
      for (int stretch = 0; stretch < series.size(); stretch++) {
        add(stretch, sums, counts);
      }
      means = new float[sums.length];
      for (int at = 0; at < sums.length; at++) {
        int count = counts[at / SIZES];
        means[at] =
            count < WithinDates.FEWEST_ROWS
                ? Weekdays.USUAL[at % SIZES]
                : (float) (sums[at] / count);
      }
    }
    return means;
  }

  private void add(int stretch, double[] sums, int[] counts) {
    long[] time = series.get(stretch).bars.time();
    float[] own = Weekdays.ofBars(series.get(stretch));
    for (int bar = FIRST_BAR, date = -1; bar < time.length; bar++) {
      date = dateOf(time[bar], date + 1);
      if (members.counts(stretch, bar)) {
        counts[date]++;
        for (int channel = 0; channel < SIZES; channel++) {
          sums[date * SIZES + channel] += own[bar * Weekdays.WIDTH + channel];
        }
      }
    }
  }

  private int dateOf(long time, int likely) {
    return times[likely] == time ? likely : Arrays.binarySearch(times, time);
  }
}
