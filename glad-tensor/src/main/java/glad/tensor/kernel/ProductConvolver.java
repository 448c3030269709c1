package glad.tensor.kernel;

import org.jspecify.annotations.Nullable;

/** With channels last, each tap is a matrix product on shifted rows, so padding costs nothing. */
record ProductConvolver(
    Kernels kernels, Taps taps, float[] weights, float @Nullable [] bias, float leak)
    implements Convolver {

  @Override
  public void apply(int steps, float[] x, int xAt, float[] y, int yAt, boolean accumulate) {
    int in = taps.in();
    int out = taps.out();
    if (bias != null && !accumulate && steps > 0) {
      System.arraycopy(bias, 0, y, yAt, out);
      for (int rows = 1; rows < steps; rows *= 2) {
        System.arraycopy(y, yAt, y, yAt + rows * out, Math.min(rows, steps - rows) * out);
      }
    }
    boolean started = accumulate || bias != null;
    for (Taps.Span span : taps.spans()) {
      kernels.gemm(
          Math.min(span.count(), steps),
          out,
          in,
          x,
          xAt + span.from() * in,
          in,
          1,
          weights,
          span.tap() * in * out,
          out,
          y,
          yAt + span.to() * out,
          out,
          started);
      started = true;
    }
    if (leak != 1) {
      kernels.rectify(y, y, y, yAt, steps * out, leak);
    }
  }
}
