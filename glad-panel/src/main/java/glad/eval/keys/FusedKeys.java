package glad.eval.keys;

import glad.api.Setting;
import glad.runtime.config.Keys;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** An arm that joins others. */
public record FusedKeys(
    @Setting(doc = "Always \"fused\".") @Shorthand @Shape("{'const': 'fused'}") String type,
    @Setting(doc = "2 to 16 arms' names, or encoders.")
        @Shape("{'anyOf': [{'type': 'string'}, {'$ref': '#/$defs/encoder'}]}")
        List<JsonNode> of,
    @Setting(
            value = "null",
            doc =
                "residual, the default on prices: the later branches correct what the first leaves unexplained;"
                    + " stack: one head per branch, weighted on validation rows;"
                    + " concat: one head on the embeddings side by side.")
        @Nullable Mode mode)
    implements Keys {

  /** How the branches are joined. */
  public enum Mode {
    RESIDUAL,
    STACK,
    CONCAT
  }
}
