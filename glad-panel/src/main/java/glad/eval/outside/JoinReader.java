package glad.eval.outside;

import glad.api.ConfigException;
import glad.api.read.DatedTable;
import glad.api.series.TimeScale;
import glad.eval.keys.Delay;
import glad.eval.keys.JoinKeys;
import glad.runtime.config.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads {@code data.join}. Columns that no arm names are never parsed, so they may hold text. */
public final class JoinReader {
  private static final int NAMES_SHOWN = 30;

  private final JoinKeys keys;
  private final TableSource source;
  private final List<String> patterns;
  private List<String> offered = List.of();
  private List<String> wanted = List.of();
  private @Nullable TracksBuilder rows;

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

  private static String advice(String pattern, List<String> offered) {
    if (offered.isEmpty()) {
      return "Name its table in data.join; that may be the price file itself.";
    }
    return Words.choices(
        pattern,
        offered.size() > NAMES_SHOWN ? "first columns" : "columns",
        offered.subList(0, Math.min(NAMES_SHOWN, offered.size())));
  }

  private JoinedTable read(String key) {
    String hash = source.sha256();
    source.open(this::add);
    TracksBuilder read = rows;
    if (read == null || read.isEmpty()) {
      throw source.fault("it has no dated row");
    }
    source.requireUnchanged(hash);
    BarClock clock = source.clock();
    boolean daily = clock.scale() == TimeScale.DATE;
    String remark =
        daily == read.datesOnly()
            ? ""
            : daily
                ? "A value with a time of day counts from the next date, since a daily bar's closing time is unknown."
                : "A value with only a date counts from the end of that date.";
    return new JoinedTable(
        new TableOrigin(keys.path(), hash, source.reading(), remark),
        wanted,
        Delay.of(keys.lag(), key + "/lag"),
        Delay.of(keys.maxAge(), key + "/maxAge"),
        source.naming(() -> read.build(clock::knownAt)));
  }

  private void add(DatedTable table) {
    String prefix = Objects.requireNonNullElse(keys.prefix(), "");
    List<String> names = table.columns().stream().map(prefix::concat).toList();
    if (rows == null) {
      offered = names;
      // In the table's order, so that one arm's patterns cannot move another's columns.
      wanted =
          names.stream().filter(Set.copyOf(Patterns.matching(patterns, names))::contains).toList();
      rows = new TracksBuilder(wanted.size());
    }
    for (String name : wanted) {
      if (Collections.frequency(names, name) != 1) {
        throw source.fault("each of its tables must have exactly one column \"" + name + "\"");
      }
    }
    int[] columns = wanted.stream().mapToInt(names::indexOf).toArray();
    double[] values = new double[columns.length];
    TracksBuilder builder = rows;
    table.scan(
        row -> {
          Arrays.setAll(values, i -> row.number(columns[i]));
          builder.add(row, values);
        });
  }
}
