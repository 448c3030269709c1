package glad.forecast.attention;

import glad.tensor.Attention;
import glad.tensor.LayerNorm;
import glad.tensor.Linear;
import glad.tensor.Parameters;
import glad.tensor.Pass;
import glad.tensor.Tensor;

/** {@code LayerNorm(x + attention(x))}, with its four projections. */
final class AttentionBlock {
  private final Sizes sizes;
  private final Linear query;
  private final Linear key;
  private final Linear value;
  private final Linear output;
  private final LayerNorm norm;

  AttentionBlock(Parameters scope, Sizes sizes) {
    this.sizes = sizes;
    int width = sizes.width();
    query = new Linear(scope.scope("query"), width, width);
    key = new Linear(scope.scope("key"), width, width);
    value = new Linear(scope.scope("value"), width, width);
    output = new Linear(scope.scope("output"), width, width);
    norm = new LayerNorm(scope.scope("norm"), width);
  }

  /** Self-attention in which each step sees all of its row's valid steps. */
  Tensor unmasked(Tensor x, int[] lengths, Pass pass) {
    Attention all = Attention.of(sizes.heads());
    Attention valid = CircularConv.isPadded(x, lengths) ? all.keyLengths(lengths) : all;
    return apply(valid, sizes.factor(), x, x, pass);
  }

  /** Self-attention in which no step sees a later one. */
  Tensor masked(Tensor x, Pass pass) {
    return apply(Attention.of(sizes.heads()).causal(true), sizes.factor(), x, x, pass);
  }

  /** Full attention to another sequence of the same width. */
  Tensor across(Tensor x, Tensor memory, Pass pass) {
    return apply(Attention.of(sizes.heads()), Sizes.FULL, x, memory, pass);
  }

  private Tensor apply(Attention attention, int factor, Tensor x, Tensor source, Pass pass) {
    Tensor queries = query.apply(x);
    Tensor keys = key.apply(source);
    Tensor values = value.apply(source);
    // As in Informer's reference code, only full attention drops attention weights.
    Tensor attended =
        factor == Sizes.FULL
            ? attention.dropout(sizes.dropout()).full(queries, keys, values, pass)
            : attention.probSparse(queries, keys, values, factor, pass);
    return norm.apply(x.add(output.apply(attended).dropout(sizes.dropout(), pass)));
  }
}
