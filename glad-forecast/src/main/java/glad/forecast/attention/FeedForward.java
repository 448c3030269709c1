package glad.forecast.attention;

import glad.tensor.Activation;
import glad.tensor.LayerNorm;
import glad.tensor.Linear;
import glad.tensor.Parameters;
import glad.tensor.Pass;
import glad.tensor.Tensor;

/** {@code LayerNorm(x + W₂ GELU(W₁ x))}, step by step. */
final class FeedForward {
  private final double dropout;
  private final Linear widen;
  private final Linear narrow;
  private final LayerNorm norm;

  FeedForward(Parameters scope, Sizes sizes) {
    dropout = sizes.dropout();
    int hidden = sizes.width() * sizes.expansion();
    widen = new Linear(scope.scope("widen"), sizes.width(), hidden);
    narrow = new Linear(scope.scope("narrow"), hidden, sizes.width());
    norm = new LayerNorm(scope.scope("norm"), sizes.width());
  }

  Tensor apply(Tensor x, Pass pass) {
    Tensor hidden = widen.apply(x, Activation.GELU).dropout(dropout, pass);
    return norm.apply(x.add(narrow.apply(hidden).dropout(dropout, pass)));
  }
}
