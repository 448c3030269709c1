package glad.simd;

import glad.tensor.kernel.Convolver;
import glad.tensor.kernel.Kernels;
import glad.tensor.kernel.Taps;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Convolves into fewer channels than a vector holds, by widening the weights once. */
final class NarrowConvolver implements Convolver {
  private final int out;
  private final int width;
  private final Convolver widened;
  private final float[] wide;

  NarrowConvolver(
      Kernels kernels, Taps taps, float[] weights, float @Nullable [] bias, float leak, int width) {
    out = taps.out();
    this.width = width;
    int rows = taps.in() * (1 + taps.spans().stream().mapToInt(Taps.Span::tap).max().orElse(0));
    float[] wideWeights = new float[rows * width];
    Gemm.copy(weights, 0, out, wideWeights, 0, width, rows, out);
    widened =
        kernels.convolver(
            new Taps(taps.steps(), taps.in(), width, taps.spans()),
            wideWeights,
            bias == null ? null : Arrays.copyOf(bias, width),
            leak);
    wide = new float[taps.steps() * width];
  }

  @Override
  public void apply(int steps, float[] x, int xAt, float[] y, int yAt, boolean accumulate) {
    Gemm.copy(y, yAt, out, wide, 0, width, accumulate ? steps : 0, out);
    widened.apply(steps, x, xAt, wide, 0, accumulate);
    Gemm.copy(wide, 0, width, y, yAt, out, steps, out);
  }
}
