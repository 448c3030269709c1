package glad.data.prices;

import glad.api.InputException;
import glad.api.read.Finding;
import java.util.ArrayList;
import java.util.List;

/** The rows of one symbol that cannot be read. In a panel each costs only itself. */
final class BadRows {
  static final String KIND = "bad-row";

  private static final int MOST_NAMED = 20;

  /** With more than one row in this many, the fault is the table's, such as a wrong column. */
  private static final int RARE = 5;

  private final String symbol;
  private final List<Finding> named = new ArrayList<>();
  private int count;
  private String first = "";

  BadRows(String symbol) {
    this.symbol = symbol;
  }

  /**
   * Takes a fault.
   *
   * @param time of its rows, or empty if that cannot be read
   */
  void add(InputException fault, String time, int rows) {
    String refusal = String.valueOf(fault.getMessage());
    first = count == 0 ? refusal : first;
    count += rows;
    if (named.size() < MOST_NAMED) {
      named.add(new Finding(symbol, time, KIND, Finding.Action.DROPPED, rows, refusal));
    }
  }

  /** Whether they are too many to be accidents, beside this many good rows. */
  private boolean areCommon(long good) {
    return count > 0 && (good == 0 || (count > 2 && (RARE - 1L) * count > good));
  }

  /** Whether they are so common that reading on would only find more. */
  boolean areHopeless(long good) {
    return count > 1000 && count > good;
  }

  /** Records them as dropped, or throws the first if they stand in a file alone or are common. */
  void settle(long good, boolean inPanel, Findings findings) {
    if (count > 0 && (!inPanel || areCommon(good))) {
      throw new InputException(first);
    }
    named.forEach(findings::add);
    int more = count - named.stream().mapToInt(Finding::bars).sum();
    if (more > 0) {
      findings.add(
          new Finding(
              symbol,
              "",
              KIND,
              Finding.Action.DROPPED,
              more,
              "%s has %d more rows that cannot be read".formatted(symbol, more)));
    }
  }
}
