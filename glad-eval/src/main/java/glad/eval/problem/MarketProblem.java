package glad.eval.problem;

import glad.api.series.MarketWindow;
import glad.eval.fit.Predictions;
import glad.eval.fit.Sample;
import glad.eval.model.Decision;
import glad.eval.panel.Labelling;
import java.util.List;
import java.util.OptionalDouble;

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

  /** The score that {@link #implausible} judges, over rows of any symbols. */
  Score skill(Sample sample);

  /**
   * The limit that real markets set, if this score is past it by more than luck explains.
   *
   * @param luck the root of the horizon over the number of test dates
   */
  OptionalDouble implausible(String metric, double value, double luck);

  /** What a user who supplies these extra channels must be told. */
  default List<String> warnings(List<String> channels) {
    return List.of();
  }
}
