package glad.eval.design;

import glad.api.target.ClassTarget;
import glad.api.target.NumericTarget;
import glad.api.target.RankTarget;
import glad.api.target.SeriesTarget;
import glad.api.target.Target;
import glad.api.target.VolatilityTarget;
import glad.eval.deploy.ModelKind;
import glad.eval.problem.Problem;
import glad.eval.problem.classes.LabelledCases;
import glad.eval.problem.classes.WindowClasses;
import glad.eval.problem.forecast.Forecasting;
import glad.eval.problem.forecast.SeriesForecasting;
import glad.eval.problem.numbers.Regression;
import glad.eval.problem.numbers.VolatilityRegression;
import glad.eval.problem.ranking.Ranking;
import glad.eval.result.StudyKind;
import java.util.List;

/** The kinds of study. This is the one place that tells them apart. */
public final class Problems {
  /** What never changes about each kind. */
  static final List<Problem.Traits> ALL =
      List.of(
          WindowClasses.TRAITS,
          Forecasting.TRAITS,
          LabelledCases.TRAITS,
          Regression.TRAITS,
          VolatilityRegression.TRAITS,
          Ranking.TRAITS,
          SeriesForecasting.TRAITS);

  private Problems() {}

  /** The kind of study that asks this of dated rows. */
  public static Problem of(Target target, double costs, double interval) {
    if (target instanceof SeriesTarget) {
      return SeriesForecasting.of(interval);
    }
    if (target instanceof RankTarget ranks) {
      return Ranking.of(ranks, costs);
    }
    if (target instanceof VolatilityTarget volatility) {
      return VolatilityRegression.of(volatility, interval);
    }
    if (target instanceof NumericTarget numbers) {
      return Regression.of(numbers, interval);
    }
    return target instanceof ClassTarget classes
        ? WindowClasses.of(classes)
        : Forecasting.of(costs, interval);
  }

  /** The same for a stored model. Costs matter only to a study's backtests. */
  public static ModelKind ofModel(Target target, double interval) {
    return of(target, 0, interval).forModels();
  }

  public static Problem.Traits traits(StudyKind kind) {
    return ALL.stream().filter(traits -> traits.kind() == kind).findFirst().orElseThrow();
  }
}
