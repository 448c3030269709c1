package glad.eval.problem;

import glad.api.series.MarketWindow;
import glad.eval.fit.Predictions;
import glad.eval.model.Decision;
import glad.eval.panel.Labelling;
import java.util.List;

/** A kind of study on windows of prices, whose arms can be deployed. */
public interface MarketProblem extends Problem, Labelling {
  /** The text columns that the reader must keep. */
  default List<String> columns() {
    return List.of();
  }

  /** Prediction {@code i}, which was made from this window, as a model gives it. */
  Decision decision(
      MarketWindow window,
      boolean inTraining,
      String outside,
      List<String> classes,
      Predictions predictions,
      int i);
}
