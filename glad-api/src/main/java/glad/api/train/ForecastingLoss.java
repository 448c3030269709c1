package glad.api.train;

import glad.tensor.Parameters;
import glad.tensor.Tensor;

/**
 * A loss that trains forecasts, which an encoder may give in place of the vectors behind them. The
 * members of an ensemble then agree on what each value means, so they can be averaged.
 *
 * <p>Experimental: it may change in a later release.
 */
public interface ForecastingLoss extends Loss {
  /**
   * The forecasts from pooled vectors, [rows, forecasts].
   *
   * @param scope the weights that it declared in {@link #start}, frozen
   */
  Tensor forecasts(Parameters scope, Tensor pooled);
}
