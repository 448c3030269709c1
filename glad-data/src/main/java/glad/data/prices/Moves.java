package glad.data.prices;

/**
 * Tells a fault in the data from a real move, by the bar itself and those before it. A real crash
 * comes with a burst of trading; a split multiplies the volume only by its ratio, and a typing or
 * unit error not at all. Sizes are factors of at least 1, in either direction.
 */
final class Moves {
  /** No volume makes this real. */
  static final double ABSURD = 20;

  /** Beyond this, a move needs its volume however wild the symbol is. */
  static final double HUGE = 3;

  /** A 2-for-1 split on a day when the price also moved by a tenth. */
  static final double LARGE = 1.8;

  static final double THREE_FOR_TWO = 1.5;

  /** Below the smallest gap that passes for 3-for-2. */
  private static final double ORDINARY = 1.4;

  /** In recent mean moves. */
  private static final double UNUSUAL = 6;

  /** In usual volumes, for each unit of a move's size. */
  private static final double BURST = 2.5;

  /** The log of a bar's high over its low. */
  private static final double WIDE_RANGE = 0.15;

  private final History history;

  Moves(History history) {
    this.history = history;
  }

  static double size(double price, double other) {
    return price > other ? price / other : other / price;
  }

  /** How far the open or the close lies from a price, whichever is farther. */
  static double distance(Candle candle, double price) {
    return Math.max(size(candle.first(), price), size(candle.close, price));
  }

  /**
   * Whether prices that may be raw open with a gap the size of a split. Splits are far commoner
   * here than among adjusted prices, so it takes more to pass for a crash.
   */
  boolean looksLikeSplit(Candle candle) {
    double gap = history.lastClose() / candle.first();
    if (candle.adjusted || !candle.isOvernight() || !hasSplitSize(gap, candle) || !lasts(candle)) {
      return false;
    }
    // The wildest shares are those that get merged, and never those that get split. Without an
    // open, though, the gap holds a whole bar's move, so it must be far beyond the usual ones.
    double size = size(gap, 1);
    boolean unusual = (gap < 1 && candle.hasOpen()) || isUnusual(size);
    // In multiples of the volume that a split of this size would bring.
    double burst = candle.volume / history.usualVolume() / size;
    double range = StrictMath.log(candle.high / candle.low);
    boolean crash = burst >= 6 || (burst >= 4 && range >= 0.05) || (burst >= 1.5 && isWild(candle));
    // No share loses two thirds overnight and then has a quiet day.
    return unusual && (!crash || (gap >= HUGE && range < WIDE_RANGE));
  }

  /** An opening panic that has mostly passed by the close is no split. */
  private boolean lasts(Candle candle) {
    double before = history.lastClose();
    return size(candle.close, before) > StrictMath.pow(size(candle.first(), before), 0.7);
  }

  /** The day of a split is an ordinary day, and that of a crash goes on moving. */
  private boolean isWild(Candle candle) {
    return StrictMath.log(candle.high / candle.low)
        >= Math.max(WIDE_RANGE, 2.5 * history.usualMove());
  }

  /**
   * Whether the bar cannot follow the last one.
   *
   * @param afterHalt whether trading has just resumed, when steep falls are common
   */
  boolean isImpossible(Candle candle, boolean afterHalt) {
    double before = history.lastClose();
    double size = distance(candle, before);
    if (size < ORDINARY || (afterHalt && size < ABSURD && candle.high < before)) {
      return false;
    }
    double gap = size(candle.first(), before);
    boolean split =
        lasts(candle) && candle.isOvernight() && hasSplitSize(gap, candle) && isUnusual(gap);
    return (split && !hasBurst(candle, gap)) || isImpossible(size, candle);
  }

  /** Whether the symbol cannot have traded this far from another price within the bar. */
  boolean isImpossible(double size, Candle candle) {
    if (size >= HUGE) {
      return size >= ABSURD || !hasBurst(candle, size);
    }
    return size >= LARGE && candle.volume < 2 * history.usualVolume() && isUnusual(size);
  }

  private static boolean hasSplitSize(double gap, Candle candle) {
    return size(gap, 1) >= LARGE
        || Math.abs(gap / THREE_FOR_TWO - 1) <= (candle.hasOpen() ? 0.04 : 0.02);
  }

  private boolean isUnusual(double size) {
    return StrictMath.log(size) > UNUSUAL * history.usualMove();
  }

  private boolean hasBurst(Candle candle, double size) {
    double burst = candle.volume / history.usualVolume();
    double range = candle.high / candle.low;
    boolean wild = size < 4 * range && isWild(candle);
    return burst >= BURST * size || (wild && burst >= Math.max(3, 1.25 * range));
  }
}
