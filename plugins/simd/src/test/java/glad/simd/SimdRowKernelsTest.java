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
  @CsvSource({"1,16", "3,16", "4,48", "9,272", "22,32"})
  void bothKernelsMatchSumsInDoublePrecision(int count, int width) {
    float[] rows = noise((count + 1) * width);
    float[] weights = noise(width);
    float[] times = noise(count);
    for (RowKernels kernels : List.of(SimdRowKernels.INSTANCE, Kernels.plain().rows())) {
      float[] dots = new float[count];
      float[] sum = weights.clone();
      kernels.dots(rows, count, weights, dots);
      kernels.addScaled(rows, count, times, sum);
      double[] expectedSum = new double[width];
      for (int i = 0; i < count; i++) {
        double dot = 0;
        for (int j = 0; j < width; j++) {
          dot += (double) rows[i * width + j] * weights[j];
          expectedSum[j] += (double) rows[i * width + j] * times[i];
        }
        float[] alone = new float[1];
        kernels.dots(Arrays.copyOfRange(rows, i * width, (i + 1) * width), 1, weights, alone);
        assertThat(dots[i]).isCloseTo((float) dot, within(1e-4f)).isEqualTo(alone[0]);
      }
      for (int j = 0; j < width; j++) {
        assertThat(sum[j]).isCloseTo((float) (weights[j] + expectedSum[j]), within(1e-4f));
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"3", "16", "43"})
  void bothKernelsStandardiseAlike(int width) {
    float[] x = noise(width);
    float[] mean = noise(width);
    float[] factor = noise(width);
    float[] reach = new float[width];
    Arrays.fill(reach, 0.5f);
    float[] expected = new float[width + 4];
    float[] actual = new float[width + 4];
    Kernels.plain().rows().standardise(x, mean, factor, reach, expected, 2);
    SimdRowKernels.INSTANCE.standardise(x, mean, factor, reach, actual, 2);
    assertThat(actual).isEqualTo(expected).containsAnyOf(0.5f, -0.5f);
  }

  @ParameterizedTest
  @CsvSource({"0", "7", "16", "24", "43"})
  void bothKernelsNarrowAlikeAndWriteNothingElse(int count) {
    double[] x = random.doubles(count + 3).toArray();
    float[] expected = noise(count + 20);
    float[] actual = expected.clone();
    Kernels.plain().rows().narrow(x, 3, 1.7, expected, 2, count);
    SimdRowKernels.INSTANCE.narrow(x, 3, 1.7, actual, 2, count);
    assertThat(actual).isEqualTo(expected);
  }

  private float[] noise(int size) {
    float[] values = new float[size];
    for (int i = 0; i < size; i++) {
      values[i] = (float) random.nextGaussian();
    }
    return values;
  }
}
