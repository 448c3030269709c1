package glad.eval.problem.numbers;

import glad.eval.fit.Intake;
import glad.eval.panel.Framing;
import java.util.function.DoubleSupplier;

/**
 * Takes a log volatility. A run's own file has its {@link WithErrors#LIFT} as the score, which then
 * stands where QLIKE looks for it, since that file holds no validation rows to measure it on.
 */
record LiftedIntake() implements Intake {
  @Override
  public double[] row(double[] noSkill, double[] given, double score, Framing framing) {
    return Double.isNaN(score) ? given : new double[] {given[0], score};
  }

  @Override
  public double[] lacking(double[] noSkill, boolean scored, DoubleSupplier middle) {
    return scored ? new double[] {noSkill[0], 0} : noSkill;
  }
}
