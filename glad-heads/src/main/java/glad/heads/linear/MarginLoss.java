package glad.heads.linear;

import glad.tensor.kernel.Elementary;
import glad.tensor.kernel.Kernels;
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

  /**
   * The weighted loss of up to a thousand rows. Replaces each row's score by the loss's derivative
   * by it.
   *
   * @param positive which side each row is on, from index {@code first}
   */
  double charge(float[] scores, int count, boolean[] positive, int first, Costs costs) {
    return this == LOGISTIC
        ? chargeLogistic(scores, count, positive, first, costs)
        : chargeHinge(scores, count, positive, first, costs);
  }

  /** The weight of a row on each side. */
  record Costs(double positive, double negative) {}

  private static double chargeHinge(
      float[] scores, int count, boolean[] positive, int first, Costs costs) {
    double[] signedCost = {-costs.negative(), costs.positive()};
    double total = 0;
    for (int i = 0; i < count; i++) {
      int side = positive[first + i] ? 1 : 0;
      double gap = 1.0 - (2 * side - 1) * scores[i];
      double shortfall = (gap + Math.abs(gap)) / 2;
      total += Math.abs(signedCost[side]) * shortfall * shortfall;
      scores[i] = (float) (-2 * signedCost[side] * shortfall);
    }
    return total;
  }

  /**
   * A row costs {@code max(0, -margin) + ln(1 + exp(-|margin|))}. The logarithms' arguments are at
   * most 2, so each side's are multiplied and need one logarithm. Labels are noise to the branch
   * predictor, so the sides are looked up.
   */
  private static double chargeLogistic(
      float[] scores, int count, boolean[] positive, int first, Costs costs) {
    float[] small = new float[count];
    for (int i = 0; i < count; i++) {
      small[i] = -Math.abs(scores[i]);
    }
    Kernels.active().exp(small, small, count);
    double[] cost = {costs.negative(), costs.positive()};
    double[] product = {1, 1};
    double total = 0;
    for (int i = 0; i < count; i++) {
      int side = positive[first + i] ? 1 : 0;
      int sign = 2 * side - 1;
      float margin = sign * scores[i];
      int wrong = Float.floatToRawIntBits(margin) >>> 31;
      double sum = 1.0 + small[i];
      product[side] *= sum;
      total -= cost[side] * wrong * margin;
      scores[i] = (float) (-sign * cost[side] * (wrong + (1 - wrong) * small[i]) / sum);
    }
    return total + cost[0] * Elementary.log(product[0]) + cost[1] * Elementary.log(product[1]);
  }

  /** The second derivative at a margin. */
  double bend(float margin) {
    float small = Elementary.exp(-Math.abs(margin));
    return this == LOGISTIC ? small / ((1 + small) * (1 + small)) : margin < 1 ? 2 : 0;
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
