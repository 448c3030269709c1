package glad.eval.model;

import glad.api.InputException;
import glad.api.series.Bars;
import glad.api.series.TimeScale;
import glad.eval.result.StudyKind;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;

/**
 * Takes the bars of many symbols one date at a time, and decides exactly as a batch would. It is
 * for one thread.
 *
 * <p>Experimental: it may change in a later release.
 */
public final class PanelFeed {
  /** A session's odd first or last bar may be half as long as the rest, but not a third. */
  private static final int SHORTEST_SHARE = 3;

  private Model model;
  private final Map<String, List<Bar>> recent = new HashMap<>();

  PanelFeed(Model model) {
    this.model = model;
  }

  /**
   * Takes the completed bars of one date, by symbol. If one is refused, the feed stays as it was.
   *
   * @return by symbol, the decisions of those that have had {@link ModelInfo#lookBack} bars
   */
  public List<Decision> add(Map<String, Bar> bars) {
    SortedMap<String, List<Bar>> next = new TreeMap<>();
    bars.forEach((symbol, bar) -> next.put(symbol, extended(symbol, bar)));
    Map<String, List<Bar>> shown = new TreeMap<>(next);
    if (model.symbolsNeeded() > 1) {
      // The market of earlier dates holds symbols that are too young to decide on, or have left.
      recent.forEach(shown::putIfAbsent);
    } else {
      shown.values().removeIf(own -> own.size() < model.info().lookBack());
    }
    List<Decision> decisions =
        model.latest(
            shown.entrySet().stream().map(own -> stretch(own.getKey(), own.getValue())).toList(),
            bars::containsKey);
    recent.putAll(next);
    return decisions;
  }

  /** Goes on with the same model as {@link Model#joined} to newer tables, and keeps the bars. */
  public void use(Model joinedAnew) {
    if (!joinedAnew.info().equals(model.info())) {
      throw new InputException("a feed stays with its model; start a new feed for another");
    }
    model = joinedAnew;
  }

  /** Forgets a symbol's bars, as after a split or a long hole. */
  public void restart(String symbol) {
    recent.remove(symbol);
  }

  private List<Bar> extended(String symbol, Bar bar) {
    List<Bar> before = recent.getOrDefault(symbol, List.of());
    String place = symbol + " at " + bar.time() + ": ";
    if (!before.isEmpty()) {
      checkStep(place, before.get(before.size() - 1), bar);
    }
    if (model.kind() != StudyKind.SERIES
        && !Bars.isCandle(bar.open(), bar.high(), bar.low(), bar.close())) {
      throw new InputException(
          place + "prices must be positive, with open and close between low and high");
    }
    if (!bar.extras().keySet().containsAll(model.info().channels())) {
      throw new InputException(place + "the model needs the extras " + model.info().channels());
    }
    List<Bar> next =
        new ArrayList<>(before.subList(before.size() == model.barsRead() ? 1 : 0, before.size()));
    next.add(bar);
    return next;
  }

  /** Longer bars look like closures one by one, so the model tells them from several. */
  private void checkStep(String place, Bar last, Bar bar) {
    if (!bar.time().isAfter(last.time())) {
      throw new InputException(place + "bars must come in order, after " + last.time());
    }
    Duration step = Duration.between(last.time(), bar.time());
    Duration size = Duration.ofMillis(model.info().barMillis());
    if (step.multipliedBy(SHORTEST_SHARE).compareTo(size) <= 0) {
      throw new InputException(
          place
              + "the model was trained on bars %s apart, and this one comes %s after the last"
                  .formatted(inWords(size), inWords(step)));
    }
  }

  private static String inWords(Duration time) {
    return time.toString().substring(2).toLowerCase(Locale.ROOT);
  }

  private Bars stretch(String symbol, List<Bar> bars) {
    SortedMap<String, double[]> extras = new TreeMap<>();
    for (String name : model.info().channels()) {
      extras.put(name, column(bars, bar -> bar.extras().getOrDefault(name, Double.NaN)));
    }
    return new Bars(
        symbol,
        model.info().scale(),
        bars.stream().mapToLong(bar -> TimeScale.toTime(bar.time())).toArray(),
        column(bars, Bar::open),
        column(bars, Bar::high),
        column(bars, Bar::low),
        column(bars, Bar::close),
        column(bars, bar -> bar.volume() > 0 ? bar.volume() : Double.NaN),
        extras,
        new TreeMap<>());
  }

  private static double[] column(List<Bar> bars, ToDoubleFunction<Bar> field) {
    return bars.stream().mapToDouble(field).toArray();
  }
}
