package glad.tensor;

import glad.tensor.kernel.Kernels;
import java.util.function.IntBinaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Multi-head scaled dot-product attention on queries, keys and values that are already projected.
 * Each is [batch, time, heads * width]; the result has the queries' steps and the values' channels.
 */
public final class Attention {
  final int heads;
  final boolean causal;
  private final double dropout;
  private final int @Nullable [] keyLengths;

  private Attention(int heads, boolean causal, double dropout, int @Nullable [] keyLengths) {
    if (heads < 1) {
      throw new IllegalArgumentException("attention needs at least one head, got " + heads);
    }
    this.heads = heads;
    this.causal = causal;
    this.dropout = dropout;
    this.keyLengths = keyLengths;
  }

  /** Attention without masks or dropout. */
  public static Attention of(int heads) {
    return new Attention(heads, false, 0, null);
  }

  /** A copy in which query t sees only keys 0 to t, if {@code masked}. */
  public Attention causal(boolean masked) {
    return new Attention(heads, masked, dropout, keyLengths);
  }

  /** A copy that drops attention weights at this rate in training. */
  public Attention dropout(double rate) {
    return new Attention(heads, causal, rate, keyLengths);
  }

  /** A copy in which sequence b has only its first {@code lengths[b]} keys. */
  public Attention keyLengths(int[] lengths) {
    return new Attention(heads, causal, dropout, lengths.clone());
  }

  /** Every query attends. There may be more or fewer keys than queries, as in cross-attention. */
  public Tensor full(Tensor queries, Tensor keys, Tensor values, Pass pass) {
    check(queries, keys, values);
    return attend(queries, keys, values, (problem, row) -> row, pass);
  }

  /**
   * Informer's ProbSparse self-attention. In each head, only the {@code factor * ⌈ln length⌉}
   * queries whose scores on a sample of keys stand out most attend; the others give the mean of the
   * values they may see. At inference the sample depends on the sequence's length alone.
   */
  public Tensor probSparse(Tensor queries, Tensor keys, Tensor values, int factor, Pass pass) {
    check(queries, keys, values);
    if (factor < 1 || queries.size(1) != keys.size(1)) {
      throw new IllegalArgumentException(
          "ProbSparse attention needs a factor of at least 1 and as many queries as keys, got "
              + factor
              + ", "
              + queries
              + " and "
              + keys);
    }
    return new ProbSparse(this, queries, keys, values).apply(factor, pass);
  }

  int keyLength(Tensor keys, int sequence) {
    return keyLengths == null ? keys.size(1) : keyLengths[sequence];
  }

  /** Attends; {@code times} gives the step that a problem's query row stands for. */
  Tensor attend(Tensor queries, Tensor keys, Tensor values, IntBinaryOperator times, Pass pass) {
    Heads layout = new Heads(queries.size(0), heads);
    int width = queries.size(2) / heads;
    Tensor scores =
        layout.multiply(layout.split(queries.mul(1 / Math.sqrt(width))), layout.split(keys), true);
    if (causal || keyLengths != null) {
      // In place: hidden keys get weight 0, so the softmax sends them no gradient.
      float[] data = scores.data();
      int rows = queries.size(1);
      int columns = keys.size(1);
      for (int problem = 0; problem < layout.problems(); problem++) {
        int start = Heads.laneStart(problem, rows, columns);
        int length = keyLength(keys, problem / heads);
        for (int row = 0; row < rows; row++) {
          int seen = causal ? Math.min(length, times.applyAsInt(problem, row) + 1) : length;
          for (int key = seen; key < columns; key++) {
            data[start + (row * columns + key) * Kernels.LANES] = Float.NEGATIVE_INFINITY;
          }
        }
      }
    }
    Tensor weights = scores.softmax(2).dropout(dropout, pass);
    return layout.merge(layout.multiply(weights, layout.split(values), false));
  }

  private void check(Tensor queries, Tensor keys, Tensor values) {
    Shapes.requireSequences(queries);
    Shapes.requireSequences(keys);
    Shapes.requireSequences(values);
    if (queries.size(0) != keys.size(0)
        || keys.size(0) != values.size(0)
        || queries.size(2) != keys.size(2)
        || keys.size(1) != values.size(1)
        || keys.size(2) % heads != 0
        || values.size(2) % heads != 0) {
      throw new IllegalArgumentException(
          "queries "
              + queries
              + ", keys "
              + keys
              + " and values "
              + values
              + " do not fit "
              + heads
              + " heads");
    }
    if (keyLengths != null) {
      Shapes.requireLengths(keys, keyLengths);
    }
  }
}
