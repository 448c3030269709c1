package glad.eval.kind;

import glad.api.series.Window;
import glad.eval.fit.Calls;
import glad.eval.fit.Pipeline;
import glad.eval.fit.Sample;
import glad.eval.fit.TuningGoal;
import glad.eval.panel.Fold;
import glad.eval.panel.Panel;
import java.util.List;

/** How one kind of study judges predictions. */
public interface Scoring extends TuningGoal {
  /** The share of outcomes inside their prediction intervals. */
  String COVERAGE = "coverage";

  /** The loss of predictions that were made from these altered windows. */
  default double stressLoss(Sample sample, List<Window> shown) {
    return loss(sample);
  }

  /** Every metric. */
  List<Score> scores(Sample sample);

  /** The metrics that can be averaged across symbols; the first is the loss. */
  List<Score> unitFreeScores(Sample sample);

  /** The share of outcomes that its models' intervals should cover; NaN if they have none. */
  default double interval() {
    return Double.NaN;
  }

  /** The shares of rows that a model has promised, such as the {@link #COVERAGE}. */
  default List<Score> promises(Sample sample) {
    return List.of();
  }

  /** The score that shows a leak, over rows of any symbols. */
  Score skill(Sample sample);

  /** The numbers that it predicts for each row of a panel, which sizes memory and tables. */
  default int pathLength(Panel panel) {
    return 1;
  }

  /** Whether {@link #scores} may take the rows of several symbols at once. */
  default boolean poolsSymbols() {
    return true;
  }

  /** Whether they mean anything for one symbol alone. */
  default boolean scoresEachSymbol() {
    return true;
  }

  /** What a featured cell keeps of its fit, for the report. */
  default double[] fitted(Fold fold, Pipeline pipeline, Calls calls) {
    return new double[0];
  }

  /** The settings of its own that cells depend on. */
  default String key() {
    return "";
  }

  /** Whether predictions from noise score worse than no skill, and not merely as well. */
  default boolean punishesNoise() {
    return true;
  }
}
