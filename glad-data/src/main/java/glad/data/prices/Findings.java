package glad.data.prices;

import glad.api.InputException;
import glad.api.read.Finding;
import glad.api.read.Finding.Action;
import glad.api.read.Table;
import glad.api.series.TimeScale;
import glad.data.file.FileNames;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** What reading one file left out or changed, and the wording of its faults. */
final class Findings {
  private static final long NO_TIME = Long.MAX_VALUE;

  /** The routine things, which are counted and not listed. */
  enum Kind {
    TEXT("no-date", Action.DROPPED, "rows without a date, skipped"),
    NULL("no-close", Action.DROPPED, "rows without a close, dropped"),
    SERIES("other-series", Action.DROPPED, "rows of a series other than the shares', left out"),
    DUPLICATE("duplicate", Action.DROPPED, "exact duplicates, dropped"),
    LIVE("live-row", Action.DROPPED, "last rows that lie inside the bar before, dropped"),
    HALT("halt", Action.DROPPED, "carried-forward bars of halts, dropped"),
    INCOMPLETE(
        "incomplete", Action.REPAIRED, "bars with a zero or missing open, high or low, repaired"),
    WICK("short-wick", Action.REPAIRED, "bars whose high and low did not cover the body, widened"),
    VOLUME(
        "no-volume",
        Action.KEPT,
        "bars with a zero, negative or missing volume, which is taken as unknown"),
    NEGATIVE_ADJUSTED(
        "negative-adjusted-close", Action.REPAIRED, "negative adjusted closes, taken as missing"),
    FACTOR(
        "no-adjustment",
        Action.REPAIRED,
        "bars without an adjustment, given the factor of the bar before"),
    HOLE("hole", Action.RESTARTED, "long holes, which no window or label crosses");

    private final String label;
    private final Action action;
    private final String text;

    Kind(String label, Action action, String text) {
      this.label = label;
      this.action = action;
      this.text = text;
    }
  }

  private final Table table;
  private final Map<String, Map<Kind, Count>> bySymbol = new HashMap<>();
  private final List<String> remarks = new ArrayList<>();
  private final List<Finding> events = new ArrayList<>();

  Findings(Table table) {
    this.table = table;
  }

  /** The name of a symbol that the file does not name. */
  String stem() {
    return FileNames.stem(table.file());
  }

  /** Counts a row that has no place on the timeline. */
  void count(Kind kind, String symbol, long line) {
    count(kind, symbol, line, NO_TIME);
  }

  /** Counts an arranged row. */
  void count(Kind kind, Quotes quotes, int row) {
    count(kind, quotes.symbol, quotes.line[row], quotes.time[row]);
  }

  private void count(Kind kind, String symbol, long line, long time) {
    Count count =
        bySymbol
            .computeIfAbsent(symbol, unused -> new EnumMap<>(Kind.class))
            .computeIfAbsent(kind, unused -> new Count());
    count.lines.add(line);
    count.firstTime = Math.min(count.firstTime, time);
  }

  /** Records something that is named by its date. */
  void add(Finding event) {
    events.add(event);
  }

  void remark(String sentence) {
    if (!remarks.contains(sentence)) {
      remarks.add(sentence);
    }
  }

  /** The remarks, one sentence per routine kind, and the gravest events. */
  List<String> sentences(int mostEvents) {
    Map<Kind, LineRuns> totals = new EnumMap<>(Kind.class);
    for (Map<Kind, Count> counts : bySymbol.values()) {
      counts.forEach(
          (kind, count) ->
              totals.computeIfAbsent(kind, none -> new LineRuns()).addAll(count.lines));
    }
    List<String> sentences = new ArrayList<>(remarks);
    totals.forEach((kind, lines) -> sentences.add(sentence(kind, lines)));
    events.stream()
        .sorted(Comparator.comparing(Finding::action).reversed())
        .limit(mostEvents)
        .map(Findings::sentence)
        .forEach(sentences::add);
    if (events.size() > mostEvents) {
      sentences.add("and " + (events.size() - mostEvents) + " more such findings");
    }
    return sentences;
  }

  boolean anyEvent() {
    return !events.isEmpty();
  }

  /** Everything, by symbol and then by time. */
  List<Finding> all(TimeScale scale) {
    List<Finding> all =
        remarks.stream()
            .map(remark -> Finding.note(stem(), remark))
            .collect(Collectors.toCollection(ArrayList::new));
    bySymbol.forEach(
        (symbol, counts) ->
            counts.forEach(
                (kind, count) ->
                    all.add(
                        new Finding(
                            symbol,
                            count.firstTime == NO_TIME ? "" : scale.format(count.firstTime),
                            kind.label,
                            kind.action,
                            count.lines.total(),
                            sentence(kind, count.lines)))));
    all.addAll(events);
    all.sort(Comparator.comparing(Finding::symbol).thenComparing(Finding::time));
    return all;
  }

  String place(long line) {
    return table.rowWord() + " " + line;
  }

  InputException fault(String problem) {
    return new InputException(table.file() + ": " + problem);
  }

  InputException fault(long line, String problem) {
    return new InputException(table.file() + ", " + place(line) + ": " + problem);
  }

  static String leftOut(Finding symbol) {
    return symbol.symbol() + " is left out: " + symbol.detail();
  }

  private static String sentence(Finding event) {
    return event.action() == Action.LEFT_OUT
        ? leftOut(event)
        : (event.kind().equals(BadRows.KIND) ? "bad row, dropped: " : "") + event.detail();
  }

  private String sentence(Kind kind, LineRuns lines) {
    return kind.text + ": " + lines.total() + " (" + lines.inWords(table.rowWord()) + ")";
  }

  private static final class Count {
    final LineRuns lines = new LineRuns();
    long firstTime = NO_TIME;
  }
}
