package glad.data.targets;

import glad.api.series.Bars;
import glad.api.target.ClassTarget;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** What all targets share: an outcome exists only once the whole horizon has passed. */
final class Horizons {
  static final int LONGEST = 10_000;

  private Horizons() {}

  /** Labels each bar that has {@code horizon} bars after it; the rest are unknown. */
  static int[] label(Bars bars, int horizon, IntUnaryOperator labelOfBar) {
    return IntStream.range(0, bars.size())
        .map(bar -> bar < bars.size() - horizon ? labelOfBar.applyAsInt(bar) : ClassTarget.UNKNOWN)
        .toArray();
  }

  /** Measures each bar that has {@code horizon} bars after it; the rest are NaN. */
  static double[] measure(Bars bars, int horizon, IntToDoubleFunction valueOfBar) {
    return IntStream.range(0, bars.size())
        .mapToDouble(
            bar -> bar < bars.size() - horizon ? valueOfBar.applyAsDouble(bar) : Double.NaN)
        .toArray();
  }

  static String inWords(int horizon) {
    return horizon == 1 ? "1 bar" : horizon + " bars";
  }
}
