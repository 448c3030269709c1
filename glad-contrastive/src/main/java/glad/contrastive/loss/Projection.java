package glad.contrastive.loss;

import glad.api.train.Batch;
import glad.api.train.Setup;
import glad.api.train.Step;
import glad.tensor.Linear;
import glad.tensor.Parameters;
import glad.tensor.Tensor;
import org.jspecify.annotations.Nullable;

/**
 * Turns an encoding into the unit vectors that a loss compares.
 *
 * @param layer null to compare the pooled vectors themselves
 */
record Projection(@Nullable Linear layer, int width) {
  static final String DOC =
      "Width of the learned unit vectors that are compared; 0 compares the embeddings.";
  static final String TEMPERATURE_DOC = "Divides the cosine similarities; lower is sharper.";

  /** Declares a layer of the given width, or none if that is 0. */
  static Projection of(Parameters scope, Setup setup, int width) {
    return width == 0
        ? new Projection(null, setup.pooledWidth())
        : new Projection(new Linear(scope.scope("projection"), setup.pooledWidth(), width), width);
  }

  /** [batch, width]. */
  Tensor apply(Step step, Batch encoded) {
    return unscaled(step, encoded).normalize(1);
  }

  /** The same vectors before they are scaled to unit length. */
  Tensor unscaled(Step step, Batch encoded) {
    Tensor pooled = step.pool(encoded);
    return layer == null ? pooled : layer.apply(pooled);
  }
}
