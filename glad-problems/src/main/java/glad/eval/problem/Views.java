package glad.eval.problem;

import glad.eval.result.Diagnostics;
import glad.eval.result.ForecastView;
import glad.eval.result.NumberView;
import glad.eval.result.PathView;
import glad.eval.result.RankingView;
import glad.eval.result.RiskBacktest;
import java.util.ArrayList;
import java.util.List;

/** What only some kinds of study give the report. A {@link Problem} fills in its own. */
public final class Views {
  public final List<Diagnostics.Calibration> calibration = new ArrayList<>();
  public final List<Diagnostics.Confusion> confusions = new ArrayList<>();
  public final List<RankingView> rankings = new ArrayList<>();
  public final List<ForecastView> forecasts = new ArrayList<>();
  public final List<PathView> paths = new ArrayList<>();
  public final List<RiskBacktest> valueAtRisk = new ArrayList<>();
  public final List<NumberView> numbers = new ArrayList<>();
}
