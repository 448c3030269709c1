package glad.eval.kind.ranking;

import glad.eval.fit.PredictionFormat;
import glad.eval.panel.Framing;
import java.util.function.DoubleSupplier;

/**
 * Takes scores of which only the order counts. They may be on any scale, so a constant in the place
 * of a missing one could put its symbol last, and reward a table for leaving out the losers.
 */
record RankFormat() implements PredictionFormat {
  @Override
  public double[] row(double[] noSkill, double[] given, double score, Framing framing) {
    return given;
  }

  @Override
  public double[] lacking(double[] noSkill, boolean scored, DoubleSupplier middle) {
    double value = middle.getAsDouble();
    return Double.isNaN(value) ? noSkill : new double[] {value};
  }
}
