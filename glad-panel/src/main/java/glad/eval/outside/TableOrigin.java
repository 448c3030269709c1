package glad.eval.outside;

import glad.api.state.State;
import glad.runtime.io.Json;
import java.nio.charset.StandardCharsets;
import java.util.List;
import tools.jackson.databind.JsonNode;

/**
 * Where an outside table came from.
 *
 * @param name its path, as the study wrote it
 * @param sha256 of its file, or of the names and contents of a folder's files
 * @param reading everything else that decided its values, for the keys of cells
 * @param remark what its user should know about how it was read, or empty text
 */
public record TableOrigin(String name, String sha256, String reading, String remark) {
  State state() {
    return State.builder().put("texts", packed(List.of(name, sha256, reading, remark))).build();
  }

  static TableOrigin restore(State state) {
    List<String> texts = unpacked(state.text("texts"));
    return new TableOrigin(texts.get(0), texts.get(1), texts.get(2), texts.get(3));
  }

  static String packed(List<String> texts) {
    return Json.tree(texts).toString();
  }

  static List<String> unpacked(String packed) {
    return Json.parseOwn(packed.getBytes(StandardCharsets.UTF_8))
        .valueStream()
        .map(JsonNode::asString)
        .toList();
  }
}
