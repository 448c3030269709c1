package glad.eval.kind.classes;

import glad.api.head.Prediction;
import glad.eval.fit.Predictions;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Fuses heads by weighting their log probabilities. The weights are non-negative and sum to one,
 * with no intercept: freer weights fit the validation period and lose on the next.
 */
final class Stacking {
  /** A pull towards equal weights, in nats. It decides only when there are a handful of rows. */
  private static final double PULL = 4;

  private static final int MOST_SWEEPS = 20;
  private static final double SETTLED = 1e-4;

  private final double[][] logProbabilities;
  private final int[] labels;
  private final int classes;
  private final double[] weights;

  private Stacking(List<ClassPredictions> branches, int[] labels) {
    this.labels = labels;
    classes = branches.get(0).classes();
    logProbabilities = new double[branches.size()][labels.length * classes];
    for (int branch = 0; branch < branches.size(); branch++) {
      ClassPredictions predictions = branches.get(branch);
      Arrays.setAll(
          logProbabilities[branch], i -> predictions.logProbability(i / classes, i % classes));
    }
    weights = new double[branches.size()];
    Arrays.fill(weights, 1.0 / weights.length);
  }

  /** The weights with the least log loss, found by moving weight between pairs of branches. */
  static double[] weights(List<ClassPredictions> branches, int[] labels) {

    Stacking stacking = new Stacking(branches, labels);
    for (int sweep = 0; sweep < MOST_SWEEPS; sweep++) {
      double moved = 0;
      for (int to = 1; to < branches.size(); to++) {
        for (int from = 0; from < to; from++) {
          moved += Math.abs(stacking.newtonStep(from, to));
        }
      }
      if (moved < SETTLED) {
        break;
      }
    }
    return stacking.weights;
  }

  static Predictions combine(List<ClassPredictions> branches, double[] weights) {
    ClassPredictions first = branches.get(0);
    return ClassReadout.BY_MARGIN.read(
        IntStream.range(0, first.rows().size())
            .mapToObj(
                i ->
                    Prediction.ofLogits(
                        weighted(
                            weights,
                            first.classes(),
                            (b, label) -> branches.get(b).logProbability(i, label))))
            .toList());
  }

  /** A number that each branch has for each class. */
  interface PerClass {
    double of(int branch, int label);
  }

  static double[] weighted(double[] weights, int classes, PerClass values) {
    double[] sums = new double[classes];
    for (int branch = 0; branch < weights.length; branch++) {
      for (int label = 0; label < classes; label++) {
        sums[label] += weights[branch] * values.of(branch, label);
      }
    }
    return sums;
  }

  private double newtonStep(int from, int to) {
    double slope = 2 * PULL * (weights[to] - weights[from]);
    double curvature = 4 * PULL;
    for (int row = 0; row < labels.length; row++) {
      double total = 0;
      double sum = 0;
      double squares = 0;
      for (int label = 0; label < classes; label++) {
        int at = row * classes + label;
        double logit = 0;
        for (int branch = 0; branch < weights.length; branch++) {
          logit += weights[branch] * logProbabilities[branch][at];
        }
        double mass = Math.exp(logit);
        double difference = logProbabilities[to][at] - logProbabilities[from][at];
        total += mass;
        sum += mass * difference;
        squares += mass * difference * difference;
        slope -= label == labels[row] ? difference : 0;
      }
      double mean = sum / total;
      slope += mean;
      curvature += squares / total - mean * mean;
    }
    // Short steps keep Newton's method from overshooting where the heads are very confident.
    double step = Math.max(-0.25, Math.min(0.25, -slope / curvature));
    step = Math.max(-weights[to], Math.min(weights[from], step));
    weights[from] -= step;
    weights[to] += step;
    return step;
  }
}
