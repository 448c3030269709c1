package glad.eval.outside;

import java.math.BigInteger;
import java.time.LocalDateTime;

/** Sees whether some stamps are the first days of months, quarters or years. */
final class MonthStarts {
  /** A month's first trading day may follow a long weekend. */
  private static final int LATEST_DAY = 4;

  private boolean possible = true;
  private int firstMonth = -1;
  private int step;

  /** Takes a stamp, in any order, and says whether more could change the answer. */
  boolean add(LocalDateTime stamp) {
    possible &= stamp.getDayOfMonth() <= LATEST_DAY;
    if (possible) {
      int month = 12 * stamp.getYear() + stamp.getMonthValue();
      firstMonth = firstMonth < 0 ? month : firstMonth;
      step = BigInteger.valueOf(step).gcd(BigInteger.valueOf(month - (long) firstMonth)).intValue();
    }
    return possible;
  }

  /** The months that each stamp begins; 0 if they begin none. */
  int months() {
    return !possible || step == 0 ? 0 : step % 12 == 0 ? 12 : step % 3 == 0 ? 3 : 1;
  }
}
