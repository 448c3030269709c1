package glad.eval.outside;

import glad.api.ConfigException;
import glad.api.read.DatedTable;
import glad.api.series.TimeScale;
import glad.eval.keys.Delay;
import glad.eval.keys.JoinKeys;
import glad.runtime.config.Words;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.ToDoubleBiFunction;

/** Reads {@code data.join}. Columns that no arm names are never parsed, so they may hold text. */
public final class JoinReader {

  private final JoinKeys keys;
  private final TableSource source;
  private final List<String> patterns;
  private ToDoubleBiFunction<DatedTable.Row, Integer> cells = DatedTable.Row::number;
  private List<String> offered = List.of();
  private List<String> wanted = List.of();
  private final SortedMap<String, TracksBuilder> folds = new TreeMap<>();

  private JoinReader(JoinKeys keys, TableSource source, List<String> patterns) {
    this.keys = keys;
    this.source = source;
    this.patterns = patterns;
  }

  /**
   * Reads the tables.
   *
   * @param patterns each name or pattern of columns, with the path of an arm that has it
   */
  public static List<JoinedTable> read(
      List<JoinKeys> joins, Map<String, String> patterns, TableContext study) {
    List<JoinedTable> tables = new ArrayList<>();
    List<String> offered = new ArrayList<>();
    Map<String, String> owners = new HashMap<>();
    for (JoinKeys join : joins) {
      String key = "/data/join/" + tables.size();
      JoinReader reader =
          new JoinReader(join, new TableSource(study, join, key), List.copyOf(patterns.keySet()));
      tables.add(reader.read(key));
      offered.addAll(reader.offered);
      for (String column : reader.wanted) {
        String other = owners.put(column, join.path());
        if (other != null) {
          throw new ConfigException(
              key,
              "%s and %s both have a column \"%s\"; give one of them a \"prefix\""
                  .formatted(other, join.path(), column));
        }
      }
    }
    patterns.forEach(
        (pattern, arm) -> {
          if (Patterns.matching(List.of(pattern), offered).isEmpty()) {
            throw new ConfigException(
                arm, "no joined column matches \"" + pattern + "\". " + advice(pattern, offered));
          }
        });
    return tables;
  }

  /** Every column of one table, with a code in the place of each text. */
  static JoinedTable everything(JoinKeys keys, TableContext study) {
    JoinReader reader = new JoinReader(keys, new TableSource(study, keys, "{out}"), List.of("*"));
    reader.cells =
        (row, column) ->
            SymbolColumns.isText(row.text(column))
                ? row.text(column).hashCode()
                : row.number(column);
    return reader.read("{out}");
  }

  /** Reads a later file of a model's table, which must have these columns, in any order. */
  public static JoinedTable again(
      JoinKeys keys, Path file, List<String> columns, TableContext study) {
    String key = "the study's join";
    JoinReader reader = new JoinReader(keys, new TableSource(study, keys, key, file), columns);
    reader.offered = columns;
    reader.wanted = columns;
    return reader.read(key);
  }

  private static String advice(String pattern, List<String> offered) {
    return offered.isEmpty()
        ? "Name its table in data.join; that may be the price file itself."
        : Words.columns(pattern, offered);
  }

  private JoinedTable read(String key) {
    String hash = source.sha256();
    Set<String> sentences = source.open(name -> patterns.contains(prefix() + name), this::add);
    if (folds.isEmpty()) {
      throw source.fault("it has no dated row");
    }
    source.requireUnchanged(hash);
    BarClock clock = source.clock();
    SortedMap<String, Tracks> tracks = new TreeMap<>();
    Set<String> symbols = new HashSet<>();
    folds.forEach(
        (fold, rows) -> {
          // A stated lag says that its user knows what the stamps mean.
          int months = keys.lag() == null ? rows.monthsBegun() : 0;
          sentences.add(timing(rows, months, clock));
          Tracks built =
              source.naming(
                  () ->
                      rows.build(
                          source.study().symbols(),
                          0,
                          stamp -> clock.knownAt(months > 0 ? stamp.ofMonths(months) : stamp)));
          tracks.put(fold, built);
          symbols.addAll(built.symbols());
        });
    return new JoinedTable(
        source.origin(hash, sentences, symbols),
        wanted,
        Delay.of(keys.lag(), key + "/lag"),
        Delay.of(keys.maxAge(), key + "/maxAge"),
        tracks);
  }

  private static String timing(TracksBuilder rows, int months, BarClock clock) {
    if (rows.labelled()) {
      return "A period's value counts once the period has ended.";
    }
    if (months > 0) {
      return "Each stamp begins a %s, so its value counts once that has ended; state a \"lag\" if it is known sooner."
          .formatted(months == 1 ? "month" : months == 3 ? "quarter" : "year");
    }
    if (clock.scale() != TimeScale.DATE) {
      return rows.datesOnly() ? "A value with only a date counts from the end of that date." : "";
    }
    return rows.datesOnly()
        ? ""
        : "A value with a time of day counts from the next date, unless a bar has the very same stamp.";
  }

  private String prefix() {
    return Objects.requireNonNullElse(keys.prefix(), "");
  }

  private void add(DatedTable table) {
    List<String> names = table.columns().stream().map(prefix()::concat).toList();
    int fold =
        table.columns().stream()
            .map(name -> name.toLowerCase(Locale.ROOT))
            .toList()
            .indexOf("fold");
    if (offered.isEmpty()) {
      offered = names.stream().filter(name -> fold < 0 || !name.equals(names.get(fold))).toList();
      // In the table's order, so that one arm's patterns cannot move another's columns.
      wanted =
          offered.stream()
              .filter(Set.copyOf(Patterns.matching(patterns, names))::contains)
              .toList();
    }
    for (String name : wanted) {
      if (Collections.frequency(names, name) != 1) {
        throw source.fault("each of its tables must have exactly one column \"" + name + "\"");
      }
    }
    int[] columns = wanted.stream().mapToInt(names::indexOf).toArray();
    double[] values = new double[columns.length];
    table.scan(
        row -> {
          Arrays.setAll(values, i -> cells.applyAsDouble(row, columns[i]));
          folds
              .computeIfAbsent(
                  TableSource.whole(row, fold), any -> new TracksBuilder(values.length))
              .add(row, values);
        });
    if (folds.size() > 1 && folds.containsKey(Supplied.ANY)) {
      throw source.fault("either each of its tables has a column \"fold\", or none has");
    }
  }
}
