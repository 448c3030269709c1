package glad.eval.model;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * Takes one symbol's bars one at a time, and decides exactly as a batch would. It is for one
 * thread. After a long hole in the data, start a new feed.
 */
public final class Feed {
  private final Model model;
  private final String symbol;
  private final PanelFeed panel;

  Feed(Model model, String symbol) {
    this.model = model;
    this.symbol = symbol;
    panel = new PanelFeed(model);
  }

  /**
   * Takes the next completed bar. A bar that is refused leaves the feed as it was.
   *
   * @return its decision, or empty until {@link ModelInfo#lookBack} bars have come
   */
  public Optional<Decision> add(Bar bar) {
    model.requireSymbols(1);
    return add(bar, Map.of());
  }

  /**
   * As {@link #add(Bar)}, for a model that needs peers: with their bars of that time, by symbol.
   */
  public Optional<Decision> add(Bar bar, Map<String, Bar> peers) {
    Map<String, Bar> all = new HashMap<>(peers);
    all.put(symbol, bar);
    return panel.add(all).stream().filter(decision -> decision.symbol().equals(symbol)).findFirst();
  }

  /** As {@link PanelFeed#use}. */
  public void use(Model joinedAnew) {
    panel.use(joinedAnew);
  }
}
