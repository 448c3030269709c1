package glad.eval.keys;

import glad.api.Setting;
import glad.runtime.config.Keys;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** A study's {@code universe.members}. */
public record MembersKeys(
    @Setting(doc = "A file of spells, or of each date's members.") @Keys.Shorthand String path,
    @Setting(value = "{}", doc = "The header or position of the symbol, from, to or date.")
        @Keys.Shape(DataKeys.ROLES)
        JsonNode columns,
    @Setting(value = "null", doc = "A pattern such as dd/MM/yyyy.") @Nullable String dateFormat,
    @Setting(value = "null", doc = "The character set, if not UTF-8.") @Nullable String encoding)
    implements TableKeys {

  @Override
  public @Nullable String timeZone() {
    return null;
  }

  @Override
  public @Nullable String decimal() {
    return null;
  }
}
