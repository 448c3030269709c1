package glad.eval.data;

import glad.api.InputException;
import glad.api.read.DatedTable;
import glad.api.read.Finding;
import glad.api.read.ReadOptions;
import glad.api.series.Bars;
import glad.api.series.TimeScale;
import glad.eval.keys.DataSource;
import glad.runtime.config.Words;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Gathers columns of dated tables into bars without prices. No rule for prices touches them. */
final class SeriesTables {
  /** A column with no number in so many rows, but with text, holds no series. */
  private static final int PROBED_ROWS = 1000;

  private final DataSource.SeriesFiles source;
  private final ReadOptions options;
  private final long mostValues;
  private final @Nullable ZoneId zone;
  private final SortedMap<String, SeriesRows> bySymbol = new TreeMap<>();
  private final Set<String> notes = new LinkedHashSet<>();
  private List<String> names = List.of();
  private long values;

  SeriesTables(DataSource.SeriesFiles source, ReadBudget room) {
    this.source = source;
    options = source.prices().options();
    // Each value is held as a row's, then as a column's, and then in its stretch.
    mostValues = room.heap() / (6 * Double.BYTES);
    zone = TimeScale.zone(options.timeZone(), "/data/timeZone");
  }

  /** Takes one table of a file. If it has no symbols, the file's name is its symbol. */
  void add(PriceInput file, DatedTable table) {
    if (names.isEmpty()) {
      names = source.columns().isEmpty() ? numeric(file, table) : named(file, table);
    }
    int[] columns = names.stream().mapToInt(name -> find(file, table, name)).toArray();
    table.scan(
        row -> {
          if (isKept(row)) {
            values += columns.length + SeriesRows.OVERHEAD;
            if (values > mostValues) {
              throw row.fault(
                  "the series do not fit in Java's heap. Name fewer \"columns\" or dates, or raise it, as in GLAD_JAVA_OPTS=-Xmx16g.");
            }
            bySymbol
                .computeIfAbsent(
                    row.symbol().isEmpty() ? file.stem() : row.symbol(),
                    symbol -> new SeriesRows(symbol, zone))
                .add(row, Arrays.stream(columns).mapToDouble(row::number).toArray());
          }
        });
    table.notes().forEach(note -> notes.add(file.name() + ": " + note));
  }

  /** Rows outside the dates are never parsed, so a sealed period decides nothing. */
  private boolean isKept(DatedTable.Row row) {
    LocalDate date = row.time().toLocalDate();
    return (options.from() == null || !date.isBefore(options.from()))
        && (options.to() == null || !date.isAfter(options.to()));
  }

  private List<String> named(PriceInput file, DatedTable table) {
    return source.columns().stream()
        .map(name -> table.columns().get(find(file, table, name)))
        .distinct()
        .toList();
  }

  /** The header that is spelled just so, or else the only one that differs in case. */
  private static int find(PriceInput file, DatedTable table, String name) {
    List<String> offered = table.columns();
    Predicate<String> matches = offered.contains(name) ? name::equals : name::equalsIgnoreCase;
    int[] found =
        IntStream.range(0, offered.size()).filter(i -> matches.test(offered.get(i))).toArray();
    if (found.length == 1) {
      return found[0];
    }
    throw new InputException(
        found.length > 1
            ? "%s has %d columns called \"%s\"; rename them"
                .formatted(file.path(), found.length, name)
            : "%s has no column \"%s\". %s"
                .formatted(file.path(), name, Words.columns(name, offered)));
  }

  /** Every column but those of text. */
  private List<String> numeric(PriceInput file, DatedTable table) {
    List<String> offered = table.columns();
    BitSet numbers = new BitSet();
    BitSet texts = new BitSet();
    int[] probed = {0};
    table.anyRow(
        row -> {
          if (!isKept(row)) {
            return false;
          }
          for (int i = numbers.nextClearBit(0);
              i < offered.size();
              i = numbers.nextClearBit(i + 1)) {
            try {
              numbers.set(i, !Double.isNaN(row.number(i)));
            } catch (InputException text) {
              texts.set(i);
            }
          }
          return ++probed[0] == PROBED_ROWS;
        });
    texts.andNot(numbers);
    if (texts.cardinality() == offered.size()) {
      throw new InputException(file.path() + " has no column of numbers to forecast");
    }
    noteLeftOut("hold text", texts.stream().mapToObj(offered::get).toList());
    return IntStream.range(0, offered.size())
        .filter(i -> !texts.get(i))
        .mapToObj(offered::get)
        .toList();
  }

  private void noteLeftOut(String why, List<String> columns) {
    if (!columns.isEmpty()) {
      notes.add("Columns that %s are not forecast: %s.".formatted(why, String.join(", ", columns)));
    }
  }

  Dataset dataset() {
    Path first = source.prices().paths().get(0);
    Map<String, Integer> kept = new LinkedHashMap<>();
    List<String> empty = new ArrayList<>();
    for (int i = 0; i < names.size(); i++) {
      int column = i;
      if (bySymbol.values().stream().anyMatch(rows -> rows.knows(column))) {
        kept.put(names.get(i), i);
      } else {
        empty.add(names.get(i));
      }
    }
    if (kept.isEmpty() || (!empty.isEmpty() && !source.columns().isEmpty())) {
      throw new InputException(
          "%s has no value%s%s"
              .formatted(
                  first,
                  empty.isEmpty() ? "" : " of " + String.join(", ", empty),
                  options.from() == null && options.to() == null
                      ? ""
                      : " within the study's dates"));
    }
    noteLeftOut("are empty", empty);
    boolean daily = bySymbol.values().stream().allMatch(SeriesRows::holdsDatesOnly);
    List<Finding> findings = new ArrayList<>();
    List<Bars> stretches =
        bySymbol.values().stream()
            .flatMap(rows -> rows.stretches(kept, daily, findings::add).stream())
            .toList();
    if (stretches.stream().map(Bars::scale).distinct().count() > 1) {
      throw new InputException(
          first + ": some times have a zone and some do not; give \"data\" a \"timeZone\"");
    }
    notes.addAll(
        bySymbol.size() == 1 && findings.size() <= SeriesRows.KINDS
            ? findings.stream().map(it -> it.symbol() + ": " + it.detail()).toList()
            : new QualityLines(findings).brief());
    return new Dataset(stretches, List.of(), List.copyOf(notes), findings);
  }
}
