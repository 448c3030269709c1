package glad.forecast.attention;

import glad.tensor.BatchNorm;
import glad.tensor.Parameters;
import glad.tensor.Pass;
import glad.tensor.Pooling;
import glad.tensor.Tensor;
import java.util.Arrays;

/** Informer's distilling: convolution, batch normalisation, ELU, and a max-pool that halves. */
final class Distiller {
  private final CircularConv conv;
  private final BatchNorm norm;

  Distiller(Parameters scope, int width) {
    conv = new CircularConv(scope.scope("conv"), width, width);
    norm = new BatchNorm(scope.scope("norm"), width);
  }

  /** [batch, time, width] to [batch, ⌈time / 2⌉, width]. */
  Tensor apply(Tensor x, int[] lengths, Pass pass) {
    Tensor mixed = conv.apply(x, lengths);
    Tensor normalised =
        CircularConv.isPadded(x, lengths)
            ? normaliseValid(mixed, lengths, pass)
            : norm.apply(mixed, pass);
    return Pooling.maxPool(normalised.elu(), 3, 2, 1);
  }

  /**
   * Keeps padding out of the batch's statistics, and then fills it with each row's last valid step,
   * which changes no maximum.
   */
  private Tensor normaliseValid(Tensor x, int[] lengths, Pass pass) {
    int steps = x.size(1);
    int[] valid = new int[Arrays.stream(lengths).sum()];
    int[] back = new int[lengths.length * steps];
    int count = 0;
    for (int i = 0; i < back.length; i++) {
      if (i % steps < lengths[i / steps]) {
        valid[count++] = i;
      }
      back[i] = count - 1;
    }
    Tensor packed = x.reshape(-1, x.size(2)).gather(0, valid);
    return norm.apply(packed, pass).gather(0, back).reshape(x.shape());
  }
}
