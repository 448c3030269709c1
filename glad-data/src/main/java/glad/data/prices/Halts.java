package glad.data.prices;

import glad.api.series.TimeScale;
import glad.data.layout.Role;
import java.util.BitSet;

/** Finds the rows that a vendor or a script carried forward while nothing traded. */
final class Halts {
  private static final Role[] OPEN_AND_WICKS = {Role.OPEN, Role.HIGH, Role.LOW};

  private Halts() {}

  /** The carried-forward rows, each judged from itself and earlier rows. */
  static BitSet find(Quotes quotes, TimeScale scale) {
    BitSet carried = new BitSet();
    // A volume that has never been reported, or never changed, says nothing about trading.
    boolean reported = false;
    boolean varied = false;
    for (int row = 1; row < quotes.size; row++) {
      double volume = quotes.get(Role.VOLUME, row);
      double before = quotes.get(Role.VOLUME, row - 1);
      reported |= before > 0;
      if (quotes.get(Role.CLOSE, row) == quotes.get(Role.CLOSE, row - 1)) {
        boolean flat = isFlat(quotes, row);
        boolean idle = reported && !(volume > 0);
        boolean daily = scale == TimeScale.DATE;
        // By chance, a quiet minute may copy the one before, and a thin stock its round lot.
        boolean sameVolume =
            volume > 0 ? varied && volume == before && (daily || !flat) : daily && !flat;
        boolean copy = (idle || sameVolume) && copiesPrices(quotes, row);
        carried.set(row, (idle && flat) || copy);
      }
      varied |= volume > 0 && before > 0 && volume != before;
    }
    return carried;
  }

  private static boolean isFlat(Quotes quotes, int row) {
    for (Role role : OPEN_AND_WICKS) {
      double price = quotes.get(role, row);
      if (price > 0 && price != quotes.get(Role.CLOSE, row)) {
        return false;
      }
    }
    return true;
  }

  private static boolean copiesPrices(Quotes quotes, int row) {
    for (Role role : OPEN_AND_WICKS) {
      if (Double.compare(quotes.get(role, row), quotes.get(role, row - 1)) != 0) {
        return false;
      }
    }
    return true;
  }
}
