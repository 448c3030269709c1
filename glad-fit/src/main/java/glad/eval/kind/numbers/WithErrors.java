package glad.eval.kind.numbers;

import glad.api.series.Window;
import glad.api.state.Description;
import glad.api.state.State;
import glad.eval.fit.CheckedEncoder;
import glad.eval.fit.Pipeline;
import glad.eval.fit.Predictions;
import glad.eval.fit.Sample;
import glad.eval.fit.WindowBatch;
import glad.eval.kind.Statistics;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * A pipeline that predicts a number, with what its errors on the validation rows were like. These
 * are the constants of its predictions.
 *
 * @param lift for a log volatility, the log of the mean ratio of the variance that came to the one
 *     that was forecast; QLIKE adds it, since the mean of a log is below the log of the mean
 * @param low with {@code high}, the ends of the prediction interval around a prediction
 */
public record WithErrors(
    Pipeline inner, double lift, double low, double high, BarsPerYear year, Tails tails)
    implements Pipeline {

  public static final String LIFT = "lift";
  public static final String LOW = "low";
  public static final String HIGH = "high";

  /**
   * Measures the errors.
   *
   * @param level the share of outcomes that an interval should cover
   */
  static WithErrors of(Pipeline inner, Sample validation, double level, Tails tails) {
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
    return new WithErrors(
        inner,
        lift,
        errors[outside],
        errors[errors.length - 1 - outside],
        BarsPerYear.of(validation.fold()),
        tails);
  }

  static WithErrors restore(Pipeline inner, State state) {
    double[] errors = state.doubles("errors");
    // A model of format 2 has one calendar for every symbol.
    double tolerance = errors.length > 4 ? errors[4] : Double.MAX_VALUE;
    return new WithErrors(
        inner,
        errors[0],
        errors[1],
        errors[2],
        new BarsPerYear(errors[3], tolerance),
        state.has("tails") ? Tails.of(state.doubles("tails")) : Tails.NONE);
  }

  @Override
  public Predictions predict(WindowBatch batch) {
    return described(inner.predict(batch));
  }

  @Override
  public Predictions explain(WindowBatch batch) {
    return described(inner.explain(batch));
  }

  private Predictions described(Predictions own) {
    Map<String, Double> constants = new TreeMap<>(own.constants());
    constants.putAll(Map.of(LIFT, lift, LOW, low, HIGH, high));
    constants.putAll(year.constants());
    constants.putAll(tails.constants());
    return own.with(constants);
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
  public Optional<Pipeline> baseline() {
    return inner.baseline();
  }

  @Override
  public Description describe() {
    return inner.describe();
  }

  @Override
  public State state() {
    return State.builder()
        .put("inner", inner.state())
        .put("errors", new double[] {lift, low, high, year.usual(), year.tolerance()})
        .put("tails", tails.values())
        .build();
  }
}
