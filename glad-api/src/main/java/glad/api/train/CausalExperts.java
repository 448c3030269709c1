package glad.api.train;

import glad.tensor.Conv1d;
import glad.tensor.Padding;
import glad.tensor.Parameters;
import glad.tensor.Tensor;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** CoST's trend branch: the mean of causal convolutions with kernels 1, 2, 4 and so on. */
public final class CausalExperts {
  private static final int LONGEST_KERNEL = 128;

  private final List<Conv1d> experts = new ArrayList<>();

  /** Declares one expert for each power of two up to {@code length}, and 128 at most. */
  public CausalExperts(Parameters scope, int in, int out, int length) {
    for (int kernel = 1; kernel <= Math.min(length, LONGEST_KERNEL); kernel *= 2) {
      experts.add(new Conv1d(scope.scope("kernel" + kernel), in, out, kernel, 1, Padding.CAUSAL));
    }
  }

  /** [batch, time, in] to [batch, time, out]. */
  public Tensor apply(Tensor x) {
    // The experts are linear, so one convolution with their mean taps does half the work.
    Tensor taps = experts.get(0).weight();
    Tensor bias = Objects.requireNonNull(experts.get(0).bias());
    for (Conv1d expert : experts.subList(1, experts.size())) {
      taps = Tensor.concat(0, Tensor.zeros(taps.shape()), taps).add(expert.weight());
      bias = bias.add(Objects.requireNonNull(expert.bias()));
    }
    return new Conv1d(taps.div(experts.size()), null, bias.div(experts.size()), 1, Padding.CAUSAL)
        .apply(x);
  }
}
