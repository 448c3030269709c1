package glad.eval.kind.ranking;

import glad.api.series.Bars;
import java.util.Arrays;

/** What holding a symbol returned. */
public final class Holding {
  private Holding() {}

  /**
   * The simple return from the first open after {@code decided} to the open at {@code closed}, or
   * to the last price before it. A symbol that stopped trading still has one, since leaving it out
   * would select on the future.
   *
   * @param from a bar no later than {@code decided}, and near it
   */
  public static double earned(Bars bars, int from, long decided, long closed) {
    int entry = firstAfter(bars.time(), from, decided);
    int exit = firstAfter(bars.time(), from, closed) - 1;
    if (entry > exit) {
      return 0;
    }
    double lastPrice = bars.time()[exit] == closed ? bars.open()[exit] : bars.close()[exit];
    return lastPrice / bars.open()[entry] - 1;
  }

  /** It gallops, since a search of the whole series would miss the cache at every step. */
  private static int firstAfter(long[] times, int from, long when) {
    int reach = 8;
    while (reach < times.length - from && times[from + reach] <= when) {
      reach *= 2;
    }
    int found = Arrays.binarySearch(times, from, Math.min(times.length, from + reach), when);
    return found >= 0 ? found + 1 : -found - 1;
  }
}
