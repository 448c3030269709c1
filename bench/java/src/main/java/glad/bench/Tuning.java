package glad.bench;

import glad.api.encode.Embeddings;
import glad.api.head.Examples;
import glad.api.head.FittedHead;
import glad.api.series.Outcomes;
import glad.heads.linear.Logistic;
import glad.tensor.Tensor;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;

/** The default search of {@code logistic} on a wide embedding of a large panel. */
final class Tuning {
  private static final int FIT_ROWS = 140_000;
  private static final int ROWS = FIT_ROWS + 10_000;
  private static final int WIDTH = 256;
  private static final int FACTORS = 32;
  private static final float[] COSTS = {1e-5f, 1e-4f, 1e-3f, 1e-2f, 1e-1f, 1};

  private final SplittableRandom random = new SplittableRandom(1);
  private final float[][] rows = new float[ROWS][WIDTH];
  private final int[] labels = new int[ROWS];

  /** As in a network's embedding, the features are rectified mixtures of a few factors. */
  Tuning() {
    double[][] loadings = new double[WIDTH][];
    Arrays.setAll(loadings, j -> noise());
    for (int row = 0; row < ROWS; row++) {
      double[] factors = noise();
      for (int j = 0; j < WIDTH; j++) {
        double sum = 0.2 * random.nextGaussian();
        for (int k = 0; k < FACTORS; k++) {
          sum += loadings[j][k] * factors[k] / (k + 1);
        }
        rows[row][j] = (float) Math.max(0, sum);
      }
      double signal = 0.4 * factors[0] + 0.3 * factors[9] + 0.3 * factors[1] * factors[2];
      labels[row] = signal + random.nextGaussian() > 0 ? 1 : 0;
    }
  }

  private double[] noise() {
    double[] values = new double[FACTORS];
    Arrays.setAll(values, k -> random.nextGaussian());
    return values;
  }

  Workload logistic() {
    float[] flat = new float[ROWS * WIDTH];
    float[] outcomes = new float[ROWS];
    for (int row = 0; row < ROWS; row++) {
      System.arraycopy(rows[row], 0, flat, row * WIDTH, WIDTH);
      outcomes[row] = labels[row];
    }
    return new Workload(
        Map.of(
            "features", Tensor.of(flat, ROWS, WIDTH),
            "labels", Tensor.of(outcomes, ROWS),
            "costs", Tensor.of(COSTS, COSTS.length),
            "fitRows", Tensor.of(new float[] {FIT_ROWS}, 1)),
        this::heldOutLosses);
  }

  private float[] heldOutLosses() {
    Examples examples =
        new Examples(
                Embeddings.wrap(Arrays.copyOf(rows, FIT_ROWS), WIDTH),
                Outcomes.ofClasses(Arrays.copyOf(labels, FIT_ROWS), 2))
            .asTrial();
    float[] losses = new float[COSTS.length];
    for (int trial = 0; trial < losses.length; trial++) {
      FittedHead head =
          new Logistic()
              .create(new Logistic.Config(COSTS[trial], List.of(), false))
              .fit(examples, random);
      double sum = 0;
      for (int row = FIT_ROWS; row < ROWS; row++) {
        sum -= Math.log(head.predict(rows[row]).probabilities()[labels[row]]);
      }
      losses[trial] = (float) (sum / (ROWS - FIT_ROWS));
    }
    return losses;
  }
}
