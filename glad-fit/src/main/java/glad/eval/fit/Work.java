package glad.eval.fit;

import java.util.List;
import tools.jackson.databind.JsonNode;

/**
 * Names one piece of a fold's work, so that it is done and billed once.
 *
 * @param encoders those that feed the component, if it is a head
 * @param index tells apart pieces that are otherwise alike, such as inner folds
 */
record Work(
    Step step, FoldFits.Stage stage, List<JsonNode> encoders, JsonNode component, int index) {
  enum Step {
    PART,
    EMBEDDING,
    HEAD,
    VALIDATION,
    INNER_FOLD,
    IN_SAMPLE,
    CORRECTION
  }

  Work(Step step, FoldFits.Stage stage, JsonNode config) {
    this(step, stage, List.of(), config, 0);
  }
}
