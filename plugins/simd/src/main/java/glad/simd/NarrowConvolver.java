package glad.simd;

import static glad.simd.Lanes.WIDTH;

import glad.tensor.kernel.Convolver;
import glad.tensor.kernel.Kernels;
import glad.tensor.kernel.Taps;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Convolves into fewer channels than a vector holds, by widening the weights once. */
final class NarrowConvolver implements Convolver {
  private final int out;
  private final Convolver widened;
  private final float[] wide;

  NarrowConvolver(
      Kernels kernels, Taps taps, float[] weights, float @Nullable [] bias, float leak) {
    out = taps.out();
    int rows = taps.in() * (1 + taps.spans().stream().mapToInt(Taps.Span::tap).max().orElse(0));
    float[] wideWeights = new float[rows * WIDTH];
    Gemm.copy(weights, 0, out, wideWeights, 0, WIDTH, rows, out);
    widened =
        kernels.convolver(
            new Taps(taps.steps(), taps.in(), WIDTH, taps.spans()),
            wideWeights,
            bias == null ? null : Arrays.copyOf(bias, WIDTH),
            leak);
    wide = new float[taps.steps() * WIDTH];
  }

  @Override
  public void apply(int steps, float[] x, int xAt, float[] y, int yAt, boolean accumulate) {
    Gemm.copy(y, yAt, out, wide, 0, WIDTH, accumulate ? steps : 0, out);
    widened.apply(steps, x, xAt, wide, 0, accumulate);
    Gemm.copy(wide, 0, WIDTH, y, yAt, out, steps, out);
  }
}
