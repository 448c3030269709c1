package glad.eval.kind.ranking;

import glad.eval.panel.MarketPanel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Picks, permutes and slices a panel's rows a date at a time. */
public final class DateSampling {
  private DateSampling() {}

  /** Rows that are in order, as one array for each date. */
  public static List<int[]> byDate(MarketPanel panel, int[] rows) {
    List<int[]> dates = new ArrayList<>();
    for (int first = 0, end = 1; end <= rows.length; end++) {
      if (end == rows.length || panel.decidedAt(rows[end]) != panel.decidedAt(rows[first])) {
        dates.add(Arrays.copyOfRange(rows, first, end));
        first = end;
      }
    }
    return dates;
  }

  /** Evenly spaced whole dates of about {@code most} rows in all, the first date among them. */
  static int[] wholeDates(MarketPanel panel, int[] rows, int most) {
    List<int[]> dates = byDate(panel, rows);
    long kept = Math.min(dates.size(), 1 + (long) dates.size() * most / rows.length);
    return IntStream.range(0, (int) kept)
        .flatMap(i -> Arrays.stream(dates.get((int) (i * (long) dates.size() / kept))))
        .toArray();
  }

  /** A panel in which each row shows the window of a random symbol of its date. */
  static MarketPanel shuffled(MarketPanel panel, long seed) {
    int[] shown = new int[panel.size()];
    for (int[] date : byDate(panel, IntStream.range(0, shown.length).toArray())) {
      SplittableRandom random = new SplittableRandom(seed * 1_000_003 + panel.decidedAt(date[0]));
      for (int i = 0; i < date.length; i++) {
        int other = date[random.nextInt(i + 1)];
        shown[date[i]] = shown[other];
        shown[other] = date[i];
      }
    }
    return panel.showing(shown);
  }
}
