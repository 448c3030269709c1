package glad.eval.deploy;

import glad.api.read.ReadOptions;
import glad.api.series.Symbols;
import glad.runtime.io.Json;
import java.time.LocalDate;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** The keys of a study's {@code data} that say how its files were read, and not which or when. */
public record Reading(JsonNode keys) {
  private static final List<String> KEPT =
      List.of(
          "columns",
          "dateFormat",
          "timeZone",
          "encoding",
          "decimal",
          "calendar",
          "adjFactor",
          "reader");
  private static final List<String> EVENTS = List.of("splits", "realMoves");

  /** Takes {@code data} as it was written, and as it was understood. */
  static Reading of(JsonNode data, ReadOptions options, List<String> symbols) {
    ObjectNode keys = Json.object();
    KEPT.stream().filter(data::hasNonNull).forEach(key -> keys.set(key, data.get(key)));
    // The split of one share must not be applied to every other that the model is shown.
    Function<@Nullable String, List<String>> owners =
        symbol -> symbol == null ? symbols : List.of(symbol);
    for (ReadOptions.Split split : options.splits()) {
      owners
          .apply(split.symbol())
          .forEach(
              symbol -> event(keys, "splits", symbol, split.date()).put("ratio", split.ratio()));
    }
    for (ReadOptions.RealMove move : options.realMoves()) {
      owners.apply(move.symbol()).forEach(symbol -> event(keys, "realMoves", symbol, move.date()));
    }
    return new Reading(keys);
  }

  private static ObjectNode event(ObjectNode keys, String key, String symbol, LocalDate date) {
    return keys.withArrayProperty(key)
        .addObject()
        .put("symbol", symbol)
        .put("date", date.toString());
  }

  /** These keys, where the stated ones say nothing else of that key, role or date. */
  public ObjectNode under(JsonNode stated) {
    ObjectNode merged = (ObjectNode) keys.deepCopy();
    stated.properties().forEach(entry -> merged.set(entry.getKey(), entry.getValue().deepCopy()));
    if (merged.get("columns") instanceof ObjectNode columns) {
      keys.path("columns")
          .properties()
          .forEach(role -> columns.putIfAbsent(role.getKey(), role.getValue()));
    }
    for (String key : EVENTS) {
      if (stated.has(key) && merged.get(key) instanceof ArrayNode events) {
        keys.path(key)
            .valueStream()
            .filter(old -> stated.get(key).valueStream().noneMatch(event -> replaces(event, old)))
            .forEach(events::add);
      }
    }
    return merged;
  }

  private static boolean replaces(JsonNode event, JsonNode old) {
    return event.path("date").equals(old.path("date"))
        && (!event.hasNonNull("symbol")
            || Symbols.same(event.get("symbol").asString(""), old.path("symbol").asString("")));
  }
}
