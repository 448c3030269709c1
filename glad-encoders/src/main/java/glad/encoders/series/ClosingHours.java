package glad.encoders.series;

import glad.api.series.MarketWindow;
import glad.api.series.Measure;
import glad.api.series.TimeScale;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Tells whether a daily panel's markets close together, or Tokyo's peers would hold New York's
 * later close. Dates carry no clock, but markets have their own holidays, and returns tell: an
 * early market follows the others' previous date more than it leads their next, and a late one does
 * the opposite. Only signs are compared, so that no crash decides it.
 */
public final class ClosingHours {
  public static final String FINDING =
      "Some symbols keep other holidays or follow the rest by a date, as when markets close at different hours, and a date's peers would then show later closes.";

  /** Standard errors by which a symbol must lead or follow to count. */
  private static final double SURE = 4;

  /** In a single market, about one symbol in a hundred counts, since thin trading follows too. */
  private static final double MOST_IN_ONE_MARKET = 0.03;

  /** A difference of correlations that thin trading does not reach, so one symbol is enough. */
  private static final double PLAIN = 0.12;

  private static final int FEWEST_RETURNS = 200;

  /** Three years. With fewer, even Tokyo beside New York may go unseen. */
  private static final int ENOUGH_RETURNS = 750;

  /** Any two countries differ in more holidays, and one market has fewer stray bars. */
  private static final double HOLIDAYS_A_YEAR = 2.5;

  private static final int LONGEST_HOLIDAY = 14;

  /** What the training rows show. */
  public enum Hours {
    SAME,
    DIFFERENT,
    /** The history is too short to tell, so what is safe for different hours must be done. */
    UNKNOWN
  }

  private final long firstDay;

  /** The symbols' signs by day. Sums, not means, so that a day on which few trade counts little. */
  private final int[] sums;

  /** One symbol's returns, oldest first: each one's day, from the first, and its sign. */
  private record Signs(int[] days, byte[] signs) {}

  private ClosingHours(List<MarketWindow> windows) {
    firstDay =
        windows.stream().mapToLong(window -> day(window, Recent.RETURNS)).min().orElseThrow();
    long last = windows.stream().mapToLong(window -> day(window, 0)).max().orElseThrow();
    sums = new int[Math.toIntExact(last - firstDay + 1)];
  }

  /** What the look-backs of some training windows show. There is at least one. */
  public static Hours of(List<MarketWindow> windows) {
    if (windows.get(0).scale() != TimeScale.DATE) {
      return Hours.SAME;
    }
    ClosingHours hours = new ClosingHours(windows);
    List<Signs> symbols =
        windows.stream()
            .collect(Collectors.groupingBy(MarketWindow::symbol, TreeMap::new, Collectors.toList()))
            .values()
            .stream()
            .map(hours::signs)
            .toList();
    if (hours.holidaysDiffer(symbols) || hours.someFollow(symbols)) {
      return Hours.DIFFERENT;
    }
    long known = symbols.stream().filter(own -> own.days.length >= ENOUGH_RETURNS).count();
    return 2 * known > symbols.size() ? Hours.SAME : Hours.UNKNOWN;
  }

  /** Whether there are many days on which some symbols trade, while most of them rest. */
  private boolean holidaysDiffer(List<Signs> symbols) {
    int[] open = new int[sums.length];
    int[] shut = new int[sums.length];
    for (Signs own : symbols) {
      for (int i = 1; i < own.days.length; i++) {
        open[own.days[i]]++;
        boolean holiday = own.days[i] - own.days[i - 1] <= LONGEST_HOLIDAY;
        for (int day = own.days[i - 1] + 1; holiday && day < own.days[i]; day++) {
          shut[day]++;
        }
      }
    }
    long split =
        IntStream.range(0, sums.length)
            .filter(day -> open[day] > 0 && shut[day] >= open[day])
            .count();
    return split > HOLIDAYS_A_YEAR * Math.max(1, sums.length / 365.0);
  }

  private boolean someFollow(List<Signs> symbols) {
    for (Signs own : symbols) {
      for (int i = 0; i < own.days.length; i++) {
        sums[own.days[i]] += own.signs[i];
      }
    }
    int judged = 0;
    int sure = 0;
    for (Signs own : symbols) {
      if (own.days.length >= FEWEST_RETURNS) {
        double beyondLuck = Math.abs(following(own)) - SURE * Math.sqrt(2.0 / own.days.length);
        if (beyondLuck > PLAIN) {
          return true;
        }
        judged++;
        sure += beyondLuck > 0 ? 1 : 0;
      }
    }
    return sure > MOST_IN_ONE_MARKET * judged;
  }

  /** A symbol's correlation with the others on its previous date, less that on its next. */
  private double following(Signs own) {
    double difference = 0;
    double ownSquares = 0;
    double otherSquares = 0;
    double before = 0;
    for (int i = 0; i < own.days.length; i++) {
      double others = sums[own.days[i]] - own.signs[i];
      difference += i == 0 ? 0 : own.signs[i] * before - own.signs[i - 1] * others;
      ownSquares += Math.abs(own.signs[i]);
      otherSquares += others * others;
      before = others;
    }
    return difference == 0 ? 0 : difference / Math.sqrt(ownSquares * otherSquares);
  }

  /** Each return that one symbol's windows can see, once. */
  private Signs signs(List<MarketWindow> windows) {
    List<MarketWindow> inOrder = new ArrayList<>(windows);
    inOrder.sort(Comparator.comparingLong(window -> window.time(0)));
    int most = (int) Math.min(sums.length, (long) inOrder.size() * Recent.RETURNS);
    int[] days = new int[most];
    byte[] signs = new byte[most];
    int size = 0;
    for (MarketWindow window : inOrder) {
      int unseen = 0;
      while (unseen < Recent.RETURNS
          && (size == 0 || day(window, unseen) - firstDay > days[size - 1])) {
        unseen++;
      }
      for (int ago = unseen - 1; ago >= 0; ago--, size++) {
        days[size] = (int) (day(window, ago) - firstDay);
        signs[size] = (byte) Math.signum(window.measure(Measure.RETURN, ago));
      }
    }
    return new Signs(Arrays.copyOf(days, size), Arrays.copyOf(signs, size));
  }

  private static long day(MarketWindow window, int ago) {
    return Math.floorDiv(window.time(ago), TimeScale.DAY);
  }
}
