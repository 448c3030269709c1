package glad.data.prices;

import glad.api.ConfigException;
import glad.api.read.ReadOptions;
import glad.api.read.ReadOptions.Split;
import glad.api.series.Symbols;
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
  private static final int MOST_SHOWN = 50;

  /**
   * A gap the size of a split.
   *
   * @param gap the price before over the price after
   */
  private record Suspect(String symbol, LocalDate date, String place, double gap) {
    double ratio() {
      if (Moves.size(gap, 1) < Moves.LARGE) {
        return gap > 1 ? Moves.THREE_FOR_TWO : 1 / Moves.THREE_FOR_TWO;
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

  boolean anyStated() {
    return !options.splits().isEmpty();
  }

  /** Whether the user has declared a move real on this day, or since the bar before. */
  boolean isReal(String symbol, long dayBefore, long day) {
    return options.realMoves().stream()
        .filter(move -> applies(move.symbol(), symbol))
        .map(move -> move.date().toEpochDay())
        .anyMatch(stated -> stated == day || (stated > dayBefore && stated < day));
  }

  void suspect(String symbol, long day, String place, double gap) {
    suspects.add(new Suspect(symbol, LocalDate.ofEpochDay(day), place, gap));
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
              "suspected split: %s moves by %+.1f%% into %s (%s)",
              each.symbol(),
              100 * (1 / each.gap() - 1),
              each.date(),
              each.place()));
    }
    if (suspects.size() > MOST_SHOWN) {
      lines.add("and " + (suspects.size() - MOST_SHOWN) + " more");
    }
    lines.add("For a split, check the ratio (new shares for each old one) and add under \"data\":");
    lines.add(json("splits", each -> ", \"ratio\": " + DecimalMark.plain(each.ratio())));
    lines.add("For a real move, add instead:");
    lines.add(json("realMoves", each -> ""));
    lines.add("For an error, correct the row, or leave its date out with \"from\" or \"to\".");
    lines.add("If these numbers are no prices, forecast them with the target \"series\".");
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
    return stated == null || Symbols.same(stated, symbol);
  }
}
