package glad.forecast.attention;

import glad.tensor.Conv1d;
import glad.tensor.Linear;
import glad.tensor.Padding;
import glad.tensor.Parameters;
import glad.tensor.Tensor;
import java.util.Arrays;

/** A convolution of three taps in which each row wraps around at its own length. */
final class CircularConv {
  private static final int TAPS = 3;

  private final Conv1d conv;

  CircularConv(Parameters scope, int in, int out) {
    conv = new Conv1d(scope, in, out, TAPS, 1, Padding.CIRCULAR);
  }

  /** [batch, time, in] to [batch, time, out]. Padding is never read. */
  Tensor apply(Tensor x, int[] lengths) {
    int steps = x.size(1);
    if (!isPadded(x, lengths)) {
      return conv.apply(x);
    }
    int[] sources = new int[lengths.length * steps * TAPS];
    for (int i = 0; i < sources.length; i++) {
      int row = i / TAPS / steps;
      sources[i] = row * steps + Math.floorMod(i / TAPS % steps + i % TAPS - 1, lengths[row]);
    }
    Tensor neighbours = x.reshape(-1, x.size(2)).gather(0, sources);
    return new Linear(conv.weight().reshape(TAPS * x.size(2), -1), conv.bias())
        .apply(neighbours.reshape(lengths.length, steps, -1));
  }

  static boolean isPadded(Tensor x, int[] lengths) {
    return Arrays.stream(lengths).anyMatch(length -> length < x.size(1));
  }
}
