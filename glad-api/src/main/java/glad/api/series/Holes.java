package glad.api.series;

import static glad.api.series.TimeScale.DAY;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;

/** For readers: tells a hole in the data from a closure, by the times before it alone. */
public final class Holes {
  private static final long HOUR = DAY / 24;
  private static final long DAILY_CLOSURE = 21 * DAY;

  /** The first step has no past to go by, and may be that of monthly bars. */
  private static final long FIRST_STEP = 35 * DAY;

  /** The longest closures of intraday markets that shut nightly, at weekends only, or never. */
  private static final long HOLIDAY_WEEK = 12 * DAY;

  private static final long LONG_WEEKEND = 5 * DAY;
  private static final long OUTAGE = DAY;
  private static final int USUAL_STEPS = 15;

  private Holes() {}

  /** The bars that come after a hole. */
  public static BitSet find(long[] time, int size, TimeScale scale) {
    BitSet holes = new BitSet();
    long lastNight = size == 0 ? 0 : time[0];
    long lastWeekend = lastNight;
    for (int bar = 1; bar < size; bar++) {
      long before = time[bar - 1];
      long step = time[bar] - before;
      if (step < 8 * HOUR) {
        continue;
      }
      long closure;
      if (scale == TimeScale.DATE) {
        closure = bar == 1 ? FIRST_STEP : DAILY_CLOSURE;
      } else if (before - lastNight < LONG_WEEKEND) {
        closure = HOLIDAY_WEEK;
      } else {
        closure = before - lastWeekend < 14 * DAY ? LONG_WEEKEND : OUTAGE;
      }
      if (step > closure && step > 4 * usualStep(time, bar)) {
        holes.set(bar);
      }
      if (step < 30 * HOUR) {
        lastNight = time[bar];
      } else {
        lastWeekend = time[bar];
        // A market that closed nightly before a weekend or holiday still does after it.
        lastNight += before - lastNight < DAY ? step : 0;
      }
    }
    return holes;
  }

  private static long usualStep(long[] time, int bar) {
    long[] steps =
        IntStream.range(Math.max(1, bar - USUAL_STEPS), bar)
            .mapToLong(i -> time[i] - time[i - 1])
            .toArray();
    Arrays.sort(steps);
    return steps.length == 0 ? 0 : steps[(steps.length - 1) / 2];
  }
}
