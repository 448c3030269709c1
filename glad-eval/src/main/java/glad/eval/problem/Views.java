package glad.eval.problem;

import glad.eval.result.Diagnostics;
import glad.eval.result.ForecastView;
import glad.eval.result.NumberView;
import glad.eval.result.RankingView;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** What only some kinds of study give the report. A {@link Problem} fills in its own. */
public final class Views {
  public final List<Diagnostics.Calibration> calibration = new ArrayList<>();
  public final List<Diagnostics.Confusion> confusions = new ArrayList<>();
  public final List<RankingView> rankings = new ArrayList<>();
  public final List<ForecastView> forecasts = new ArrayList<>();
  public final List<NumberView> numbers = new ArrayList<>();

  private static final MathContext DRAWN = new MathContext(7);

  /** The values at these indices, each made brief. */
  public static double[] brief(double[] values, int[] indices) {
    return Arrays.stream(indices).mapToDouble(i -> brief(values[i])).toArray();
  }

  /** A number cut to the digits that a chart can show, to keep reports small. */
  public static double brief(double value) {
    return Double.isFinite(value) ? new BigDecimal(value).round(DRAWN).doubleValue() : 0;
  }
}
