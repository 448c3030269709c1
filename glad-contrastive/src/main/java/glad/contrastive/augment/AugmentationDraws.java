package glad.contrastive.augment;

import glad.api.train.BatchOrder;
import glad.tensor.Tensor;
import glad.tensor.kernel.Elementary;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** Random numbers for augmentations. */
final class AugmentationDraws {
  private AugmentationDraws() {}

  /** Normal numbers with mean 0, by the polar method: the JDK's own algorithm is not specified. */
  static float[] normal(int count, double sigma, RandomGenerator random) {
    float[] values = new float[count];
    int filled = 0;
    while (filled < count) {
      double u = 2 * random.nextDouble() - 1;
      double v = 2 * random.nextDouble() - 1;
      double square = u * u + v * v;
      if (square > 0 && square < 1) {
        double factor = sigma * Math.sqrt(-2 * Elementary.log(square) / square);
        values[filled++] = (float) (u * factor);
        if (filled < count) {
          values[filled++] = (float) (v * factor);
        }
      }
    }
    return values;
  }

  /** Normal noise of shape [rows, steps, channels]; a row is zero unless chance picks it. */
  static Tensor noise(
      int rows, int steps, int channels, Strength strength, RandomGenerator random) {
    int size = steps * channels;
    float[] values = new float[rows * size];
    for (int row = 0; row < rows; row++) {
      if (random.nextDouble() < strength.probability()) {
        System.arraycopy(normal(size, strength.sigma(), random), 0, values, row * size, size);
      }
    }
    return Tensor.wrap(values, rows, steps, channels);
  }

  /** Up to {@code count} different members of {@code candidates}. */
  static int[] some(IntStream candidates, int count, RandomGenerator random) {
    return new BatchOrder(candidates.toArray(), random).next(count);
  }
}
