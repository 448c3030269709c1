package glad.report.content;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Numbers for reading; the CSV files keep every digit. */
public final class Figures {
  static final String UNDEFINED = "–";

  private Figures() {}

  /** Rounded to significant digits, with an exponent only when very small or large. */
  public static String rounded(@Nullable Double value, int digits) {
    if (value == null || !Double.isFinite(value)) {
      return UNDEFINED;
    }
    double size = Math.abs(value);
    if (size == 0) {
      return "0";
    }
    String sign = value < 0 ? "−" : "";
    BigDecimal near = new BigDecimal(size).round(new MathContext(digits));
    int exponent = near.precision() - near.scale() - 1;
    if (exponent < -4 || exponent > 8) {
      return sign + padded(near.movePointLeft(exponent), digits - 1) + "e" + exponent;
    }
    return sign + padded(near, Math.max(0, digits - 1 - exponent));
  }

  private static String padded(BigDecimal value, int decimals) {
    return String.format(Locale.ROOT, "%,." + decimals + "f", value);
  }

  public static String whole(long count) {
    return String.format(Locale.ROOT, "%,d", count);
  }

  /** A difference, always with its sign. */
  static String signed(@Nullable Double value) {
    boolean positive = value != null && Double.isFinite(value) && value > 0;
    return (positive ? "+" : "") + rounded(value, 3);
  }

  /** A share as a percentage. */
  public static String percent(double share, int decimals) {
    return Double.isFinite(share)
        ? String.format(Locale.ROOT, "%." + decimals + "f%%", 100 * share)
        : UNDEFINED;
  }

  static String probability(double p) {
    if (Double.isNaN(p)) {
      return UNDEFINED;
    }
    return p < 0.001 ? "< 0.001" : String.format(Locale.ROOT, "%.3f", p);
  }

  public static String duration(double seconds) {
    if (seconds < 100) {
      return String.format(Locale.ROOT, "%.1f s", seconds);
    }
    return seconds < 6000
        ? String.format(Locale.ROOT, "%.1f min", seconds / 60)
        : String.format(Locale.ROOT, "%.1f h", seconds / 3600);
  }
}
