package glad.simd;

import glad.tensor.kernel.Convolver;
import glad.tensor.kernel.Kernels;
import glad.tensor.kernel.Taps;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A linear layer with half a vector of outputs. Two rows count as one, under weights that stand
 * twice along a diagonal, so the outputs are written where they belong and need no copying. The
 * zeros beside the diagonal change no finite sum.
 */
final class PairedConvolver implements Convolver {
  private final int in;
  private final int out;
  private final Convolver pairs;
  private final Convolver single;

  /** {@code single} takes the last of an odd number of rows. */
  PairedConvolver(
      Kernels kernels,
      Taps taps,
      float[] weights,
      float @Nullable [] bias,
      float leak,
      Convolver single) {
    in = taps.in();
    out = taps.out();
    this.single = single;
    float[] diagonal = new float[4 * in * out];
    float[] twice = new float[2 * out];
    for (int half = 0; half < 2; half++) {
      Gemm.copy(weights, 0, out, diagonal, half * (2 * in + 1) * out, 2 * out, in, out);
      if (bias != null) {
        System.arraycopy(bias, 0, twice, half * out, out);
      }
    }
    int steps = taps.steps() / 2;
    pairs =
        kernels.convolver(
            new Taps(steps, 2 * in, 2 * out, List.of(new Taps.Span(0, 0, 0, steps))),
            diagonal,
            bias == null ? null : twice,
            leak);
  }

  static boolean fits(Taps taps) {
    return 2 * taps.out() == Lanes.WIDTH
        && taps.spans().size() == 1
        && taps.spans().get(0).tap() == 0
        && taps.steps() > 1;
  }

  @Override
  public void apply(int steps, float[] x, int xAt, float[] y, int yAt, boolean accumulate) {
    pairs.apply(steps / 2, x, xAt, y, yAt, accumulate);
    if (steps % 2 == 1) {
      single.apply(1, x, xAt + (steps - 1) * in, y, yAt + (steps - 1) * out, accumulate);
    }
  }
}
