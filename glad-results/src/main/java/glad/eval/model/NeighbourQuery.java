package glad.eval.model;

import java.time.LocalDateTime;
import org.jspecify.annotations.Nullable;

/**
 * Which windows to find neighbours for, and how many.
 *
 * @param time their last bar; null for each symbol's latest
 * @param later whether to include neighbours whose outcomes were not yet known at that bar
 * @param symbol the one to ask about; null for all
 */
public record NeighbourQuery(
    @Nullable LocalDateTime time, int count, boolean later, @Nullable String symbol) {

  /** For each symbol's latest window. */
  public static NeighbourQuery of(int count) {
    return new NeighbourQuery(null, count, false, null);
  }

  public NeighbourQuery at(LocalDateTime lastBar) {
    return new NeighbourQuery(lastBar, count, later, symbol);
  }

  public NeighbourQuery withLater() {
    return new NeighbourQuery(time, count, true, symbol);
  }

  public NeighbourQuery withSymbol(String name) {
    return new NeighbourQuery(time, count, later, name);
  }
}
