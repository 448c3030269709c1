package glad.data.prices;

import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;

/** A count of rows, with the first few runs of their line numbers. */
final class LineRuns {
  private static final int RUNS_SHOWN = 5;

  /** From each run's first line to its last. */
  private final TreeMap<Long, Long> runs = new TreeMap<>();

  private int total;
  private boolean more;

  void add(long line) {
    total++;
    join(line, line);
  }

  void addAll(LineRuns other) {
    total += other.total;
    other.runs.forEach(this::join);
    more |= other.more;
  }

  int total() {
    return total;
  }

  /** Such as {@code lines 4, 10-12, ...}. */
  String inWords(String rowWord) {
    boolean one = runs.size() == 1 && runs.containsValue(runs.firstKey());
    StringJoiner words = new StringJoiner(", ", rowWord + (one ? " " : "s "), more ? ", ..." : "");
    runs.forEach((from, to) -> words.add(from.equals(to) ? from.toString() : from + "-" + to));
    return words.toString();
  }

  private void join(long from, long to) {
    if (more && runs.size() == RUNS_SHOWN && from > runs.lastEntry().getValue() + 1) {
      return;
    }
    Map.Entry<Long, Long> touching = runs.floorEntry(to + 1);
    while (touching != null && touching.getValue() >= from - 1) {
      from = Math.min(from, touching.getKey());
      to = Math.max(to, touching.getValue());
      runs.remove(touching.getKey());
      touching = runs.floorEntry(to + 1);
    }
    runs.put(from, to);
    if (runs.size() > RUNS_SHOWN) {
      runs.pollLastEntry();
      more = true;
    }
  }
}
