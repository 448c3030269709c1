package glad.data.prices;

import glad.api.ConfigException;
import glad.data.layout.Role;
import glad.data.text.Cells;
import glad.data.text.Remedy;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What a column of cumulative adjustment factors does to prices. Vendors differ on it. */
enum AdjFactor {
  MULTIPLY(1, "the prices are multiplied by it"),
  DIVIDE(-1, "the prices are divided by it"),
  NONE(0, "the prices hold it already");

  /** In squared standard deviations: odds of about 90 to 1. */
  private static final double CLEAR_LEAD = 9;

  /** Smaller changes are a vendor's rounding, and do no harm if they are left. */
  private static final double SMALLEST_CHANGE = 5e-4;

  private static final double SMALLEST_DEVIATION = 1e-3;
  private static final int FEWEST_GAPS = 10;
  private static final double ASSUMED_DEVIATION = 0.02;

  /** From the median size of a normal variable to its standard deviation. */
  private static final double PER_MEDIAN = 1.48;

  private final int power;
  private final String effect;

  AdjFactor(int power, String effect) {
    this.power = power;
    this.effect = effect;
  }

  /** The stated convention, or else the one that closes the gaps where the factor changes. */
  static AdjFactor of(List<Quotes> symbols, @Nullable String stated, Findings findings) {
    if (stated != null) {
      return named(stated);
    }
    double[] misfit = new double[values().length];
    symbols.stream()
        .filter(quotes -> quotes.has(Role.ADJ_FACTOR))
        .forEach(quotes -> addMisfits(quotes, misfit));
    if (Arrays.stream(misfit).sum() == 0) {
      return NONE;
    }
    List<AdjFactor> ranked =
        Arrays.stream(values())
            .sorted(Comparator.comparingDouble(each -> misfit[each.power + 1]))
            .toList();
    double best = misfit[ranked.get(0).power + 1];
    double second = misfit[ranked.get(1).power + 1];
    if (second - best < CLEAR_LEAD || second < 1.5 * best) {
      throw findings.fault(
          ("the prices do not show whether the adjustment factor (such as adj_factor) multiplies"
                  + " or divides them. If it multiplies, %s; otherwise use \"divide\", or \"none\""
                  + " to leave it unapplied.")
              .formatted(Remedy.option("adjFactor", "--adj-factor", "multiply")));
    }
    findings.remark("by the gaps where the adjustment factor changes, " + ranked.get(0).effect);
    return ranked.get(0);
  }

  /** Adds the squared gaps that each convention leaves, in the symbol's usual gaps. */
  private static void addMisfits(Quotes quotes, double[] misfit) {
    double[] gaps = new double[quotes.size];
    double[] changes = new double[quotes.size];
    double factor = quotes.get(Role.ADJ_FACTOR, 0);
    for (int row = 1; row < quotes.size; row++) {
      double open = quotes.get(Role.OPEN, row);
      double first = open > 0 ? open : quotes.get(Role.CLOSE, row);
      gaps[row] = StrictMath.log(first / quotes.get(Role.CLOSE, row - 1));
      double next = quotes.get(Role.ADJ_FACTOR, row);
      if (next > 0) {
        changes[row] = factor > 0 ? StrictMath.log(next / factor) : 0;
        factor = next;
      }
    }
    double[] usual =
        IntStream.range(1, quotes.size)
            .filter(row -> Math.abs(changes[row]) < SMALLEST_CHANGE && Double.isFinite(gaps[row]))
            .mapToDouble(row -> Math.abs(gaps[row]))
            .sorted()
            .toArray();
    double deviation =
        usual.length < FEWEST_GAPS
            ? ASSUMED_DEVIATION
            : Math.max(SMALLEST_DEVIATION, PER_MEDIAN * usual[usual.length / 2]);
    for (int row = 1; row < quotes.size; row++) {
      if (Math.abs(changes[row]) >= SMALLEST_CHANGE && Double.isFinite(gaps[row])) {
        for (AdjFactor each : values()) {
          double left = (gaps[row] + each.power * changes[row]) / deviation;
          misfit[each.power + 1] += left * left;
        }
      }
    }
  }

  private static AdjFactor named(String name) {
    return Arrays.stream(values())
        .filter(each -> each.name().toLowerCase(Locale.ROOT).equals(name))
        .findFirst()
        .orElseThrow(
            () ->
                new ConfigException(
                    "adjFactor", "must be multiply, divide or none, got " + Cells.shown(name)));
  }
}
