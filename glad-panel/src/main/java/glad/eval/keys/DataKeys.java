package glad.eval.keys;

import glad.api.ConfigException;
import glad.api.Setting;
import glad.api.read.ReadOptions;
import glad.runtime.config.Keys;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** A study's {@code data}: prices, one set of labelled cases, or folders of sets. */
public record DataKeys(
    @Setting(value = "[]", doc = "Price files, or folders of them.") @Shorthand List<String> path,
    @Setting(value = "null", doc = "The first date to keep.") @Nullable LocalDate from,
    @Setting(value = "null", doc = "The last date to keep.") @Nullable LocalDate to,
    @Setting(value = "[]", doc = "Numeric columns to use as extra channels.") List<String> channels,
    @Setting(value = "{}", doc = "The header or position, from 1, of each role's column.")
        @Shape(DataKeys.ROLES)
        JsonNode columns,
    @Setting(value = "null", doc = "A pattern such as dd/MM/yyyy.") @Nullable String dateFormat,
    @Setting(value = "null", doc = "The zone of times that state none.") @Nullable String timeZone,
    @Setting(value = "null", doc = "The character set, if not UTF-8.") @Nullable String encoding,
    @Setting(value = "null", doc = "The decimal mark.") @Shape("{'enum': ['.', ',']}")
        @Nullable String decimal,
    @Setting(value = "[]", doc = "Splits that prices are not adjusted for.") List<Shares> splits,
    @Setting(value = "[]", doc = "Moves that look like splits or errors and are not.")
        List<Move> realMoves,
    @Setting(value = "null", doc = "What a year of two digits counts in.")
        @Shape("{'enum': ['gregorian', 'roc', 'buddhist']}")
        @Nullable String calendar,
    @Setting(value = "null", doc = "What a column such as adj_factor does to prices.")
        @Shape("{'enum': ['multiply', 'divide', 'none']}")
        @Nullable String adjFactor,
    @Setting(
            value = "true",
            doc = "Whether halts, live rows and impossible moves are kept out of the bars.")
        boolean screen,
    @Setting(value = "[]", doc = "Tables of your own columns, for the arms that name them.")
        List<JoinKeys> join,
    @Setting(value = "null", doc = "A file of labelled training cases.") @Nullable String train,
    @Setting(value = "null", doc = "A file of labelled test cases.") @Nullable String test,
    @Setting(value = "[]", doc = "Folders of X_TRAIN and X_TEST files.") List<String> sets,
    @Setting(value = "[]", doc = "The sets to use; all by default.") List<String> only,
    @Setting(value = "null", doc = "By default the file's name picks it.")
        @Shape("{'$ref': '#/$defs/reader'}")
        @Nullable JsonNode reader)
    implements Keys {
  static final String ROLES =
      "{'type': 'object', 'additionalProperties': {'type': ['string', 'integer']}}";

  /** A split of a company's shares. */
  public record Shares(
      @Setting(value = "null", doc = "Every symbol by default.") @Nullable String symbol,
      @Setting(doc = "The first date at the new price.") LocalDate date,
      @Setting(min = 1e-4, max = 1e4, doc = "New shares for each old one.") double ratio) {}

  /** A real move. */
  public record Move(
      @Setting(value = "null", doc = "Every symbol by default.") @Nullable String symbol,
      @Setting(doc = "The first date after the gap.") @Shorthand LocalDate date) {}

  /**
   * How to read prices.
   *
   * @param labels the text columns that the target needs
   * @param sealed the first date that must not be read
   */
  ReadOptions options(List<String> labels, @Nullable LocalDate sealed) {
    if (from != null && to != null && to.isBefore(from)) {
      throw new ConfigException("/data/to", to + " is before \"from\", " + from);
    }
    if (from != null && sealed != null && !from.isBefore(sealed)) {
      throw new ConfigException(
          "/split/reserve", sealed + " leaves nothing after \"from\", " + from);
    }
    for (String channel : channels) {
      if (labels.stream().anyMatch(channel::equalsIgnoreCase)) {
        throw new ConfigException(
            "/data/channels",
            "\"" + channel + "\" is the target's own column, so it holds the answer");
      }
    }
    return new ReadOptions(
        roles(columns, "/data/columns"),
        dateFormat,
        timeZone,
        encoding,
        decimal == null ? null : Keys.oneOf(decimal, List.of(".", ","), "/data/decimal"),
        from,
        sealed == null || (to != null && to.isBefore(sealed)) ? to : sealed.minusDays(1),
        channels.stream().distinct().toList(),
        labels,
        splits.stream().map(it -> new ReadOptions.Split(it.symbol, it.date, it.ratio)).toList(),
        realMoves.stream().map(it -> new ReadOptions.RealMove(it.symbol, it.date)).toList(),
        calendar == null
            ? null
            : Keys.oneOf(calendar, List.of("gregorian", "roc", "buddhist"), "/data/calendar"),
        adjFactor == null
            ? null
            : Keys.oneOf(adjFactor, List.of("multiply", "divide", "none"), "/data/adjFactor"),
        screen,
        false);
  }

  static Map<String, String> roles(JsonNode columns, String key) {
    Map<String, String> roles = new TreeMap<>();
    for (String role : columns.propertyNames()) {
      JsonNode column = columns.get(role);
      boolean position = column.isNumber() && column.canConvertToInt() && column.asInt() > 0;
      roles.put(role, position ? "" + column.asInt() : column.stringValueOpt().orElse(""));
    }
    if (!columns.isObject() || roles.values().stream().anyMatch(String::isBlank)) {
      throw new ConfigException(
          key,
          "must give each role a header or a position, such as {\"date\": 1, \"close\": \"Last\"}");
    }
    return roles;
  }
}
