package glad.forecast.model;

import glad.api.series.MarketWindow;
import glad.api.train.Batch;
import glad.tensor.Pass;
import glad.tensor.Tensor;
import java.util.List;

/** The layers from a window's encoding to its path. */
interface Readout {
  /**
   * Scaled paths, [batch, path length], as terms to be added. Of two terms, the first is the path's
   * share of the {@link TrendLine}.
   *
   * @param memory each {@link Branch}'s output, or else the backbone's alone
   */
  List<Tensor> apply(List<MarketWindow> windows, Batch input, List<Tensor> memory, Pass pass);

  static Tensor sum(List<Tensor> terms) {
    return terms.stream().reduce(Tensor::add).orElseThrow();
  }
}
