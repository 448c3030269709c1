package glad.eval.deploy;

import glad.api.series.Bars;
import glad.api.series.MarketWindow;
import glad.api.series.Series;
import glad.eval.cores.Cores;
import glad.eval.data.BarSize;
import glad.eval.fit.CheckedEncoder;
import glad.eval.panel.Clocks;
import glad.eval.panel.Framing;
import glad.eval.universe.Exclusion;
import glad.eval.universe.Roster;
import glad.eval.universe.Universe;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the windows at which a model is asked to decide, as its study would have seen them.
 *
 * @param together whether a window depends on the other symbols of its date
 * @param history the bars that the model reads past its look-back, where a symbol has them
 */
record Occasions(Framing framing, boolean together, int history) {
  /** Stretches are measured so many bars at a time, which bounds the memory. */
  private static final int BARS_AT_ONCE = 500_000;

  /** A batch of a large panel then holds a run of each symbol's windows. */
  private static final int ROWS_OF_DATES = 4 * CheckedEncoder.BATCH;

  /**
   * A window, and why it is outside the universe; null if it is inside.
   *
   * @param date gives every occasion of its time, if symbols are taken together
   */
  record Occasion(
      MarketWindow window, @Nullable Exclusion exclusion, Supplier<List<Occasion>> date) {
    Occasion(MarketWindow window, @Nullable Exclusion exclusion) {
      this(window, exclusion, List::of);
    }

    long time() {
      return window.time(0);
    }
  }

  /**
   * Hands over every full window: in whole dates if symbols are taken together, else stretch by
   * stretch. Batches are prepared on any core, and used in order.
   */
  <T> void inBatches(List<Bars> stretches, Function<List<Occasion>, T> prepare, Consumer<T> use) {
    List<Supplier<List<Occasion>>> batches = new ArrayList<>();
    Runnable work =
        () -> {
          Cores.inOrder(batches.size(), index -> prepare.apply(batches.get(index).get()), use);
          batches.clear();
        };
    if (together) {
      batches.addAll(rosters(pooled(stretches)).batches());
      work.run();
      return;
    }
    for (int first = 0, end = 0; first < stretches.size(); first = end) {
      for (long bars = 0; end < stretches.size() && bars < BARS_AT_ONCE; end++) {
        bars += stretches.get(end).size();
      }
      Cores.map(stretches.subList(first, end), this::batchesAlone).forEach(batches::addAll);
      work.run();
    }
  }

  /**
   * One result for each of some occasions, in their order. They are worked on symbol by symbol,
   * since a symbol's next window finds its bars in the processor's cache.
   */
  static <R> List<R> bySymbol(List<Occasion> occasions, Function<List<Occasion>, List<R>> work) {
    int[] order =
        IntStream.range(0, occasions.size())
            .mapToLong(
                i -> (long) occasions.get(i).window().symbol().hashCode() << Integer.SIZE | i)
            .sorted()
            .mapToInt(key -> (int) key)
            .toArray();
    List<R> results = new ArrayList<>(Collections.nCopies(order.length, null));
    int size = CheckedEncoder.BATCH;
    Cores.forEach(
        (order.length + size - 1) / size,
        part -> {
          int[] own =
              Arrays.copyOfRange(order, part * size, Math.min(order.length, (part + 1) * size));
          List<R> made = work.apply(Arrays.stream(own).mapToObj(occasions::get).toList());
          for (int i = 0; i < own.length; i++) {
            results.set(own[i], made.get(i));
          }
        });
    return results;
  }

  private List<Supplier<List<Occasion>>> batchesAlone(Bars bars) {
    Series series = framing.series(bars);
    @Nullable Exclusion[] reasons = framing.universe().judge(bars);
    return IntStream.iterate(
            framing.lookBack() - 1,
            first -> first < bars.size(),
            first -> first + CheckedEncoder.BATCH)
        .<Supplier<List<Occasion>>>mapToObj(
            first ->
                () ->
                    IntStream.range(first, Math.min(bars.size(), first + CheckedEncoder.BATCH))
                        .mapToObj(bar -> new Occasion(framing.window(series, bar), reasons[bar]))
                        .toList())
        .toList();
  }

  /** The full windows of some symbols that end at this time. */
  List<Occasion> at(List<Bars> stretches, Predicate<String> symbols, long time) {
    return chosen(
        stretches,
        bars -> symbols.test(bars.symbol()) ? Arrays.binarySearch(bars.time(), time) : -1);
  }

  /** The full window, if any, at the last bar of each of some symbols. */
  List<Occasion> latest(List<Bars> stretches, Predicate<String> symbols) {
    Map<String, Long> last = new HashMap<>();
    ordered(stretches).forEach(bars -> last.put(bars.symbol(), bars.time()[bars.size() - 1]));
    return chosen(
        stretches,
        bars ->
            symbols.test(bars.symbol())
                ? Arrays.binarySearch(bars.time(), last.getOrDefault(bars.symbol(), 0L))
                : -1);
  }

  /** The bars, the last included, that a window and its judgement read. */
  int barsRead() {
    return Math.max(history, Math.max(framing.lookBack(), Universe.LOOK_BACK));
  }

  /** In a panel's order, and on one clock. */
  static List<Bars> pooled(List<Bars> stretches) {
    return Clocks.aligned(ordered(stretches));
  }

  private List<Occasion> chosen(List<Bars> stretches, ToIntFunction<Bars> barOf) {
    List<Bars> ordered = ordered(stretches);
    int[] bar = ordered.stream().mapToInt(barOf).toArray();
    List<Integer> full =
        IntStream.range(0, bar.length)
            .filter(i -> bar[i] >= framing.lookBack() - 1)
            .boxed()
            .toList();
    if (!together || full.isEmpty()) {
      return Cores.map(full, i -> alone(ordered.get(i), bar[i]));
    }
    List<Bars> pooled = Clocks.aligned(ordered);
    long[] times =
        full.stream().mapToLong(i -> pooled.get(i).time()[bar[i]]).distinct().sorted().toArray();
    Map<List<Object>, Occasion> found = new HashMap<>();
    long reach = barsRead() * BarSize.of(pooled).millis();
    for (int first = 0, end = 1; first < times.length; first = end++) {
      // Times that are near each other share their bars. A longer history reads the market at all
      // times.
      while (end < times.length && (history > 0 || times[end] - times[end - 1] <= reach)) {
        end++;
      }
      Rosters rosters =
          rosters(history > 0 ? pooled : around(pooled, times[first], times[end - 1]));
      for (int date = first; date < end; date++) {
        rosters
            .at(times[date])
            .forEach(each -> found.put(List.of(each.window().symbol(), each.time()), each));
      }
    }
    return full.stream()
        .map(
            i ->
                Objects.requireNonNull(
                    found.get(
                        List.<Object>of(pooled.get(i).symbol(), pooled.get(i).time()[bar[i]]))))
        .toList();
  }

  /** Only the bars that the windows from one time to another read. */
  private List<Bars> around(List<Bars> stretches, long from, long to) {
    return stretches.stream()
        .filter(bars -> bars.countBefore(to + 1) > bars.countBefore(from))
        .map(
            bars ->
                bars.slice(
                    Math.max(0, bars.countBefore(from) + 1 - barsRead()), bars.countBefore(to + 1)))
        .toList();
  }

  private Occasion alone(Bars bars, int bar) {
    Bars tail = bars.slice(Math.max(0, bar + 1 - barsRead()), bar + 1);
    int last = tail.size() - 1;
    return new Occasion(
        framing.window(framing.series(tail), last), framing.universe().judge(tail)[last]);
  }

  private static List<Bars> ordered(List<Bars> stretches) {
    return stretches.stream()
        .filter(bars -> bars.size() > 0)
        .sorted(Comparator.comparing(Bars::symbol).thenComparingLong(bars -> bars.time()[0]))
        .toList();
  }

  private Rosters rosters(List<Bars> pooled) {
    List<Series> series = Cores.map(pooled, framing::series);
    return new Rosters(
        framing.roster(series),
        new Roster(series, Universe.ALL, framing.window(), framing.lookBack()));
  }

  /** A window outside the universe is no peer of those inside, and is itself seen among all. */
  private record Rosters(Roster inside, Roster all) {
    List<Occasion> at(long time) {
      int date = Arrays.binarySearch(all.sharedDates(), time);
      List<Occasion> occasions = new ArrayList<>();
      for (int entry = all.entriesBefore(time), end = all.entriesBefore(time + 1);
          entry < end;
          entry++) {
        Exclusion exclusion = inside.reason(all.stretch(entry), all.bar(entry));
        MarketWindow window =
            (exclusion == null ? inside : all).window(all.stretch(entry), all.bar(entry), date);
        occasions.add(new Occasion(window, exclusion, () -> occasions));
      }
      return occasions;
    }

    /** As many whole dates to a batch as fit, and at least one. */
    List<Supplier<List<Occasion>>> batches() {
      long[] dates =
          Arrays.stream(all.sharedDates())
              .filter(time -> all.entriesBefore(time + 1) > all.entriesBefore(time))
              .toArray();
      List<Supplier<List<Occasion>>> batches = new ArrayList<>();
      for (int first = 0, end = 1; first < dates.length; first = end++) {
        while (end < dates.length
            && all.entriesBefore(dates[end] + 1) - all.entriesBefore(dates[first])
                <= ROWS_OF_DATES) {
          end++;
        }
        long[] own = Arrays.copyOfRange(dates, first, end);
        batches.add(() -> Arrays.stream(own).mapToObj(this::at).flatMap(List::stream).toList());
      }
      return batches;
    }
  }
}
