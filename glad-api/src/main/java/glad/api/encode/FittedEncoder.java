package glad.api.encode;

import glad.api.series.Window;
import glad.api.state.Fitted;
import java.util.List;

/** Turns windows into vectors of one width. */
public interface FittedEncoder extends Fitted {
  /**
   * One finite vector per window. No bit of it may depend on the other windows, since later ones
   * hold its outcome. The host passes at most a few thousand at a time.
   */
  Embeddings encode(List<Window> windows);

  /** A name for each value of an embedding, or none if the values have no meaning of their own. */
  default List<String> columnNames() {
    return List.of();
  }

  /** Whether it reads {@link glad.api.series.MarketWindow#across}, and so needs other symbols. */
  default boolean needsPeers() {
    return false;
  }

  /**
   * The bars whose effect on its predictions the report shows, for market windows of this length.
   */
  default int barsSeen(int windowLength) {
    return windowLength;
  }

  /**
   * The bars, the last included, that it reads where a symbol has them, if they are more than the
   * look-back that a window needs. Feeds keep so many.
   */
  default int history() {
    return 0;
  }
}
