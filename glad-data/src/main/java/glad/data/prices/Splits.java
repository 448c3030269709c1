package glad.data.prices;

import glad.api.ConfigException;
import glad.api.read.ReadOptions;
import glad.api.read.ReadOptions.Split;
import glad.data.text.DecimalMark;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The splits that a user has stated, and the gaps that look like unstated ones. */
final class Splits {
  /** A 2-for-1 split on a day when the price also moved by a tenth. */
  private static final double SMALLEST_GAP = 1.8;

  private static final double THREE_FOR_TWO = 1.5;

  /** Without opens the gap holds a whole bar's move, so it must be far beyond the usual ones. */
  private static final double UNUSUAL = 6;

  private static final int USUAL_BARS = 20;
  private static final int MOST_SHOWN = 50;

  /**
   * A gap the size of a split.
   *
   * @param gap the price before over the price after
   */
  private record Suspect(String symbol, LocalDate date, String place, double gap) {
    double ratio() {
      if (gap > 1 && gap < SMALLEST_GAP) {
        return THREE_FOR_TWO;
      }
      return gap > 1 ? Math.rint(gap) : 1 / Math.rint(1 / gap);
    }

    String json() {
      String escaped = symbol.replace("\\", "\\\\").replace("\"", "\\\"");
      return "{\"symbol\": \"%s\", \"date\": \"%s\"".formatted(escaped, date);
    }
  }

  private final ReadOptions options;
  private final List<Suspect> suspects = new ArrayList<>();

  Splits(ReadOptions options) {
    this.options = options;
    for (Split split : options.splits()) {
      if (!(split.ratio() >= 1e-6 && split.ratio() <= 1e6)) {
        throw new ConfigException(
            "splits",
            "the ratio on %s must be the new shares for each old one, such as 2 or 0.1; got %s"
                .formatted(split.date(), split.ratio()));
      }
    }
  }

  /** The shares that one share of this day has become through the stated splits. */
  double sharesSince(String symbol, long day) {
    double shares = 1;
    for (Split split : options.splits()) {
      if (applies(split.symbol(), symbol) && day < split.date().toEpochDay()) {
        shares *= split.ratio();
      }
    }
    return shares;
  }

  /**
   * Whether the gap into a bar has the size of a split.
   *
   * @param gap the previous close over this bar's open, or over its close if it has no open
   */
  static boolean looksLikeOne(double gap, boolean hasOpen, double[] close, int bar) {
    boolean sized =
        Math.max(gap, 1 / gap) >= SMALLEST_GAP
            || Math.abs(gap / THREE_FOR_TWO - 1) <= (hasOpen ? 0.04 : 0.02);
    if (!sized || hasOpen) {
      return sized;
    }
    int first = Math.max(1, bar - USUAL_BARS);
    double moves = 0;
    for (int i = first; i < bar; i++) {
      // Capped, so that one earlier split does not hide the next.
      moves += Math.min(0.2, Math.abs(StrictMath.log(close[i] / close[i - 1])));
    }
    return Math.abs(StrictMath.log(gap)) > UNUSUAL * moves / Math.max(5, bar - first);
  }

  /** Records a gap, unless the user has declared the move real. */
  void suspect(String symbol, long dayBefore, long day, String place, double gap) {
    boolean real =
        options.realMoves().stream()
            .filter(move -> applies(move.symbol(), symbol))
            .map(move -> move.date().toEpochDay())
            .anyMatch(stated -> stated == day || (stated > dayBefore && stated < day));
    if (!real) {
      suspects.add(new Suspect(symbol, LocalDate.ofEpochDay(day), place, gap));
    }
  }

  boolean anySuspected() {
    return !suspects.isEmpty();
  }

  /** The suspects, and the lines that settle them. */
  List<String> report() {
    List<String> lines = new ArrayList<>();
    for (Suspect each : suspects.subList(0, Math.min(MOST_SHOWN, suspects.size()))) {
      lines.add(
          String.format(
              Locale.ROOT,
              "suspected split: %s moves by %+.1f%% overnight into %s (%s)",
              each.symbol(),
              100 * (1 / each.gap() - 1),
              each.date(),
              each.place()));
    }
    if (suspects.size() > MOST_SHOWN) {
      lines.add("and " + (suspects.size() - MOST_SHOWN) + " more; prefer a file with Adj Close");
    }
    lines.add("For a split, check the ratio (new shares for each old one) and add under \"data\":");
    lines.add(json("splits", each -> ", \"ratio\": " + DecimalMark.plain(each.ratio())));
    lines.add("For a real move, add instead:");
    lines.add(json("realMoves", each -> ""));
    lines.add("Without a study file: --split [SYMBOL:]DATE=RATIO or --real-move [SYMBOL:]DATE.");
    return lines;
  }

  private String json(String key, Function<Suspect, String> more) {
    return suspects.stream()
        .limit(MOST_SHOWN)
        .map(each -> each.json() + more.apply(each) + "}")
        .collect(Collectors.joining(", ", "  \"" + key + "\": [", "]"));
  }

  private static boolean applies(@Nullable String stated, String symbol) {
    return stated == null || stated.equals(symbol);
  }
}
