package glad.tensor;

import glad.tensor.kernel.Reduction;
import java.util.Arrays;

/** Ways to summarise [batch, time, channel] over time. */
public enum Pooling {
  MAX,
  MEAN,
  LAST;

  /** Pools all steps into [batch, channel]. */
  public Tensor apply(Tensor x) {
    int[] lengths = new int[x.size(0)];
    Arrays.fill(lengths, x.size(1));
    return apply(x, lengths);
  }

  /** Pools the first {@code lengths[b]} steps of each sequence into [batch, channel]. */
  public Tensor apply(Tensor x, int[] lengths) {
    Shapes.requireLengths(x, lengths);
    if (this == LAST) {
      return x.steps(Arrays.stream(lengths).map(length -> length - 1).toArray());
    }
    int[] firsts = new int[lengths.length];
    float[] divisors = new float[lengths.length];
    for (int b = 0; b < lengths.length; b++) {
      firsts[b] = b * x.size(1);
      divisors[b] = (float) lengths[b];
    }
    Reduction op = this == MAX ? Reduction.MAX : Reduction.SUM;
    Tensor folded =
        Reductions.ofRanges(op, x, x.size(2), firsts, lengths.clone(), Shapes.without(x.shape, 1));
    return this == MAX ? folded : folded.div(Tensor.wrap(divisors, lengths.length, 1));
  }

  /**
   * The maximum of each window of {@code size} steps, with {@code padding} steps of -∞ at both
   * ends. The result has {@code (time + 2 padding - size) / stride + 1} steps.
   */
  public static Tensor maxPool(Tensor x, int size, int stride, int padding) {
    Shapes.requireSequences(x);
    int time = x.size(1);
    if (stride < 1 || padding < 0 || padding >= size || time + 2 * padding < size) {
      throw new IllegalArgumentException(
          "cannot pool "
              + x
              + " with size "
              + size
              + ", stride "
              + stride
              + ", padding "
              + padding);
    }
    int steps = (time + 2 * padding - size) / stride + 1;
    int[] firsts = new int[x.size(0) * steps];
    int[] counts = new int[firsts.length];
    for (int i = 0; i < firsts.length; i++) {
      int start = i % steps * stride - padding;
      firsts[i] = i / steps * time + Math.max(start, 0);
      counts[i] = Math.min(start + size, time) - Math.max(start, 0);
    }
    return Reductions.ofRanges(
        Reduction.MAX, x, x.size(2), firsts, counts, Shapes.with(x.shape, 1, steps));
  }
}
