package glad.eval.keys;

import glad.api.Setting;
import glad.runtime.config.Keys;
import glad.runtime.io.Json;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** One table of a study's {@code data.join}. */
public record JoinKeys(
    @Setting(doc = "A file, or a folder with a file for each symbol.") @Keys.Shorthand String path,
    @Setting(value = "null", doc = "How long after its stamp a value is known: bars, or a period.")
        @Keys.Shape(Delay.SCHEMA)
        @Nullable JsonNode lag,
    @Setting(value = "'P35D'", doc = "How long a value stays in use: bars, or a period.")
        @Keys.Shape(Delay.SCHEMA)
        JsonNode maxAge,
    @Setting(value = "null", doc = "Put before the name of each column.") @Nullable String prefix,
    @Setting(value = "null", doc = "The last date that whatever made its values has learnt from.")
        @Nullable LocalDate trainedUntil,
    @Setting(value = "{}", doc = "The header or position of the symbol, date or time.")
        @Keys.Shape(DataKeys.ROLES)
        JsonNode columns,
    @Setting(value = "null", doc = "A pattern such as dd/MM/yyyy.") @Nullable String dateFormat,
    @Setting(value = "null", doc = "The zone of times that state none.") @Nullable String timeZone,
    @Setting(value = "null", doc = "The character set, if not UTF-8.") @Nullable String encoding,
    @Setting(value = "null", doc = "The decimal mark, . or ,") @Nullable String decimal)
    implements TableKeys {

  /** A table that is read with no options. */
  public static JoinKeys of(String path) {
    return new JoinKeys(
        path, null, Json.tree(0), null, null, Json.object(), null, null, null, null);
  }
}
