package glad.eval.model;

import glad.api.InputException;
import glad.api.series.Bars;
import glad.api.series.TimeScale;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;

/**
 * Takes one symbol's bars one at a time, and decides exactly as a batch would. It is for one
 * thread. After a long hole in the data, start a new feed.
 */
public final class Feed {
  private final Model model;
  private final String symbol;
  private List<Bar> recent = List.of();

  Feed(Model model, String symbol) {
    this.model = model;
    this.symbol = symbol;
  }

  /**
   * Takes the next completed bar. A bar that is refused leaves the feed as it was.
   *
   * @return its decision, or empty until {@link ModelInfo#lookBack} bars have come
   */
  public Optional<Decision> add(Bar bar) {
    check(bar);
    int lookBack = model.info().lookBack();
    List<Bar> next =
        new ArrayList<>(recent.subList(recent.size() == lookBack ? 1 : 0, recent.size()));
    next.add(bar);
    Optional<Decision> decision =
        next.size() < lookBack ? Optional.empty() : Optional.of(model.latest(bars(next)));
    recent = next;
    return decision;
  }

  private void check(Bar bar) {
    String place = symbol + " at " + bar.time() + ": ";
    Bar last = recent.isEmpty() ? null : recent.get(recent.size() - 1);
    if (last != null && !bar.time().isAfter(last.time())) {
      throw new InputException(place + "bars must come in order, after " + last.time());
    }
    if (!Bars.isCandle(bar.open(), bar.high(), bar.low(), bar.close())) {
      throw new InputException(
          place + "prices must be positive, with open and close between low and high");
    }
    if (!bar.extras().keySet().containsAll(model.info().channels())) {
      throw new InputException(place + "the model needs the extras " + model.info().channels());
    }
  }

  private Bars bars(List<Bar> bars) {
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
