package glad.api.forecast;

import glad.api.series.MarketWindow;
import glad.api.state.Fitted;
import java.util.List;

/** Forecasts the bars that follow each window. */
public interface FittedForecaster extends Fitted {
  /** One forecast per window, no bit of which depends on the other windows. */
  List<Forecast> forecast(List<MarketWindow> windows);

  /**
   * The parts of each window's final close forecast, or an empty list if the model has no branches.
   */
  default List<Contributions> explain(List<MarketWindow> windows) {
    return List.of();
  }

  /** The parts of each window's whole path, which a study of series asks for; or an empty list. */
  default List<PathParts> explainPaths(List<MarketWindow> windows) {
    return List.of();
  }

  /** Whether it reads {@link MarketWindow#across}, and so needs other symbols. */
  default boolean needsPeers() {
    return false;
  }

  /** A sentence on why this window is unlike the training data, or empty text if it is not. */
  default String caution(MarketWindow window) {
    return "";
  }
}
