package glad.runtime.check;

import glad.runtime.check.Check.Broken;
import java.util.function.IntFunction;

/** Windows refuse to be read past their look-back; this says so when that is why a fit failed. */
final class LookBack {
  private static final int GENEROUS = 1000;

  private LookBack() {}

  static <T> T declared(int bars, IntFunction<T> attempt) {
    Expect.that(
        bars >= Synthetic.WINDOW,
        "lookBack() is " + bars + " for a window of " + Synthetic.WINDOW + " bars");
    try {
      return attempt.apply(bars);
    } catch (IndexOutOfBoundsException | IllegalStateException e) {
      T unused = attempt.apply(bars + GENEROUS);
      throw new Broken("it reads more than the " + bars + " bars that lookBack() declares");
    }
  }
}
