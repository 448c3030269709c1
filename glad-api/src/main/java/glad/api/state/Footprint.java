package glad.api.state;

import glad.tensor.Parameters;
import glad.tensor.Tensor;
import glad.tensor.Workspace;
import java.util.function.IntFunction;

/**
 * About how much heap a component needs beside its rows and their embeddings, in bytes.
 *
 * <p>Experimental: it may change in a later release.
 *
 * @param fitting at most while it is being fitted
 * @param fitted from then on
 */
public record Footprint(long fitting, long fitted) {
  public static final Footprint NONE = new Footprint(0, 0);

  /** The weights, their gradients, Adam's two moments, their mean and two checkpoints. */
  private static final int COPIES = 7;

  private static final int FEW_ROWS = 4;

  /**
   * Measures a network by two small steps, and extends that to a whole one.
   *
   * @param rows how many a step has
   * @param loss a training step's loss on so many rows
   */
  public static Footprint ofNetwork(Parameters weights, int rows, IntFunction<Tensor> loss) {
    long few = stepBytes(FEW_ROWS, loss);
    long twice = stepBytes(2 * FEW_ROWS, loss);
    // Random crops can make the larger step the cheaper one.
    long perRow = Math.max(twice - few, Math.max(few, twice) / 8) / FEW_ROWS;
    long bytes = weights.count() * Float.BYTES;
    return new Footprint(COPIES * bytes + twice + (rows - 2 * FEW_ROWS) * perRow, bytes);
  }

  private static long stepBytes(int rows, IntFunction<Tensor> loss) {
    Workspace workspace = new Workspace();
    workspace.run(
        () -> {
          Tensor total = loss.apply(rows);
          if (total.requiresGradient()) {
            total.backward();
          }
        });
    return workspace.bytes();
  }
}
