package glad.eval.model;

import glad.api.InputException;
import glad.api.series.Bars;
import glad.api.series.TimeScale;
import java.util.ArrayDeque;
import java.util.Deque;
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
  private final Deque<Bar> recent = new ArrayDeque<>();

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
    if (recent.size() == lookBack) {
      recent.removeFirst();
    }
    recent.addLast(bar);
    return recent.size() < lookBack ? Optional.empty() : Optional.of(model.latest(bars()));
  }

  private void check(Bar bar) {
    String place = symbol + " at " + bar.time() + ": ";
    if (!recent.isEmpty() && !bar.time().isAfter(recent.getLast().time())) {
      throw new InputException(place + "bars must come in order, after " + recent.getLast().time());
    }
    if (!Bars.isCandle(bar.open(), bar.high(), bar.low(), bar.close())) {
      throw new InputException(
          place + "prices must be positive, with open and close between low and high");
    }
    if (!bar.extras().keySet().containsAll(model.info().channels())) {
      throw new InputException(place + "the model needs the extras " + model.info().channels());
    }
  }

  private Bars bars() {
    SortedMap<String, double[]> extras = new TreeMap<>();
    for (String name : model.info().channels()) {
      extras.put(name, column(bar -> bar.extras().getOrDefault(name, Double.NaN)));
    }
    return new Bars(
        symbol,
        model.info().scale(),
        recent.stream().mapToLong(bar -> TimeScale.toTime(bar.time())).toArray(),
        column(Bar::open),
        column(Bar::high),
        column(Bar::low),
        column(Bar::close),
        column(bar -> bar.volume() > 0 ? bar.volume() : Double.NaN),
        extras,
        new TreeMap<>());
  }

  private double[] column(ToDoubleFunction<Bar> field) {
    return recent.stream().mapToDouble(field).toArray();
  }
}
