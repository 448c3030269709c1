package glad.forecast.model;

import glad.api.forecast.PathParts;
import glad.api.series.MarketWindow;
import glad.api.state.State;
import java.util.List;

/** A way to share out forecasts between the branches. */
interface Attribution {
  /** For a model without branches, or one that stayed untrained. */
  Attribution NONE = (predictor, windows) -> List.of();

  List<PathParts> of(Predictor predictor, List<MarketWindow> windows);

  /** Adds what it learned to its model's state. */
  default void save(State.Builder state) {}
}
