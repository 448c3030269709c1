package glad.heads.linear;

import glad.tensor.kernel.Elementary;
import java.util.Arrays;
import org.tribuo.classification.liblinear.LinearClassificationType.LinearType;

/** What a row costs, given its margin: its score, signed so that a right answer is positive. */
enum MarginLoss {
  LOGISTIC(LinearType.L2R_LR),
  SQUARED_HINGE(LinearType.L2R_L2LOSS_SVC);

  /** LibLinear's primal solver for this loss. */
  final LinearType solver;

  MarginLoss(LinearType solver) {
    this.solver = solver;
  }

  double value(float margin) {
    double shortfall = Math.max(0, 1.0 - margin);
    return this == LOGISTIC ? Elementary.softplus(-margin) : shortfall * shortfall;
  }

  float slope(float margin) {
    return this == LOGISTIC ? -1 / (1 + Elementary.exp(margin)) : -2 * Math.max(0, 1 - margin);
  }

  /** The best constant score, given the total cost of each side's rows. */
  double intercept(double positive, double negative) {
    return this == LOGISTIC
        ? StrictMath.log(positive / negative)
        : (positive - negative) / (positive + negative);
  }

  /** The second derivative at the best constant score, averaged over classes with these shares. */
  double curvature(double[] shares) {
    return this == LOGISTIC ? Arrays.stream(shares).map(p -> p * (1 - p)).sum() / shares.length : 2;
  }
}
