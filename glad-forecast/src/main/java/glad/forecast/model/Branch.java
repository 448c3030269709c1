package glad.forecast.model;

import glad.api.train.CausalExperts;
import glad.api.train.FourierLayer;
import glad.tensor.Parameters;
import glad.tensor.Tensor;
import java.util.Locale;
import java.util.function.UnaryOperator;

/** The two halves into which GLAD splits the backbone's output, in the decoder's order. */
enum Branch {
  GLOBAL,
  LOCAL;

  String label() {
    return name().toLowerCase(Locale.ROOT);
  }

  GladProvider.Contrast contrast(GladProvider.Config config) {
    return this == GLOBAL ? config.global() : config.local();
  }

  /** Declares the layer from [batch, steps, width] to [batch, steps, width / 2]. */
  UnaryOperator<Tensor> build(Parameters parent, int width, int steps) {
    Parameters scope = parent.scope(label());
    return this == GLOBAL
        ? new CausalExperts(scope, width, width / 2, steps)::apply
        : new FourierLayer(scope, width, width / 2, steps)::apply;
  }
}
