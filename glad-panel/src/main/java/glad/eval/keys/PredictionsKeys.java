package glad.eval.keys;

import glad.api.Setting;
import glad.runtime.config.Keys;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** An arm whose predictions were made elsewhere. */
public record PredictionsKeys(
    @Setting(doc = "Always \"predictions\".") @Shorthand @Shape("{'const': 'predictions'}")
        String type,
    @Setting(doc = "A table of symbol, time, and probability or predicted.") String path,
    @Setting(value = "null", doc = "The arm to take from a run's file.") @Nullable String arm,
    @Setting(value = "null", doc = "The head to take from a run's file.") @Nullable String head,
    @Setting(value = "{}", doc = "The header or position of the symbol, date, time or predicted.")
        @Keys.Shape(DataKeys.ROLES)
        JsonNode columns,
    @Setting(value = "null", doc = "A pattern such as dd/MM/yyyy.") @Nullable String dateFormat,
    @Setting(value = "null", doc = "The zone of times that state none.") @Nullable String timeZone,
    @Setting(value = "null", doc = "The character set, if not UTF-8.") @Nullable String encoding,
    @Setting(value = "null", doc = "The decimal mark, . or ,") @Nullable String decimal)
    implements Keys, TableKeys {
  public static final String TYPE = "predictions";

  @Override
  public List<String> ownRoles() {
    return List.of("predicted", "probability", "actual");
  }

  /** The header that the study states for one of the {@link #ownRoles}. */
  public Optional<String> header(String role) {
    return columns.has(role) ? Optional.of(columns.get(role).asString("")) : Optional.empty();
  }
}
