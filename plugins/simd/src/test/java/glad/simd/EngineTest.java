package glad.simd;

import static org.assertj.core.api.Assertions.assertThat;

import glad.tensor.Activation;
import glad.tensor.Attention;
import glad.tensor.Conv1d;
import glad.tensor.GradientCheck;
import glad.tensor.LayerNorm;
import glad.tensor.Linear;
import glad.tensor.Padding;
import glad.tensor.Parameters;
import glad.tensor.Pass;
import glad.tensor.Pooling;
import glad.tensor.Tensor;
import glad.tensor.Workspace;
import glad.tensor.kernel.Kernels;
import java.util.SplittableRandom;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** The engine's promises, on the vector kernels, with widths that leave tails. */
class EngineTest {
  private final Parameters parameters = Parameters.seeded(new SplittableRandom(1));
  private final Tensor windows = parameters.normal("windows", 1, 5, 5, 3);
  private final Conv1d conv = new Conv1d(parameters.scope("conv"), 3, 69, 3, 2, Padding.CAUSAL);
  private final LayerNorm norm = new LayerNorm(parameters.scope("norm"), 69);
  private final Linear head = new Linear(parameters.scope("head"), 69, 35);

  @BeforeAll
  static void theVectorKernelsAreActive() {
    assertThat(Kernels.active()).as(Kernels.reason()).isInstanceOf(SimdKernels.class);
  }

  private Tensor embed(Tensor x, Pass pass) {
    Tensor h = conv.apply(x, Activation.GELU).dropout(0.1, pass);
    h = norm.apply(h.add(Attention.of(3).causal(true).full(h, h, h, pass)));
    return Pooling.MAX.apply(head.apply(h, Activation.LEAKY_RELU)).sub(9).logSoftmax(-1);
  }

  private Tensor train() {
    return embed(windows, Pass.training(new SplittableRandom(2)));
  }

  @Test
  void aWindowHasTheSameBitsInAnyBatch() {
    Tensor all = embed(windows, Pass.inference());
    for (int from = 0; from < 5; from++) {
      for (int to = from + 1; to <= 5; to++) {
        assertThat(embed(windows.slice(0, from, to), Pass.inference()).toArray())
            .isEqualTo(all.slice(0, from, to).toArray());
      }
    }
  }

  @Test
  void gradientsAreRightAndKeepTheirBitsWhileTheKernelsAreCompiled() {
    float[] first = gradient();
    assertThat(GradientCheck.of(this::train, windows, conv.weight()).passed()).isTrue();
    Workspace workspace = new Workspace();
    for (int i = 0; i < 400; i++) {
      assertThat(workspace.call(this::gradient)).isEqualTo(first);
    }
  }

  private float[] gradient() {
    parameters.clearGradients();
    train().square().mean().backward();
    return conv.weight().gradient();
  }
}
