package glad.simd;

import static glad.tensor.kernel.Kernels.LANES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import glad.tensor.kernel.Kernels;
import glad.tensor.kernel.SeriesKernels;
import glad.tensor.kernel.SeriesKernels.Channel;
import glad.tensor.kernel.SeriesKernels.Metric;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SimdSeriesKernelsTest {
  private static final SeriesKernels PLAIN = Kernels.plain().series();
  private static final SeriesKernels SIMD = new SimdKernels().series();

  private final SplittableRandom random = new SplittableRandom(1);

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 7, 33})
  void distancesAgree(int steps) {
    int count = steps * LANES;
    for (Metric metric : Metric.values()) {
      for (int length = 1; length <= 13; length++) {
        int stride = (1 + length % 3) * LANES;
        float[] x = values(count + (length - 1) * stride);
        float[] pattern = values(length);
        float[] mean = values(count);
        float[] scale = values(count);
        float[] expected = values(count + LANES);
        float[] actual = expected.clone();
        PLAIN.addDistances(metric, x, stride, pattern, mean, scale, expected, count);
        SIMD.addDistances(metric, x, stride, pattern, mean, scale, actual, count);
        assertThat(actual).containsExactly(expected, within(2e-5f));
      }
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 7, 33})
  void convolutionsAgreeToTheBit(int steps) {
    int count = steps * LANES;
    float[] x = values(count + 17 * LANES);
    assertSameBits(
        count + LANES,
        (kernels, y) -> {
          kernels.addNegativeTaps(x, LANES, 2 * LANES, y, count);
          kernels.addPositiveTaps(x, LANES, 5 * LANES, 17 * LANES, x, y, y, count);
        });
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 7, 33})
  void summariesAndSharesAgreeOnTies(int steps) {
    int count = steps * LANES;
    float[] x = new float[count + LANES];
    for (int i = 0; i < x.length; i++) {
      x[i] = random.nextInt(4);
    }
    assertSameBits(5 * LANES, (kernels, y) -> kernels.summarise(x, count, 2, y, LANES));
    float[] biases = {-0f, 0, 1, 2.5f, 3, -1, -0f};
    assertSameBits(
        9 * LANES, (kernels, y) -> kernels.sharesAbove(x, LANES, x.length, biases, y, LANES));
  }

  /** The series repeat, so the first of equal minima must win in both. */
  @ParameterizedTest
  @ValueSource(ints = {1, 2, 7, 33})
  void patternsSlidTogetherGiveTheBitsOfEachAlone(int steps) {
    int count = steps * LANES;
    int patterns = 9;
    Channel[] channels = new Channel[2];
    float[][] taps = {values(11 * patterns), values(11 * patterns)};
    for (int c = 0; c < 2; c++) {
      float[] period = values(4 * LANES);
      float[] x = new float[count + 20 * LANES];
      for (int i = 0; i < x.length; i++) {
        x[i] = period[i % period.length];
      }
      channels[c] = new Channel(x, x, x);
    }
    float[] thresholds = {0, 9, 10, 11, 12, 13, 14, 15, 99};
    float[] together = new float[3 * LANES * patterns];
    int[] places = IntStream.range(0, patterns).map(p -> (patterns - 1 - p) * 3 * LANES).toArray();
    SIMD.summariseDistances(channels, 2 * LANES, count, taps, thresholds, together, places);
    float[] alone = new float[together.length];
    for (int p = 0; p < patterns; p++) {
      float[][] own = {
        Arrays.copyOfRange(taps[0], 11 * p, 11 * p + 11),
        Arrays.copyOfRange(taps[1], 11 * p, 11 * p + 11)
      };
      SIMD.summariseDistances(
          channels,
          2 * LANES,
          count,
          own,
          new float[] {thresholds[p]},
          alone,
          new int[] {places[p]});
    }
    assertThat(together).isEqualTo(alone);
  }

  private void assertSameBits(int size, BiConsumer<SeriesKernels, float[]> write) {
    float[] expected = values(size);
    float[] actual = expected.clone();
    write.accept(PLAIN, expected);
    write.accept(SIMD, actual);
    assertThat(actual).isEqualTo(expected);
  }

  private float[] values(int count) {
    float[] values = new float[count];
    for (int i = 0; i < count; i++) {
      values[i] = (float) random.nextDouble(-1, 1);
    }
    return values;
  }
}
