package glad.data.prices;

import glad.api.InputException;
import glad.api.read.Table;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** What reading one file left out or changed, and the wording of its faults. */
final class Findings {
  private static final int PLACES_SHOWN = 5;

  /** The things that are counted. */
  enum Kind {
    TEXT("rows without a date, skipped"),
    NULL("rows without a close, dropped"),
    DUPLICATE("exact duplicates, dropped"),
    INCOMPLETE("bars with a zero or missing open, high or low, repaired"),
    WICK("bars whose high and low did not cover the body, widened"),
    VOLUME("bars with a zero, negative or missing volume, which is taken as unknown"),
    NOT_YET_ADJUSTED("symbols whose adjusted close begins late, and starts a new stretch"),
    FACTOR("bars without an adjusted close, given the factor of the bar before"),
    HOLE("long holes, which no window or label crosses");

    private final String text;

    Kind(String text) {
      this.text = text;
    }
  }

  private final Table table;
  private final Map<Kind, Count> counts = new EnumMap<>(Kind.class);
  private final List<String> remarks = new ArrayList<>();

  Findings(Table table) {
    this.table = table;
  }

  void count(Kind kind, long line) {
    Count count = counts.computeIfAbsent(kind, unused -> new Count());
    count.total++;
    if (count.first.size() < PLACES_SHOWN || line < count.first.last()) {
      count.first.add(line);
      if (count.first.size() > PLACES_SHOWN) {
        count.first.pollLast();
      }
    }
  }

  void remark(String sentence) {
    if (!remarks.contains(sentence)) {
      remarks.add(sentence);
    }
  }

  List<String> sentences() {
    List<String> sentences = new ArrayList<>(remarks);
    counts.forEach(
        (kind, count) ->
            sentences.add(
                "%s: %s (%s%s %s%s)"
                    .formatted(
                        kind.text,
                        count.total,
                        table.rowWord(),
                        count.first.size() > 1 ? "s" : "",
                        count.first.stream().map(String::valueOf).collect(Collectors.joining(", ")),
                        count.total > PLACES_SHOWN ? ", ..." : "")));
    return sentences;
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

  private static final class Count {
    final TreeSet<Long> first = new TreeSet<>();
    int total;
  }
}
