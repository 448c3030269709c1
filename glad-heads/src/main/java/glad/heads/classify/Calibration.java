package glad.heads.classify;

import glad.api.series.Outcomes;
import glad.heads.solve.Lbfgs;
import glad.tensor.kernel.Elementary;
import java.util.Arrays;
import java.util.OptionalDouble;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * Platt scaling for a model that is fitted on all training rows.
 *
 * <p>A rehearsal on the earlier rows is scored on the later ones, which tells how far a margin can
 * be trusted: the slope. Margins grow with the number of rows, so each model's are measured in
 * their own spread on its training rows, and the slope carries over. The offsets then make the mean
 * probability the base rate of all rows, which a quarter of them would estimate badly.
 */
final class Calibration {
  private static final double HELD_SHARE = 0.25;

  /** Keeps the ranking while all but predicting the base rate. */
  static final double LEAST_SLOPE = 0.01;

  /** Precisions of normal priors, which matter only with a handful of rows. */
  private static final double SLOPE_PRIOR = 1.0 / 16;

  private static final double OFFSET_PRIOR = 0.25;
  private static final double SHRINK = 0.1;
  private static final int ROUNDS = 2;

  private enum Part {
    SLOPE,
    OFFSETS
  }

  private Calibration() {}

  /** The slope per spread of the margins; empty if too few rows or classes can be held out. */
  static OptionalDouble slope(Outcomes outcomes, MarginLearner learner) {
    Outcomes.Split split = outcomes.holdOut(HELD_SHARE);
    LabelledRows earlier = LabelledRows.of(outcomes, split.fit());
    int[] numbers = new int[outcomes.classCount()];
    Arrays.fill(numbers, -1);
    for (int k = 0; k < earlier.classCount(); k++) {
      numbers[earlier.classes()[k]] = k;
    }
    int[] held = Arrays.stream(split.held()).filter(r -> numbers[outcomes.label(r)] >= 0).toArray();
    if (earlier.classCount() < 2 || held.length == 0) {
      return OptionalDouble.empty();
    }
    IntFunction<double[]> rehearsal = learner.rehearse(earlier);
    double[][] scores = scores(earlier.rows(), rehearsal);
    MarginSpread spread = MarginSpread.of(scores);
    int[] labels = Arrays.stream(held).map(row -> numbers[outcomes.label(row)]).toArray();
    double[][] heldScores = spread.measureAll(scores(held, rehearsal));
    // Platt's correction: n right answers in a row are not certainty.
    Likelihood later =
        new Likelihood(heldScores, labels, earlier.shares(), 1.0 / (held.length + 2));
    Likelihood own =
        new Likelihood(spread.measureAll(scores), earlier.labels(), earlier.shares(), 0);
    // The rehearsal gets its offsets as the final model will, and they depend on the slope.
    double[] fitted = later.improve(later.baseRate(), Part.SLOPE);
    for (int round = 0; round < ROUNDS; round++) {
      fitted = later.improve(own.improve(fitted, Part.OFFSETS), Part.SLOPE);
    }
    return OptionalDouble.of(Math.max(LEAST_SLOPE, fitted[0]));
  }

  /** The link for a model of these rows, given the slope that its rehearsal earned. */
  static ProbabilityLink link(double slope, LabelledRows rows, IntFunction<double[]> scoresOfRow) {
    double[][] scores = scores(rows.rows(), scoresOfRow);
    MarginSpread spread = MarginSpread.of(scores);
    Likelihood likelihood =
        new Likelihood(spread.measureAll(scores), rows.labels(), rows.shares(), 0);
    double[] start = likelihood.baseRate();
    start[0] = slope;
    double[] best = likelihood.improve(start, Part.OFFSETS);
    return new ProbabilityLink.Calibrated(spread, slope, Arrays.copyOfRange(best, 1, best.length));
  }

  private static double[][] scores(int[] rows, IntFunction<double[]> scoresOfRow) {
    return Arrays.stream(rows).mapToObj(scoresOfRow).toArray(double[][]::new);
  }

  /**
   * The log loss of {@code softmax(slope * scores + offsets)}, as a function of the slope followed
   * by the offsets.
   *
   * @param doubt the share of each row's label that goes to the other classes
   */
  private record Likelihood(double[][] scores, int[] labels, double[] shares, double doubt) {
    double[] baseRate() {
      double[] parameters = new double[shares.length + 1];
      Arrays.setAll(parameters, i -> i == 0 ? 0 : StrictMath.log(shares[i - 1]));
      return parameters;
    }

    /** Fits one part of the parameters, and keeps the other. */
    double[] improve(double[] start, Part part) {
      double[] baseRate = baseRate();
      return Lbfgs.minimise(
          (x, gradient) -> {
            double loss = evaluate(x, gradient);
            for (int i = 0; i < x.length; i++) {
              double pull = (i == 0 ? SLOPE_PRIOR : OFFSET_PRIOR) * (x[i] - baseRate[i]);
              loss += pull * (x[i] - baseRate[i]) / 2;
              gradient[i] = (i == 0) == (part == Part.SLOPE) ? gradient[i] + pull : 0;
            }
            return loss;
          },
          start,
          gradient ->
              IntStream.range(0, gradient.length)
                  .mapToDouble(i -> gradient[i] / curvature(i))
                  .toArray(),
          SHRINK);
    }

    private double curvature(int parameter) {
      return 1 + scores.length * (parameter == 0 ? 0.25 : shares[parameter - 1]);
    }

    private double evaluate(double[] x, double[] gradient) {
      int classes = shares.length;
      double[] logits = new double[classes];
      double[] odds = new double[classes];
      double loss = 0;
      for (int row = 0; row < scores.length; row++) {
        double largest = Double.NEGATIVE_INFINITY;
        for (int k = 0; k < classes; k++) {
          logits[k] = x[0] * scores[row][k] + x[k + 1];
          largest = Math.max(largest, logits[k]);
        }
        double sum = 0;
        for (int k = 0; k < classes; k++) {
          odds[k] = Elementary.exp((float) (logits[k] - largest));
          sum += odds[k];
        }
        loss += largest + Elementary.log(sum);
        for (int k = 0; k < classes; k++) {
          double target = k == labels[row] ? 1 - doubt : doubt / (classes - 1);
          double error = odds[k] / sum - target;
          loss -= target * logits[k];
          gradient[0] += error * scores[row][k];
          gradient[k + 1] += error;
        }
      }
      return loss;
    }
  }
}
