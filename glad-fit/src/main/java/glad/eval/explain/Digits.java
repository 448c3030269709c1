package glad.eval.explain;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.function.IntToDoubleFunction;

/** Numbers as a report stores them. */
public final class Digits {
  private static final MathContext DRAWN = new MathContext(7);

  private Digits() {}

  /** The values at these indices, each made brief. */
  public static double[] brief(double[] values, int[] indices) {
    return brief(indices, i -> values[i]);
  }

  /** The same of values that are computed. */
  public static double[] brief(int[] indices, IntToDoubleFunction value) {
    return Arrays.stream(indices).mapToDouble(value).map(Digits::brief).toArray();
  }

  /** A number cut to the digits that a chart can show, to keep reports small; NaN if not finite. */
  public static double brief(double value) {
    return Double.isFinite(value) ? new BigDecimal(value).round(DRAWN).doubleValue() : Double.NaN;
  }
}
