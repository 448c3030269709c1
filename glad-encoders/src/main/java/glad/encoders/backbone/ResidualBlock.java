package glad.encoders.backbone;

import glad.tensor.Conv1d;
import glad.tensor.Linear;
import glad.tensor.Parameters;
import glad.tensor.Tensor;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Two convolutions with one dilation, and the path around them.
 *
 * @param shortcut null where the block keeps its width
 */
record ResidualBlock(Conv1d first, Conv1d second, @Nullable Linear shortcut) {

  /** Declares one convolution. */
  interface Layer {
    Conv1d declare(Parameters scope, int in, int out, int dilation);
  }

  /** Declares {@code count} blocks of {@code width}, block i with dilation 2^i. */
  static List<ResidualBlock> stack(
      Parameters scope, int in, int count, int width, int lastWidth, Layer layer) {
    List<ResidualBlock> blocks = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      Parameters block = scope.scope("block" + i);
      int from = i == 0 ? in : width;
      int to = i == count - 1 ? lastWidth : width;
      blocks.add(
          new ResidualBlock(
              layer.declare(block.scope("first"), from, to, 1 << i),
              layer.declare(block.scope("second"), to, to, 1 << i),
              from == to ? null : new Linear(block.scope("shortcut"), from, to)));
    }
    return List.copyOf(blocks);
  }

  /** The input steps that one output of such a stack sees, if it reads them in patches. */
  static int receptiveField(int count, int kernel, int patch) {
    return (int) Math.min(Integer.MAX_VALUE, patch * (1 + 2L * (kernel - 1) * ((1 << count) - 1)));
  }

  /** What the block adds its convolutions' result to. */
  Tensor bypass(Tensor x) {
    return shortcut == null ? x : shortcut.apply(x);
  }
}
