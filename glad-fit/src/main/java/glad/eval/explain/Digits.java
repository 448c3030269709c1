package glad.eval.explain;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;

/** Numbers as a report stores them. */
public final class Digits {
  private static final MathContext DRAWN = new MathContext(7);

  private Digits() {}

  /** The values at these indices, each made brief. */
  public static double[] brief(double[] values, int[] indices) {
    return Arrays.stream(indices).mapToDouble(i -> brief(values[i])).toArray();
  }

  /** A number cut to the digits that a chart can show, to keep reports small; NaN if not finite. */
  public static double brief(double value) {
    return Double.isFinite(value) ? new BigDecimal(value).round(DRAWN).doubleValue() : Double.NaN;
  }
}
