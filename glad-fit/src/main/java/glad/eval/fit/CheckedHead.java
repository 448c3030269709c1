package glad.eval.fit;

import glad.api.Kind;
import glad.api.encode.Embeddings;
import glad.api.head.FittedHead;
import glad.api.head.Prediction;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** A fitted head with its configuration, held to its contract. */
public record CheckedHead(JsonNode config, FittedHead fitted, Readout readout, int classes) {
  List<Prediction> predict(Embeddings embeddings, Calls calls) {
    return calls.guard(
        Kind.HEAD,
        config,
        () ->
            IntStream.range(0, embeddings.size())
                .mapToObj(i -> checked(embeddings.row(i)))
                .toList());
  }

  /** The head may reuse the arrays of its answer. */
  private Prediction checked(float[] embedding) {
    Prediction answer = fitted.predict(embedding);
    Prediction prediction = new Prediction(answer.scores().clone(), answer.probabilities().clone());
    readout.check(prediction, classes);
    return prediction;
  }

  /** Two fits are never the same fit, whatever a plugin's {@code equals} says. */
  @Override
  @SuppressWarnings("ReferenceEquality")
  public boolean equals(@Nullable Object other) {
    return this == other;
  }

  @Override
  public int hashCode() {
    return System.identityHashCode(this);
  }
}
