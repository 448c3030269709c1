package glad.eval.fit;

import glad.api.Kind;
import glad.api.encode.Embeddings;
import glad.api.head.FittedHead;
import glad.api.head.Prediction;
import java.util.List;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;

/**
 * A fitted head with its configuration, held to its contract.
 *
 * @param dated whether it predicts the likeliest class. Labelled cases get the class with the best
 *     score instead, since a benchmark may calibrate on a handful of rows.
 */
public record Predictor(JsonNode config, FittedHead fitted, int classes, boolean dated) {

  List<Prediction> predict(Embeddings embeddings) {
    return ComponentFailure.guard(
        Kind.HEAD,
        config,
        () ->
            IntStream.range(0, embeddings.size())
                .mapToObj(i -> checked(fitted.predict(embeddings.sharedRow(i))))
                .toList());
  }

  /** The answers of this head's predictions, or of a stack of such heads. */
  Answers answers(List<Prediction> predictions) {
    Answers answers = Answers.ofClasses(predictions.size(), classes);
    for (int i = 0; i < predictions.size(); i++) {
      Prediction prediction = predictions.get(i);
      answers.set(i, prediction, dated ? prediction.likeliestClass() : prediction.predictedClass());
    }
    return answers;
  }

  private Prediction checked(Prediction prediction) {
    ComponentFailure.require(
        prediction.scores().length == classes && prediction.probabilities().length == classes,
        "did not return one score and one probability per class");
    double sum = 0;
    for (int label = 0; label < classes; label++) {
      double probability = prediction.probabilities()[label];
      ComponentFailure.require(
          Double.isFinite(prediction.scores()[label]) && probability >= 0,
          "returned a non-finite score or an invalid probability");
      sum += probability;
    }
    ComponentFailure.require(Math.abs(sum - 1) < 1e-4, "its probabilities do not sum to 1");
    return prediction;
  }
}
