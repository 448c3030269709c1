package glad.eval.model;

import java.time.LocalDateTime;
import org.jspecify.annotations.Nullable;

/**
 * Which windows to find neighbours for, and how many.
 *
 * @param time their last bar; null for each symbol's latest
 * @param later whether to include neighbours whose outcomes were not yet known at that bar
 */
public record NeighbourQuery(@Nullable LocalDateTime time, int count, boolean later) {

  /** For each symbol's latest window. */
  public static NeighbourQuery of(int count) {
    return new NeighbourQuery(null, count, false);
  }

  public NeighbourQuery at(LocalDateTime lastBar) {
    return new NeighbourQuery(lastBar, count, later);
  }

  public NeighbourQuery withLater() {
    return new NeighbourQuery(time, count, true);
  }
}
