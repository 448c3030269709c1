package glad.eval.keys;

import glad.api.read.ReadOptions;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** The keys that say where an outside table is, and how to read it. */
public interface TableKeys {
  String path();

  JsonNode columns();

  @Nullable String dateFormat();

  @Nullable String timeZone();

  @Nullable String encoding();

  @Nullable String decimal();

  /** The roles in {@link #columns} that mean nothing to a reader. */
  default List<String> ownRoles() {
    return List.of();
  }

  /** The options for its reader; {@code key} is where these keys stand in the study. */
  default ReadOptions options(String key) {
    Map<String, String> roles = DataKeys.roles(columns(), key + "/columns");
    roles.keySet().removeAll(ownRoles());
    return new ReadOptions(
        roles,
        dateFormat(),
        timeZone(),
        encoding(),
        decimal(),
        null,
        null,
        List.of(),
        List.of(),
        List.of(),
        List.of());
  }
}
