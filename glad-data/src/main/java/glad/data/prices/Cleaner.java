package glad.data.prices;

import glad.api.read.Finding;
import glad.api.read.Finding.Action;
import glad.api.read.ReadOptions;
import glad.api.series.Bars;
import glad.api.series.Holes;
import glad.data.layout.Role;
import glad.data.text.DecimalMark;
import glad.data.text.Remedy;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Turns one symbol's arranged rows into stretches of bars, in one pass. Whether a row becomes a
 * bar, and which stretch it joins, depends on that row and earlier ones alone.
 *
 * <p>So a bar after an impossible move is dropped before anyone knows whether the move will last.
 * If the price comes back within a few bars the stretch goes on, and if not a new one begins.
 */
final class Cleaner {
  private static final int MOST_DOUBTED = 5;

  /** The carried-forward rows after which a bar counts as a reopening. */
  private static final int LONG_HALT = 5;

  private static final MathContext DIGITS_SHOWN = new MathContext(6);

  /**
   * An impossible move that has not yet come back or stayed.
   *
   * @param gapped whether the bar opened at the new price, as after a split
   * @param size as a factor of at least 1
   */
  private record Jump(int row, double from, double to, boolean gapped, double size) {}

  private final Quotes quotes;
  private final Timeline timeline;
  private final Splits splits;
  private final ReadOptions options;
  private final Findings findings;
  private final Candle candle;
  private final History history;
  private final Moves moves;
  private final int[] rows;
  private @Nullable Jump jump;
  private int doubted;

  Cleaner(
      Quotes quotes,
      Candle candle,
      Timeline timeline,
      Splits splits,
      ReadOptions options,
      Findings findings) {
    this.quotes = quotes;
    this.candle = candle;
    this.timeline = timeline;
    this.splits = splits;
    this.options = options;
    this.findings = findings;
    BitSet carried = options.screen() ? Halts.find(quotes, timeline.scale()) : new BitSet();
    rows = new int[quotes.size - carried.cardinality()];
    for (int row = 0, next = 0; row < quotes.size; row++) {
      if (carried.get(row)) {
        findings.count(Findings.Kind.HALT, quotes, row);
      } else {
        rows[next++] = row;
      }
    }
    history = new History(rows.length);
    moves = new Moves(history);
  }

  List<Bars> stretches() {
    BitSet holes = Holes.find(Quotes.pick(quotes.time, rows), rows.length, timeline.scale());
    for (int i = 0; i < rows.length; i++) {
      take(rows[i], holes.get(i), i > 0 && rows[i] - rows[i - 1] > LONG_HALT);
    }
    endStretch();
    if (candle.inverted > 2 && 2 * candle.inverted > rows.length) {
      throw findings.fault(
          "the high of %s is below its low on most rows, so the columns are mixed up. To name each, %s."
              .formatted(quotes.symbol, Remedy.column("high", "NAME")));
    }
    return history.stretches(quotes, timeline.scale(), options.channels(), options.labels());
  }

  private void take(int row, boolean afterHole, boolean afterHalt) {
    if (!candle.read(row, afterHole)) {
      endStretch();
      String close = DecimalMark.plain(quotes.get(Role.CLOSE, row));
      report("no-price", Action.CUT, row, 1, "no price: %s closes at " + close + " on %s (%s)");
      return;
    }
    if (candle.firstAdjusted && !history.isEmpty()) {
      endStretch();
      report(
          "adjustment-begins",
          Action.CUT,
          row,
          0,
          "the adjusted close of %s begins late, on %s (%s), and starts a new stretch");
    } else if (afterHole) {
      crossHole();
    }
    if (jump != null) {
      follow(jump);
    } else if (!history.isEnded()) {
      jump = jump(afterHalt);
    }
    if (jump != null) {
      doubted++;
    } else if (!options.screen() || passesAlone()) {
      if (options.screen()) {
        // Orders fill at the open, and one made from the close before is the signal's own price.
        candle.open = candle.first();
      }
      // Price times volume must stay what was traded, or it reveals later splits and dividends.
      history.add(
          candle, options.screen() ? candle.volume / candle.lastAdjustment() : candle.volume);
    }
  }

  private @Nullable Jump jump(boolean afterHalt) {
    boolean suspect =
        moves.looksLikeSplit(candle) || (options.screen() && moves.isImpossible(candle, afterHalt));
    return suspect && !isStatedReal() ? jumpFromLastBar() : null;
  }

  private Jump jumpFromLastBar() {
    double before = history.lastClose();
    double size = Moves.distance(candle, before);
    boolean gapped = Moves.size(candle.first(), before) >= Math.sqrt(size);
    double to = gapped ? candle.first() : candle.close;
    return new Jump(candle.row, before, to, gapped, size);
  }

  /** Sees whether this bar is back at the old level, or the new one has lasted. */
  private void follow(Jump open) {
    if (Moves.distance(candle, open.from) < Math.min(Moves.THREE_FOR_TWO, Math.sqrt(open.size))) {
      String back =
          ", and is back at %s on %s (%s); the bars between are dropped"
              .formatted(shown(candle.close), time(candle.row), place(candle.row));
      report("impossible-move", Action.DROPPED, open, doubted, back);
      jump = null;
      doubted = 0;
    } else if (doubted == MOST_DOUBTED) {
      endStretch();
    }
  }

  /** A hole may hide a bankruptcy and a new listing under the old name, or a change of units. */
  private void crossHole() {
    boolean joined = jump == null && !history.isEnded();
    endStretch();
    findings.count(Findings.Kind.HOLE, quotes, candle.row);
    if (joined && options.screen()) {
      double rise = candle.close / history.lastClose();
      if ((rise >= Moves.HUGE || 1 / rise >= Moves.ABSURD) && !isStatedReal()) {
        report("impossible-move", Action.CUT, jumpFromLastBar(), 0, ", across a hole");
      }
    }
  }

  private void endStretch() {
    if (jump != null) {
      String kind = jump.gapped ? "suspected-split" : "impossible-move";
      report(kind, Action.CUT, jump, doubted, "; the stretch ends before it");
      splits.suspect(
          quotes.symbol, timeline.date(quotes, jump.row), place(jump.row), jump.from / jump.to);
    }
    jump = null;
    doubted = 0;
    history.endStretch();
  }

  /** Checks what needs no bar before: the body of a stretch's first bar, and the wicks of any. */
  private boolean passesAlone() {
    double top = Math.max(candle.first(), candle.close);
    double bottom = Math.min(candle.first(), candle.close);
    if (candle.high < Moves.LARGE * candle.low || isStatedReal()) {
      return true;
    }
    if (history.isEnded() && moves.isImpossible(top / bottom, candle)) {
      Jump body = new Jump(candle.row, candle.first(), candle.close, false, top / bottom);
      report("impossible-move", Action.DROPPED, body, 1, ", from its open; the bar is dropped");
      return false;
    }
    if (moves.isImpossible(candle.high / top, candle)) {
      reportWick("high", candle.high);
      candle.high = top;
    }
    if (moves.isImpossible(bottom / candle.low, candle)) {
      reportWick("low", candle.low);
      candle.low = bottom;
    }
    return true;
  }

  private boolean isStatedReal() {
    long day = timeline.date(quotes, candle.row);
    long dayBefore = history.isEmpty() ? day : timeline.date(quotes, history.lastRow());
    return splits.isReal(quotes.symbol, dayBefore, day);
  }

  private void reportWick(String wick, double price) {
    String prices =
        "a %s of %s and a close of %s".formatted(wick, shown(price), shown(candle.close));
    report(
        "impossible-wick",
        Action.REPAIRED,
        candle.row,
        1,
        "impossible wick: %s has " + prices + " on %s (%s); it is cut back to the body");
  }

  private void report(String kind, Action action, Jump move, int bars, String sequel) {
    String prices = " goes from " + shown(move.from) + " to " + shown(move.to);
    report(
        kind,
        action,
        move.row,
        bars,
        kind.replace('-', ' ') + ": %s" + prices + " into %s (%s)" + sequel);
  }

  /** The sentence has places for the symbol, the time and the line. */
  private void report(String kind, Action action, int row, int bars, String sentence) {
    String detail = sentence.formatted(quotes.symbol, time(row), place(row));
    findings.add(new Finding(quotes.symbol, time(row), kind, action, bars, detail));
  }

  private String time(int row) {
    return timeline.scale().format(quotes.time[row]);
  }

  private String place(int row) {
    return findings.place(quotes.line[row]);
  }

  private static String shown(double price) {
    return BigDecimal.valueOf(price).round(DIGITS_SHOWN).stripTrailingZeros().toPlainString();
  }
}
