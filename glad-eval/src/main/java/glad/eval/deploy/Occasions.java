package glad.eval.deploy;

import glad.api.series.Bars;
import glad.api.series.MarketWindow;
import glad.api.series.Series;
import glad.eval.panel.Clocks;
import glad.eval.panel.Framing;
import glad.eval.universe.Exclusion;
import glad.eval.universe.Roster;
import glad.eval.universe.Universe;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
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
  }

  /** Visits every full window: by date if symbols are taken together, else stretch by stretch. */
  void forEach(List<Bars> stretches, Consumer<Occasion> visitor) {
    if (together) {
      Rosters rosters = rosters(stretches);
      Roster all = rosters.all();
      for (int entry = 0; entry < all.size(); entry++) {
        visitor.accept(rosters.at(all.stretch(entry), all.bar(entry)));
      }
      return;
    }
    for (Bars bars : stretches) {
      Series series = framing.series(bars);
      @Nullable Exclusion[] reasons = framing.universe().judge(bars);
      for (int bar = framing.lookBack() - 1; bar < bars.size(); bar++) {
        visitor.accept(new Occasion(framing.window(series, bar), reasons[bar]));
      }
    }
  }

  /** The full windows that end at this time. */
  List<Occasion> at(List<Bars> stretches, long time) {
    return chosen(stretches, bars -> Arrays.binarySearch(bars.time(), time));
  }

  /** The full window, if any, at each symbol's last bar. */
  List<Occasion> latest(List<Bars> stretches) {
    Map<String, Long> last = new HashMap<>();
    ordered(stretches).forEach(bars -> last.put(bars.symbol(), bars.time()[bars.size() - 1]));
    return chosen(
        stretches, bars -> Arrays.binarySearch(bars.time(), last.getOrDefault(bars.symbol(), 0L)));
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
    int[] full =
        IntStream.range(0, bar.length).filter(i -> bar[i] >= framing.lookBack() - 1).toArray();
    if (together && full.length > 0) {
      Rosters rosters = rosters(ordered);
      return IntStream.of(full).mapToObj(i -> rosters.at(i, bar[i])).toList();
    }
    return IntStream.of(full).mapToObj(i -> alone(ordered.get(i), bar[i])).toList();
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

  private Rosters rosters(List<Bars> stretches) {
    List<Series> series = pooled(stretches).stream().map(framing::series).toList();
    return new Rosters(
        framing.roster(series),
        new Roster(series, Universe.ALL, framing.window(), framing.lookBack()));
  }

  /** A window outside the universe is no peer of those inside, and is itself seen among all. */
  private record Rosters(Roster inside, Roster all) {
    Occasion at(int stretch, int bar) {
      Exclusion exclusion = inside.reason(stretch, bar);
      MarketWindow window = (exclusion == null ? inside : all).window(stretch, bar);
      return new Occasion(window, exclusion, () -> at(window.time(0)));
    }

    private List<Occasion> at(long time) {
      return IntStream.range(all.entriesBefore(time), all.entriesBefore(time + 1))
          .mapToObj(entry -> at(all.stretch(entry), all.bar(entry)))
          .toList();
    }
  }
}
