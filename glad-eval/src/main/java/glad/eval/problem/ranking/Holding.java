package glad.eval.problem.ranking;

import glad.api.series.Bars;

/** What holding a symbol returned. */
final class Holding {
  private Holding() {}

  /**
   * The simple return from the first open after {@code decided} to the open at {@code closed}, or
   * to the last price before it. A symbol that stopped trading still has one, since leaving it out
   * would select on the future.
   */
  static double earned(Bars bars, long decided, long closed) {
    int entry = bars.countBefore(decided + 1);
    int exit = bars.countBefore(closed + 1) - 1;
    if (entry > exit) {
      return 0;
    }
    double lastPrice = bars.time()[exit] == closed ? bars.open()[exit] : bars.close()[exit];
    return lastPrice / bars.open()[entry] - 1;
  }
}
