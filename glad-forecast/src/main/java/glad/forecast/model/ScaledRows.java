package glad.forecast.model;

import glad.api.series.MarketWindow;
import glad.api.series.TrainingSet;
import glad.api.series.Window;
import glad.forecast.scale.Scaler;
import java.util.List;

/** Training rows as the network sees them. */
record ScaledRows(Scaler scaler, TrainingSet set) {
  static List<MarketWindow> market(List<? extends Window> windows) {
    return windows.stream().map(MarketWindow.class::cast).toList();
  }

  MarketWindow window(int row) {
    return (MarketWindow) set.windows().get(row);
  }

  List<MarketWindow> windows() {
    return market(set.windows());
  }

  /** The scaled path that followed a row; NaN where unknown. */
  double[] target(int row) {
    return scaler.target(window(row), set.outcomes().values(row));
  }
}
