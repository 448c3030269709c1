package glad.eval.panel;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import glad.api.InputException;
import glad.api.series.Bars;
import glad.api.series.TimeScale;
import glad.eval.data.BarSize;
import glad.eval.result.Groups;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Puts pooled symbols on one clock, so that a time means the same moment for all of them. */
public final class Clocks {
  private static final long SECOND = 1000;
  private static final long HALF_HOUR = 30 * 60 * SECOND;

  /** Fewer days do not show a symbol's usual hours. */
  private static final int FEWEST_DAYS = 5;

  private Clocks() {}

  /** The times of day of a symbol's usual first and last bars. */
  private record Session(String symbol, long first, long last) {
    boolean differsFrom(Session other) {
      return Math.abs(first - other.first) >= HALF_HOUR || Math.abs(last - other.last) >= HALF_HOUR;
    }

    String inWords() {
      return "%s trades from %s to %s".formatted(symbol, clock(first), clock(last));
    }

    private static LocalTime clock(long millis) {
      return LocalTime.ofSecondOfDay(millis / SECOND);
    }
  }

  /**
   * The stretches of these symbols, with bars that are stamped moments apart given one time.
   *
   * @param symbols each symbol's stretches; there is at least one
   */
  public static List<Bars> pooled(Collection<List<Bars>> symbols) {
    List<Bars> all = symbols.stream().flatMap(List::stream).toList();
    requireOneBarSize(symbols);
    List<Bars> aligned = aligned(all);
    if (symbols.size() > 1 && all.get(0).scale() == TimeScale.LOCAL) {
      requireOneSession(aligned);
    }
    return aligned;
  }

  /** Leaves out the few symbols with another bar size; where they are many, all stay. */
  static List<List<Bars>> ofUsualSize(List<List<Bars>> symbols, Consumer<String> notes) {
    List<BarSize> sizes = symbols.stream().map(BarSize::of).toList();
    BarSize usual = new BarSize(commonest(sizes.stream().map(BarSize::millis).toList()));
    Map<Boolean, List<List<Bars>>> odd =
        IntStream.range(0, symbols.size())
            .boxed()
            .collect(
                Collectors.partitioningBy(
                    i -> sizes.get(i).differsFrom(usual),
                    Collectors.mapping(symbols::get, Collectors.toList())));
    List<List<Bars>> leftOut = odd.getOrDefault(true, List.of());
    if (leftOut.isEmpty() || 4 * leftOut.size() > symbols.size()) {
      return symbols;
    }
    notes.accept(
        "Skipped %s%s: its bars are %s, where most symbols' are %s."
            .formatted(
                leftOut.get(0).get(0).symbol(),
                leftOut.size() > 1 ? " and " + (leftOut.size() - 1) + " more like it" : "",
                BarSize.of(leftOut.get(0)).inWords(),
                usual.inWords()));
    return odd.getOrDefault(false, List.of());
  }

  /** Each symbol's stretches, in their order. */
  public static Map<String, List<Bars>> bySymbol(List<Bars> stretches) {
    return Groups.of(stretches, Bars::symbol);
  }

  private static void requireOneBarSize(Collection<List<Bars>> symbols) {
    List<Bars> first = symbols.iterator().next();
    BarSize usual = BarSize.of(first);
    for (List<Bars> stretches : symbols) {
      BarSize size = BarSize.of(stretches);
      if (size.differsFrom(usual)) {
        throw new InputException(
            ("%s has %s bars but %s has %s bars. Horizons count bars, so one model cannot serve"
                    + " both: use one bar size, or set \"per\": \"symbol\".")
                .formatted(
                    first.get(0).symbol(),
                    usual.inWords(),
                    stretches.get(0).symbol(),
                    size.inWords()));
      }
    }
  }

  /** Each run of close stamps takes its first, which no later bar can change. */
  public static List<Bars> aligned(List<Bars> stretches) {
    if (bySymbol(stretches).size() < 2 || stretches.get(0).scale() == TimeScale.DATE) {
      return stretches;
    }
    long barMillis = BarSize.of(stretches).millis();
    long[] stamps =
        stretches.stream().flatMapToLong(bars -> Arrays.stream(bars.time())).sorted().toArray();
    long[] shared = stamps.clone();
    long near = Math.max(SECOND, barMillis / 20);
    for (int i = 1; i < stamps.length; i++) {
      if (stamps[i] - stamps[i - 1] <= near && 2 * (stamps[i] - shared[i - 1]) < barMillis) {
        shared[i] = shared[i - 1];
      }
    }
    if (Arrays.equals(stamps, shared)) {
      return stretches;
    }
    List<Bars> aligned = new ArrayList<>();
    for (Bars bars : stretches) {
      long[] time = bars.time().clone();
      for (int bar = 0; bar < time.length; bar++) {
        long moved = shared[Arrays.binarySearch(stamps, time[bar])];
        time[bar] = bar == 0 || moved > time[bar - 1] ? moved : time[bar];
      }
      aligned.add(
          new Bars(
              bars.symbol(),
              bars.scale(),
              time,
              bars.open(),
              bars.high(),
              bars.low(),
              bars.close(),
              bars.volume(),
              bars.extras(),
              bars.labels()));
    }
    return aligned;
  }

  /** Tokyo's 15:00 is before New York's 10:00, so pooling them would train on the future. */
  private static void requireOneSession(List<Bars> stretches) {
    List<Session> sessions =
        bySymbol(stretches).values().stream().flatMap(own -> session(own).stream()).toList();
    for (Session session : sessions) {
      if (session.differsFrom(sessions.get(0))) {
        throw new InputException(
            ("%s but %s, and their times state no zone, so they may be on different clocks. Write"
                    + " the times with their offsets, or set \"timeZone\" if all share one zone, or"
                    + " set \"per\": \"symbol\".")
                .formatted(sessions.get(0).inWords(), session.inWords()));
      }
    }
  }

  private static Optional<Session> session(List<Bars> stretches) {
    List<Long> firsts = new ArrayList<>();
    List<Long> lasts = new ArrayList<>();
    for (Bars bars : stretches) {
      long[] time = bars.time();
      for (int bar = 1; bar < time.length; bar++) {
        if (Math.floorDiv(time[bar], TimeScale.DAY)
            != Math.floorDiv(time[bar - 1], TimeScale.DAY)) {
          lasts.add(Math.floorMod(time[bar - 1], TimeScale.DAY));
          firsts.add(Math.floorMod(time[bar], TimeScale.DAY));
        }
      }
    }
    return firsts.size() < FEWEST_DAYS
        ? Optional.empty()
        : Optional.of(new Session(stretches.get(0).symbol(), commonest(firsts), commonest(lasts)));
  }

  private static long commonest(List<Long> values) {
    return values.stream()
        .collect(groupingBy(value -> value, TreeMap::new, counting()))
        .entrySet()
        .stream()
        .max(Map.Entry.comparingByValue())
        .orElseThrow()
        .getKey();
  }
}
