package glad.simd;

import static glad.tensor.kernel.Kernels.LANES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import glad.tensor.kernel.Arithmetic;
import glad.tensor.kernel.Kernels;
import glad.tensor.kernel.Reduction;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The vector kernels against the reference, at sizes on both sides of every tile and vector. */
class SimdKernelsTest {
  private static final Kernels SIMD = new SimdKernels();
  private static final int[] SIZES = {1, 3, 4, 7, 8, 15, 16, 17, 31, 33, 40, 64, 83, 131};

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 5, 6, 7, 8, 11, 13, 23})
  void gemmIsOneChainOfFusedMultiplyAddsInEveryTile(int m) {
    for (int n : SIZES) {
      gemm(m, n, (m + n) % 7, n + 1);
    }
    gemm(m, PanelTile.COLUMNS, 5, PanelTile.COLUMNS);
  }

  @Test
  void gemmKeepsThatOrderAcrossCacheBlocks() {
    gemm(197, 67, 3, 68);
    gemm(7, 97, 331, 98);
    gemm(197, PanelTile.COLUMNS, 163, PanelTile.COLUMNS);
  }

  private static void gemm(int m, int n, int k, int bRow) {
    float[] a = random(1, 2 * m * k + 3);
    float[] b = random(2, k * bRow + 2);
    for (int[] steps : new int[][] {{k, 1}, {1, m}, {2 * k, 2}}) {
      for (boolean accumulate : new boolean[] {false, true}) {
        float[] expected = random(3, m * (n + 2) + 1);
        float[] actual = expected.clone();
        for (int i = 0; i < m; i++) {
          for (int j = 0; j < n; j++) {
            int at = 1 + i * (n + 2) + j;
            expected[at] = accumulate ? expected[at] : 0;
            for (int p = 0; p < k; p++) {
              expected[at] =
                  Math.fma(a[3 + i * steps[0] + p * steps[1]], b[2 + p * bRow + j], expected[at]);
            }
          }
        }
        SIMD.gemm(m, n, k, a, 3, steps[0], steps[1], b, 2, bRow, actual, 1, n + 2, accumulate);
        assertThat(actual).as("%d x %d x %d", m, n, k).isEqualTo(expected);
        float[] plain = random(3, expected.length);
        Kernels.plain()
            .gemm(m, n, k, a, 3, steps[0], steps[1], b, 2, bRow, plain, 1, n + 2, accumulate);
        assertClose(actual, plain, 1e-4f);
      }
    }
  }

  @Test
  void laneGemm() {
    for (int m = 1; m <= 5; m++) {
      for (int n : new int[] {1, 2, 3, 7}) {
        int rows = m;
        float[] a = random(1, m * 5 * LANES + 1);
        float[] b = random(2, 5 * n * LANES + 2);
        compare(
            m * n * LANES + 4,
            1e-5f,
            (kernels, c) ->
                kernels.laneGemm(rows, n, 5, a, 1, 5 * LANES, LANES, b, 2, LANES, 5 * LANES, c, 3));
      }
    }
  }

  @Test
  void rowsAndColumns() {
    for (int n : SIZES) {
      for (int m : new int[] {0, 1, 5, 67}) {
        int size = m * n + n + m + 3;
        float[] x = random(1, size);
        float[] other = random(2, size);
        for (Arithmetic op : Arithmetic.values()) {
          compare(size, 0, (kernels, y) -> kernels.combineWithRow(op, y, y, 2, other, 1, m, n));
          compare(size, 0, (kernels, y) -> kernels.combineWithColumn(op, x, y, other, m, n));
        }
        for (Reduction op : Reduction.values()) {
          compare(size, 0, (kernels, y) -> kernels.reduceColumns(op, x, 2, y, 1, m, n));
          compare(size, 2e-5f, (kernels, y) -> kernels.reduceRows(op, x, y, m, n));
        }
        compare(size, 0, (kernels, y) -> kernels.transpose(x, 2, y, 1, m, n));
        float[] tied = new float[size];
        for (int i = 0; i < size; i++) {
          tied[i] = (float) Math.round(2 * x[i]);
        }
        float[] maxima = new float[size];
        SIMD.reduceColumns(Reduction.MAX, tied, 2, maxima, 1, m, n);
        compare(
            size,
            0,
            (kernels, dx) -> kernels.routeToMaxima(tied, dx, 2, maxima, other.clone(), 1, m, n));
      }
    }
  }

  @Test
  void elementWiseFunctions() {
    for (int n : new int[] {0, 1, 15, 16, 17, 100, 531}) {
      float[] x = random(1, n + 3);
      compare(n + 3, 1e-6f, (kernels, y) -> kernels.exp(x, y, n));
      compare(n + 3, 1e-6f, (kernels, y) -> kernels.gelu(y, y, null, 2, n));
      compare(n + 3, 1e-6f, (kernels, slope) -> kernels.gelu(x, new float[n + 3], slope, 2, n));
      compare(n + 3, 0, (kernels, y) -> kernels.rectify(x, y, y, 2, n, 0.01f));
      compare(n + 3, 0, (kernels, y) -> kernels.dropout(x, y, n, 0.3f, 0x1234_5678_ffff_fff0L));
    }
  }

  @Test
  void expIsAccurateOverItsWholeRange() {
    float[] x = new float[1751];
    for (int i = 0; i < x.length; i++) {
      x[i] = (float) (i / 10.0 - 87);
    }
    float[] y = new float[x.length];
    SIMD.exp(x, y, x.length);
    for (int i = 0; i < x.length; i++) {
      assertThat(y[i] / StrictMath.exp(x[i])).isCloseTo(1, within(2e-7));
    }
    float[] extremes = {Float.NEGATIVE_INFINITY, -1e30f, -88, 89, 1e30f, Float.NaN};
    SIMD.exp(extremes, extremes, extremes.length);
    assertThat(extremes)
        .containsExactly(0, 0, 0, Float.POSITIVE_INFINITY, Float.POSITIVE_INFINITY, Float.NaN);
  }

  @Test
  void geluIsAccurateOverItsWholeRange() {
    float[] x = new float[403];
    for (int i = 0; i <= 400; i++) {
      x[i] = (float) (i / 10.0 - 20);
    }
    x[401] = -1e30f;
    x[402] = 1e30f;
    compare(x.length, 1e-6f, (kernels, y) -> kernels.gelu(x, y, null, 0, x.length));
    compare(x.length, 1e-6f, (kernels, slope) -> kernels.gelu(x, x.clone(), slope, 0, x.length));
  }

  @Test
  void aValueGetsTheSameBitsInATailAsInABody() {
    float[] x = random(1, 64);
    float[] exp = new float[64];
    float[] gelu = new float[64];
    SIMD.exp(x, exp, 64);
    SIMD.gelu(x, gelu, null, 0, 64);
    for (int i = 0; i < 64; i++) {
      float[] alone = {x[i], x[i]};
      SIMD.exp(alone, alone, 1);
      SIMD.gelu(alone, alone, null, 1, 1);
      assertThat(alone).containsExactly(exp[i], gelu[i]);
    }
  }

  /** Runs a kernel on both sides, on output arrays whose margins must survive. */
  private static void compare(int size, float tolerance, BiConsumer<Kernels, float[]> kernel) {
    float[] expected = random(9, size);
    float[] actual = expected.clone();
    kernel.accept(Kernels.plain(), expected);
    kernel.accept(SIMD, actual);
    assertClose(actual, expected, tolerance);
  }

  private static void assertClose(float[] actual, float[] expected, float tolerance) {
    for (int i = 0; i < actual.length; i++) {
      if (actual[i] != expected[i] && !(Math.abs(actual[i] - expected[i]) <= tolerance)) {
        assertThat(Arrays.copyOf(actual, i + 1))
            .containsExactly(Arrays.copyOf(expected, i + 1), within(tolerance));
      }
    }
  }

  private static float[] random(long seed, int size) {
    SplittableRandom random = new SplittableRandom(seed);
    float[] values = new float[size];
    for (int i = 0; i < size; i++) {
      values[i] = (float) random.nextDouble(-1, 1);
    }
    return values;
  }

  @Test
  void asinhAgreesWithTheExactFunctionAtEverySize() {
    float[] x = new float[2001];
    for (int i = 1; i < x.length; i++) {
      x[i] = (float) ((i % 2 * 2 - 1) * Math.pow(10, i / 100.0 - 7));
    }
    float[] y = x.clone();
    new SimdKernels().asinh(y, 0, y.length);
    for (int i = 0; i < x.length; i++) {
      double exact = Math.copySign(Math.log(Math.abs(x[i]) + Math.hypot(x[i], 1)), x[i]);
      assertThat(Math.abs(y[i] - exact)).isLessThan(2e-7 * (1 + Math.abs(exact)));
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {8, 16, 32})
  void denseTilesGiveTheBitsOfTheOthers(int m) {
    int n = DenseTiles.COLUMNS;
    float[] a = random(1, 7 * n + m + 3);
    float[] b = random(2, 7 * n + 2);
    for (boolean accumulate : new boolean[] {false, true}) {
      float[] expected = random(3, m * n + 1);
      float[] actual = expected.clone();
      for (int i = 0; i < m; i++) {
        SIMD.gemm(1, n, 7, a, 3 + i, 1, n, b, 2, n, expected, 1 + i * n, n, accumulate);
      }
      DenseTiles.multiplyTransposed(m, 7, a, 3, b, 2, actual, 1, accumulate);
      assertThat(actual).isEqualTo(expected);
    }
  }
}
