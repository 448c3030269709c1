package glad.eval.kind.numbers;

import glad.eval.fit.PredictionFormat;
import glad.eval.fit.Predictions;
import glad.eval.panel.Framing;
import java.util.List;
import java.util.function.DoubleSupplier;

/**
 * Takes a log volatility. A run's own file has its {@link WithErrors#LIFT} as the score, which
 * becomes a column, since that file holds no validation rows to measure it on.
 */
record VolatilityFormat() implements PredictionFormat {
  @Override
  public List<String> names(List<String> noSkill, boolean scored) {
    return scored ? List.of(Predictions.PREDICTED, WithErrors.LIFT) : noSkill;
  }

  @Override
  public double[] row(double[] noSkill, double[] given, double score, Framing framing) {
    return Double.isNaN(score) ? given : new double[] {given[0], score};
  }

  @Override
  public double[] lacking(double[] noSkill, boolean scored, DoubleSupplier middle) {
    return scored ? new double[] {noSkill[0], 0} : noSkill;
  }
}
