package glad.eval.universe;

import glad.api.series.Bars;
import glad.api.series.MarketMeans;
import glad.api.series.MarketWindow;
import glad.api.series.Peers;
import glad.api.series.Series;
import glad.eval.cores.Cores;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Every full window inside the universe, as entries ordered by time and then by symbol. The entries
 * of a date are each other's peers. No outcome plays a part, since having one depends on later
 * bars.
 */
public final class Roster {
  private final List<Series> series;
  private final int window;
  private final int lookBack;
  private final long[] dates;
  private final List<@Nullable Exclusion[]> reasons;
  private final int[] firstOfDate;
  private final int[] stretchOf;
  private final int[] barOf;
  private final Peers[] peers;
  private final MarketMeans market;

  /**
   * Judges every bar.
   *
   * @param series ordered by symbol, then time
   */
  public Roster(List<Series> series, Universe universe, int window, int lookBack) {
    this.series = series;
    this.window = window;
    this.lookBack = lookBack;
    dates = distinctTimes(series);
    reasons = Cores.map(series, each -> universe.judge(each.bars()));
    Entries entries = sorted();
    if (universe.top() > 0) {
      keepTop(entries, universe.top());
      entries = sorted();
    }
    firstOfDate = entries.firstOfDate();
    stretchOf = entries.stretchOf();
    barOf = entries.barOf();
    market = new MarketMeans(series, dates, (stretch, bar) -> reason(stretch, bar) == null);
    peers = new Peers[dates.length];
    Arrays.setAll(
        peers, date -> new Peers(count(date), place -> alone(firstOfDate[date] + place), market));
  }

  private record Entries(int[] firstOfDate, int[] stretchOf, int[] barOf) {}

  private interface BarVisitor {
    void visit(int stretch, int bar, int date);
  }

  /** A counting sort by date: stretches are visited in order, so ties fall by symbol. */
  private Entries sorted() {
    int[] first = new int[dates.length + 1];
    forEachCounted(lookBack - 1, (stretch, bar, date) -> first[date + 1]++);
    Arrays.parallelPrefix(first, Integer::sum);
    int[] next = first.clone();
    Entries entries =
        new Entries(first, new int[first[dates.length]], new int[first[dates.length]]);
    forEachCounted(
        lookBack - 1,
        (stretch, bar, date) -> {
          entries.stretchOf()[next[date]] = stretch;
          entries.barOf()[next[date]++] = bar;
        });
    return entries;
  }

  private void forEachCounted(int firstBar, BarVisitor visitor) {
    for (int stretch = 0; stretch < series.size(); stretch++) {
      long[] time = series.get(stretch).bars().time();
      int date = -1;
      for (int bar = firstBar; bar < time.length; bar++) {
        date = dates[date + 1] == time[bar] ? date + 1 : Arrays.binarySearch(dates, time[bar]);
        if (reason(stretch, bar) == null) {
          visitor.visit(stretch, bar, date);
        }
      }
    }
  }

  private void keepTop(Entries entries, int top) {
    List<double[]> values = series.stream().map(each -> Universe.tradedValue(each.bars())).toList();
    int[] stretch = entries.stretchOf();
    int[] bar = entries.barOf();
    for (int date = 0; date < dates.length; date++) {
      List<Integer> ranked =
          IntStream.range(entries.firstOfDate()[date], entries.firstOfDate()[date + 1])
              .boxed()
              .sorted(Comparator.comparingDouble(entry -> -values.get(stretch[entry])[bar[entry]]))
              .toList();
      for (int place = 0; place < ranked.size(); place++) {
        int entry = ranked.get(place);
        if (place >= top || values.get(stretch[entry])[bar[entry]] == 0) {
          reasons.get(stretch[entry])[bar[entry]] = Exclusion.NOT_IN_TOP;
        }
      }
    }
  }

  /**
   * Merges halves, each of which is hardly longer than one series, since they share their dates.
   */
  private static long[] distinctTimes(List<Series> series) {
    if (series.size() < 2) {
      return series.isEmpty() ? new long[0] : series.get(0).bars().time();
    }
    long[] left = distinctTimes(series.subList(0, series.size() / 2));
    long[] right = distinctTimes(series.subList(series.size() / 2, series.size()));
    long[] merged = new long[left.length + right.length];
    int count = 0;
    for (int l = 0, r = 0; l < left.length || r < right.length; count++) {
      boolean fromLeft = r == right.length || (l < left.length && left[l] <= right[r]);
      merged[count] = fromLeft ? left[l++] : right[r];
      r += r < right.length && right[r] == merged[count] ? 1 : 0;
    }
    return Arrays.copyOf(merged, count);
  }

  public List<Series> series() {
    return series;
  }

  /** Every time at which some symbol has a bar, rising. The array is shared. */
  public long[] sharedDates() {
    return dates;
  }

  /** The times at which so many symbols' bars are inside the universe, whatever their look-back. */
  public long[] countedDates(int symbols) {
    int[] counted = new int[dates.length];
    forEachCounted(0, (stretch, bar, date) -> counted[date]++);
    return IntStream.range(0, dates.length)
        .filter(date -> counted[date] >= symbols)
        .mapToLong(date -> dates[date])
        .toArray();
  }

  public int size() {
    return barOf.length;
  }

  /** An index into {@link #series}. */
  public int stretch(int entry) {
    return stretchOf[entry];
  }

  public int bar(int entry) {
    return barOf[entry];
  }

  /** Each of these rising entries' index into {@link #sharedDates}. */
  public int[] datesOf(int[] entries) {
    int[] found = new int[entries.length];
    int date = 0;
    for (int i = 0; i < found.length; i++) {
      while (firstOfDate[date + 1] <= entries[i]) {
        date++;
      }
      found[i] = date;
    }
    return found;
  }

  /** How many entries are strictly earlier than this time. */
  public int entriesBefore(long time) {
    int found = Arrays.binarySearch(dates, time);
    return firstOfDate[found >= 0 ? found : -found - 1];
  }

  /** Why a bar is outside the universe; null if it is inside. */
  public @Nullable Exclusion reason(int stretch, int bar) {
    return reasons.get(stretch)[bar];
  }

  public MarketWindow window(int entry) {
    return window(stretchOf[entry], barOf[entry]);
  }

  /** The window of an entry, among its peers. */
  public MarketWindow window(int stretch, int bar) {
    return window(stretch, bar, date(stretch, bar));
  }

  /** The same, for a caller that knows the entry's index into {@link #sharedDates}. */
  public MarketWindow window(int stretch, int bar, int date) {
    return series
        .get(stretch)
        .window(bar, window, lookBack)
        .among(peers[date], place(date, stretch));
  }

  /** The last window of an altered copy of an entry's bars, in its place among unaltered peers. */
  public MarketWindow replaced(int stretch, int bar, Series altered) {
    MarketWindow own = altered.window(altered.bars().size() - 1, window, lookBack);
    int date = date(stretch, bar);
    int place = place(date, stretch);
    return own.among(
        new Peers(count(date), i -> i == place ? own : alone(firstOfDate[date] + i), market),
        place);
  }

  /** The full windows outside the universe, by symbol and reason. */
  public List<LeftOut> leftOut() {
    Map<List<Object>, LeftOut> found = new LinkedHashMap<>();
    for (int stretch = 0; stretch < series.size(); stretch++) {
      Bars bars = series.get(stretch).bars();
      @Nullable Exclusion[] own = reasons.get(stretch);
      for (Exclusion reason : Exclusion.values()) {
        long[] times =
            IntStream.range(lookBack - 1, bars.size())
                .filter(bar -> own[bar] == reason)
                .mapToLong(bar -> bars.time()[bar])
                .toArray();
        if (times.length > 0) {
          String from = bars.scale().format(times[0]);
          String to = bars.scale().format(times[times.length - 1]);
          found.merge(
              List.of(bars.symbol(), reason),
              new LeftOut(bars.symbol(), reason, times.length, from, to),
              LeftOut::followedBy);
        }
      }
    }
    return List.copyOf(found.values());
  }

  private MarketWindow alone(int entry) {
    return series.get(stretchOf[entry]).window(barOf[entry], window, lookBack);
  }

  private int date(int stretch, int bar) {
    return Arrays.binarySearch(dates, series.get(stretch).bars().time()[bar]);
  }

  private int count(int date) {
    return firstOfDate[date + 1] - firstOfDate[date];
  }

  private int place(int date, int stretch) {
    return Arrays.binarySearch(stretchOf, firstOfDate[date], firstOfDate[date + 1], stretch)
        - firstOfDate[date];
  }
}
