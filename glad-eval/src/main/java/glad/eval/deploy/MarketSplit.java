package glad.eval.deploy;

import glad.eval.model.Decision;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Gives forecasts of a number, which come date by date, the market's part of their date. */
final class MarketSplit {
  private final Consumer<Decision> decisions;
  private final List<Decision.Value> date = new ArrayList<>();
  private final List<Decision.Value> inside = new ArrayList<>();

  MarketSplit(Consumer<Decision> decisions) {
    this.decisions = decisions;
  }

  /** Holds a decision back until its date is whole. */
  void add(Decision decision, boolean inUniverse) {
    if (!date.isEmpty() && !date.get(0).time().equals(decision.time())) {
      finish();
    }
    date.add((Decision.Value) decision);
    if (inUniverse) {
      inside.add((Decision.Value) decision);
    }
  }

  /** Hands over the date so far. */
  void finish() {
    double market =
        (inside.isEmpty() ? date : inside)
            .stream().mapToDouble(Decision.Value::predicted).average().orElse(Double.NaN);
    date.forEach(each -> decisions.accept(each.inMarket(market)));
    date.clear();
    inside.clear();
  }
}
