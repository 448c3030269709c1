package glad.api.target;

import glad.api.series.Bars;

/**
 * A target that ranks the symbols of each date by what holding them returned. Its horizon counts
 * the dates of the panel, not one symbol's bars, so all the outcomes of a date are known at once.
 *
 * <p>Experimental: it may change in a later release.
 */
public non-sealed interface RankTarget extends Target {
  /**
   * The simple return, finite, of a position that was decided on at one time and is closed at
   * another. It reads no bar after {@code closed}. The symbol need not have a bar at either time,
   * or between them: leaving out those that stopped trading would select on the future.
   *
   * @param bars of which at least one is at or before {@code decided}
   */
  double outcome(Bars bars, long decided, long closed);

  /** The dates for which a position is held, having been opened on the one after its decision. */
  default int holding() {
    return Math.max(1, horizon() - 1);
  }
}
