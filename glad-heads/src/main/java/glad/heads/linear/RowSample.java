package glad.heads.linear;

import glad.heads.features.Blocks;
import glad.tensor.kernel.Arithmetic;
import glad.tensor.kernel.Kernels;
import java.util.Arrays;

/**
 * Rows that stand for all of a design in a preconditioner, which need not be exact. A row's chance
 * grows with its squared length: a few outliers can hold most of a feature's variance, and an even
 * sample would miss them.
 *
 * @param weights how many rows each stands for
 */
record RowSample(int[] rows, float[] weights) {
  private static final int ROWS_PER_FEATURE = 32;

  static RowSample of(Blocks design) {
    double[] sizes = squaredLengths(design);
    int wanted = ROWS_PER_FEATURE * Math.max(design.columns(), 128);
    double mean = Arrays.stream(sizes).average().orElseThrow();
    int[] rows = new int[sizes.length];
    float[] weights = new float[sizes.length];
    int count = 0;
    double due = 0.5;
    for (int row = 0; row < sizes.length; row++) {
      double chance = Math.min(1, (1 + sizes[row] / mean) / 2 * wanted / sizes.length);
      due += chance;
      if (due >= 1) {
        due -= 1;
        rows[count] = row;
        weights[count++] = (float) (1 / chance);
      }
    }
    return new RowSample(Arrays.copyOf(rows, count), Arrays.copyOf(weights, count));
  }

  private static double[] squaredLengths(Blocks design) {
    double[] sizes = new double[design.rows()];
    float[] ones = new float[design.stride()];
    Arrays.fill(ones, 1);
    float[] squares = new float[design.arrays()[0].length];
    float[] sums = new float[Blocks.HEIGHT];
    for (int block = 0; block < design.arrays().length; block++) {
      float[] array = design.arrays()[block];
      int height = design.height(block);
      Kernels.active()
          .combineWithRow(
              Arithmetic.MULTIPLY, array, squares, 0, array, 0, 1, height * ones.length);
      Kernels.active().rows().dots(squares, height, ones, sums);
      for (int i = 0; i < height; i++) {
        sizes[block * Blocks.HEIGHT + i] = sums[i];
      }
    }
    return sizes;
  }
}
