package glad.data.prices;

import glad.api.read.ReadOptions;
import glad.data.layout.Role;
import glad.data.text.DecimalMark;
import glad.data.text.Remedy;
import java.time.LocalDate;

/** One row of a symbol, adjusted and repaired. It is refilled for each row, oldest first. */
final class Candle {
  private static final double SMALLEST_PRICE = 1e-100;
  private static final double LARGEST_PRICE = 1e100;

  private final Quotes quotes;
  private final Timeline timeline;
  private final Splits splits;
  private final AdjFactor convention;
  private final Findings findings;
  private final boolean inPanel;

  /** The adjusted close over the close, as last seen; NaN before the first. */
  private double adjustment = Double.NaN;

  private double firstFactor = Double.NaN;
  private double factor = Double.NaN;
  private double statedShares = 1;

  int row = -1;

  /** NaN if the row has none. */
  double open;

  double high;
  double low;
  double close;

  /** NaN if it is unknown. */
  double volume;

  /** Whether the row has an adjusted close of its own. */
  boolean adjusted;

  /** Whether it is the first that has, so that it cannot be joined to the raw rows before it. */
  boolean firstAdjusted;

  /** The rows so far whose high was below their low. */
  int inverted;

  Candle(
      Quotes quotes,
      Timeline timeline,
      Splits splits,
      AdjFactor convention,
      Findings findings,
      boolean inPanel) {
    this.quotes = quotes;
    this.timeline = timeline;
    this.splits = splits;
    this.convention = convention;
    this.findings = findings;
    this.inPanel = inPanel;
  }

  /**
   * Takes the next row, and says whether its prices are positive and of a sane size.
   *
   * @param afterHole whether the row before is too long ago to check a stated split against
   */
  boolean read(int next, boolean afterHole) {
    boolean joined = row >= 0 && !afterHole;
    double closeBefore = close;
    double sharesBefore = statedShares;
    row = next;
    if (splits.anyStated()) {
      statedShares = splits.sharesSince(quotes.symbol, timeline.date(quotes, row));
    }
    double shares = statedShares / factorSinceStart();
    double scale = adjustment() / shares;
    close = quotes.get(Role.CLOSE, row) * scale;
    open = positive(Role.OPEN) * scale;
    high = positive(Role.HIGH) * scale;
    low = positive(Role.LOW) * scale;
    volume = positive(Role.VOLUME) * shares;
    repair();
    if (joined && !firstAdjusted && sharesBefore != statedShares) {
      checkStatedSplit(closeBefore / first(), sharesBefore / statedShares);
    }
    boolean sane = low >= SMALLEST_PRICE && high <= LARGEST_PRICE;
    if (!sane && !inPanel) {
      throw findings.fault(
          quotes.line[row],
          ("the close is %s, but returns need prices above zero and of a sane size. Correct the"
                  + " row, or leave its date out with \"from\" or \"to\".")
              .formatted(quotes.get(Role.CLOSE, row)));
    }
    return sane;
  }

  /** What its prices were multiplied by to meet the adjusted close. */
  double lastAdjustment() {
    return Double.isNaN(adjustment) ? 1 : adjustment;
  }

  /** A flat bar's open is a copy of its close. */
  boolean hasOpen() {
    return open > 0 && high > low;
  }

  /** The first price known. */
  double first() {
    return open > 0 ? open : close;
  }

  /** Whether some hours passed between the row before and this one. */
  boolean isOvernight() {
    return row > 0 && quotes.time[row] - quotes.time[row - 1] >= 4 * Timeline.HOUR;
  }

  /** Fills missing wicks, and widens those that miss the body. */
  private void repair() {
    if (lacks(Role.OPEN, open) || lacks(Role.HIGH, high) || lacks(Role.LOW, low)) {
      findings.count(Findings.Kind.INCOMPLETE, quotes, row);
    }
    if (lacks(Role.VOLUME, volume)) {
      findings.count(Findings.Kind.VOLUME, quotes, row);
    }
    double top = open > close ? open : close;
    double bottom = open < close ? open : close;
    if (high < top || low > bottom) {
      findings.count(Findings.Kind.WICK, quotes, row);
    }
    inverted += high < low ? 1 : 0;
    // Every comparison with a missing price is false.
    top = high > top ? high : top;
    top = low > top ? low : top;
    bottom = high < bottom ? high : bottom;
    low = low < bottom ? low : bottom;
    high = top;
  }

  private double adjustment() {
    double price = quotes.get(Role.ADJ_CLOSE, row);
    double raw = quotes.get(Role.CLOSE, row);
    if (price < 0 && raw > 0) {
      if (!inPanel) {
        throw findings.fault(
            quotes.line[row],
            "the adjusted close is %s, which is no price. To use the raw close, %s."
                .formatted(DecimalMark.plain(price), Remedy.column("adjClose", "none")));
      }
      findings.count(Findings.Kind.NEGATIVE_ADJUSTED, quotes, row);
    }
    adjusted = price > 0;
    firstAdjusted = adjusted && Double.isNaN(adjustment);
    if (adjusted) {
      adjustment = price / Math.abs(raw);
    } else if (!Double.isNaN(adjustment)) {
      findings.count(Findings.Kind.FACTOR, quotes, row);
    }
    return lastAdjustment();
  }

  /** Relative to the first factor, so that later rows change no earlier price. */
  private double factorSinceStart() {
    if (convention == AdjFactor.NONE) {
      return 1;
    }
    double given = quotes.get(Role.ADJ_FACTOR, row);
    if (given > 0) {
      firstFactor = Double.isNaN(firstFactor) ? given : firstFactor;
      factor = given / firstFactor;
    } else if (!Double.isNaN(factor)) {
      findings.count(Findings.Kind.FACTOR, quotes, row);
    }
    return Double.isNaN(factor) ? 1 : convention == AdjFactor.MULTIPLY ? factor : 1 / factor;
  }

  /** Refuses one of the {@link ReadOptions#splits} that opens a gap instead of closing one. */
  private void checkStatedSplit(double gap, double ratio) {
    double after = Math.abs(StrictMath.log(gap));
    if (after > 0.2 && after > Math.abs(StrictMath.log(gap * ratio))) {
      throw findings.fault(
          quotes.line[row],
          ("\"splits\" states a ratio of %s for %s on %s, but the prices show no such split or are"
                  + " adjusted already. Check its symbol, date and ratio (new shares for each old one).")
              .formatted(
                  DecimalMark.plain(ratio),
                  quotes.symbol,
                  LocalDate.ofEpochDay(timeline.date(quotes, row))));
    }
  }

  private double positive(Role role) {
    double value = quotes.get(role, row);
    return value > 0 ? value : Double.NaN;
  }

  private boolean lacks(Role role, double value) {
    return Double.isNaN(value) && quotes.has(role);
  }
}
