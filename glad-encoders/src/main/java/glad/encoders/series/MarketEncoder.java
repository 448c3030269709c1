package glad.encoders.series;

import glad.api.ConfigException;
import glad.api.encode.Encoder;
import glad.api.series.MarketWindow;
import glad.api.series.TrainingSet;
import glad.api.series.WindowShape;
import glad.api.series.WithinDates;
import java.util.List;

/** An encoder of price bars that draws no random numbers. */
public interface MarketEncoder extends Encoder {
  /** The symbols that a typical training date needs for features across symbols to mean much. */
  int FEWEST_PEERS = WithinDates.FEWEST_ROWS;

  @Override
  default boolean deterministic() {
    return true;
  }

  @Override
  default boolean readsOutcomes() {
    return false;
  }

  @Override
  default void check(WindowShape shape) {
    if (!shape.market()) {
      throw new ConfigException(
          "", "this encoder describes price bars, but the data is labelled cases; use raw instead");
    }
  }

  /** The training windows, once they are checked. */
  default List<MarketWindow> windows(TrainingSet training) {
    check(training.shape());
    return training.windows().stream().map(MarketWindow.class::cast).toList();
  }

  /** Whether most of the windows have enough symbols on their date. */
  static boolean havePeers(List<MarketWindow> windows) {
    return 2 * windows.stream().filter(w -> w.peerCount() >= FEWEST_PEERS).count() > windows.size();
  }
}
