package glad.forecast.scale;

import glad.api.forecast.Forecast;
import glad.api.forecast.ForecastTask;
import glad.api.series.MarketWindow;
import glad.api.state.State;
import java.util.Arrays;
import java.util.Map;

/**
 * Converts between the data's units and a model's, in double precision. Unless it scales levels, a
 * path of zeros means that the close, or each series, stays as it is.
 */
public interface Scaler {
  ForecastTask task();

  /** A window as finite [step, channel], flattened, oldest first. */
  double[] inputs(MarketWindow window);

  /** Likewise the past of what is forecast, in the units of {@link #target}. */
  double[] history(MarketWindow window);

  /** The path that followed a window, in the model's units; NaN where unknown. */
  double[] target(MarketWindow window, double[] path);

  /** The inverse of {@link #target}. */
  double[] unscale(MarketWindow window, double[] scaled);

  /** The {@link #unscale}d path, which must be finite. */
  default Forecast forecast(MarketWindow window, double[] scaled) {
    double[] path = unscale(window, scaled);
    if (!Arrays.stream(path).allMatch(Double::isFinite)) {
      throw new ArithmeticException(
          "the forecast for %s at %s is not finite"
              .formatted(window.symbol(), window.scale().format(window.time(0))));
    }
    return new Forecast(path);
  }

  /** One constant sentence per symbol if the window is outside the training range; else empty. */
  String caution(MarketWindow window);

  /** A fresh map of facts for a description. */
  Map<String, String> facts();

  State state();
}
