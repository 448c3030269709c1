package glad.simd;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import glad.tensor.kernel.Kernels;
import glad.tensor.kernel.RowKernels;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SimdRowKernelsTest {
  private final SplittableRandom random = new SplittableRandom(1);

  @ParameterizedTest
  @CsvSource({"1,1", "3,16", "4,35", "9,257", "22,7"})
  void bothKernelsMatchSumsInDoublePrecision(int count, int width) {
    float[][] rows = new float[count + 3][];
    Arrays.setAll(rows, row -> noise(width));
    float[] weights = noise(width);
    float[] times = noise(count);
    for (RowKernels kernels : List.of(SimdRowKernels.INSTANCE, Kernels.plain().rows())) {
      float[] dots = new float[count];
      float[] sum = weights.clone();
      kernels.dots(rows, 2, count, weights, dots);
      kernels.addScaled(rows, 2, count, times, sum);
      double[] expectedSum = new double[width];
      for (int i = 0; i < count; i++) {
        double dot = 0;
        for (int j = 0; j < width; j++) {
          dot += (double) rows[2 + i][j] * weights[j];
          expectedSum[j] += (double) rows[2 + i][j] * times[i];
        }
        float[] alone = new float[1];
        kernels.dots(rows, 2 + i, 1, weights, alone);
        assertThat(dots[i]).isCloseTo((float) dot, within(1e-4f)).isEqualTo(alone[0]);
      }
      for (int j = 0; j < width; j++) {
        assertThat(sum[j]).isCloseTo((float) (weights[j] + expectedSum[j]), within(1e-4f));
      }
    }
  }

  private float[] noise(int size) {
    float[] values = new float[size];
    for (int i = 0; i < size; i++) {
      values[i] = (float) random.nextGaussian();
    }
    return values;
  }
}
