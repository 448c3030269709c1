package glad.eval.kind.ranking;

import static glad.eval.model.Decision.Rank.FEWEST_SYMBOLS;

import glad.api.InputException;
import glad.api.series.Bars;
import glad.api.series.Ranks;
import glad.eval.universe.Roster;
import java.util.Arrays;

/**
 * The dates on which enough symbols count to be ranked. The horizon runs along them, so that a
 * date's outcomes all end together, and a stray date in one file moves nobody's exit.
 */
public record RankedDates(long[] times) {
  public static RankedDates of(Roster roster) {
    return new RankedDates(
        Arrays.stream(roster.sharedDates())
            .filter(time -> count(roster, time) >= FEWEST_SYMBOLS)
            .toArray());
  }

  /** The time so many dates after one of these; {@link Long#MAX_VALUE} past the last. */
  public long after(long time, int dates) {
    int later = Arrays.binarySearch(times, time) + dates;
    return later < times.length ? times[later] : Long.MAX_VALUE;
  }

  /** Each entry's rank within its date, from -0.5 to 0.5; NaN where the date has no ranks. */
  double[] ranks(Roster roster, int horizon) {
    requireSymbols(roster);
    double[] ranks = new double[roster.size()];
    Arrays.fill(ranks, Double.NaN);
    for (int date = 0; date + horizon < times.length; date++) {
      int first = roster.entriesBefore(times[date]);
      double[] returns = new double[count(roster, times[date])];
      for (int i = 0; i < returns.length; i++) {
        Bars bars = roster.series().get(roster.stretch(first + i)).bars();
        returns[i] =
            Holding.earned(bars, roster.bar(first + i), times[date], times[date + horizon]);
      }
      System.arraycopy(Ranks.centred(returns), 0, ranks, first, returns.length);
    }
    return ranks;
  }

  /** Symbols that are many but too short are left to the folds, which say how many bars lack. */
  private void requireSymbols(Roster roster) {
    long symbols = roster.series().stream().map(each -> each.bars().symbol()).distinct().count();
    if (times.length == 0 && (roster.size() > 0 || symbols < FEWEST_SYMBOLS)) {
      throw new InputException(
          ("too few symbols to rank: a date needs %d with a full window inside the universe, and"
                  + " none has more than %d. Give a folder of more symbols, or widen the"
                  + " \"universe\"; for a few symbols, use the target \"direction\".")
              .formatted(
                  FEWEST_SYMBOLS,
                  Arrays.stream(roster.sharedDates())
                      .mapToInt(time -> count(roster, time))
                      .max()
                      .orElse(0)));
    }
  }

  private static int count(Roster roster, long time) {
    return roster.entriesBefore(time + 1) - roster.entriesBefore(time);
  }
}
