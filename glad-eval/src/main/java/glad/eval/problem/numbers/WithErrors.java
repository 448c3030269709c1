package glad.eval.problem.numbers;

import glad.api.series.TimeScale;
import glad.api.series.Window;
import glad.api.state.Description;
import glad.api.state.State;
import glad.eval.fit.CheckedEncoder;
import glad.eval.fit.Pipeline;
import glad.eval.fit.Predictions;
import glad.eval.fit.Sample;
import glad.eval.fit.WindowBatch;
import glad.eval.problem.Statistics;
import java.util.Arrays;
import java.util.List;

/**
 * A pipeline that predicts a number, with what its errors on the validation rows were like. These
 * follow its own columns: a study keeps the first, and a model uses them all.
 *
 * @param lift for a log volatility, the log of the mean ratio of the variance that came to the one
 *     that was forecast; QLIKE adds it, since the mean of a log is below the log of the mean
 * @param low with {@code high}, the ends of the prediction interval around a prediction
 * @param barsPerYear as in the training dates, to annualise with
 */
record WithErrors(Pipeline inner, double lift, double low, double high, double barsPerYear)
    implements Pipeline {
  static final int LIFT = 1;
  static final int LOW = 2;
  static final int HIGH = 3;
  static final int BARS_PER_YEAR = 4;

  /**
   * Measures the errors.
   *
   * @param level the share of outcomes that an interval should cover
   */
  static WithErrors of(Pipeline inner, Sample validation, double level) {
    double[] errors =
        Arrays.stream(validation.positions())
            .mapToDouble(i -> validation.outcome(i) - validation.predictions().get(i, 0))
            .sorted()
            .toArray();
    double largest = errors[errors.length - 1];
    double lift =
        2 * largest
            + Math.log(
                Arrays.stream(errors)
                    .map(error -> Math.exp(2 * (error - largest)))
                    .average()
                    .orElseThrow());
    int outside = Statistics.conformalRank(errors.length, level);
    long[] dates = validation.fold().market().sharedDates();
    int last =
        (int)
                Arrays.stream(dates)
                    .filter(date -> date < validation.fold().span().testFrom())
                    .count()
            - 1;
    return new WithErrors(
        inner,
        lift,
        errors[outside],
        errors[errors.length - 1 - outside],
        last * 365.25 * TimeScale.DAY / (dates[last] - dates[0]));
  }

  static WithErrors restore(Pipeline inner, State state) {
    double[] errors = state.doubles("errors");
    return new WithErrors(inner, errors[0], errors[1], errors[2], errors[3]);
  }

  @Override
  public Predictions predict(WindowBatch batch) {
    return followedBy(inner.predict(batch), lift, low, high, barsPerYear);
  }

  @Override
  public Predictions explain(WindowBatch batch) {
    return followedBy(inner.explain(batch), lift);
  }

  private static Predictions followedBy(Predictions own, double... constants) {
    Predictions all = Predictions.blank(own.size(), own.width() + constants.length);
    for (int i = 0; i < own.size(); i++) {
      System.arraycopy(own.values(), i * own.width(), all.values(), i * all.width(), own.width());
      System.arraycopy(constants, 0, all.values(), i * all.width() + own.width(), constants.length);
    }
    return all;
  }

  @Override
  public List<String> cautions(List<Window> windows) {
    return inner.cautions(windows);
  }

  @Override
  public List<CheckedEncoder> encoders() {
    return inner.encoders();
  }

  @Override
  public Description describe() {
    return inner.describe();
  }

  @Override
  public State state() {
    return State.builder()
        .put("inner", inner.state())
        .put("errors", new double[] {lift, low, high, barsPerYear})
        .build();
  }
}
