package glad.forecast.baseline;

import glad.api.ConfigException;
import glad.api.encode.Embeddings;
import glad.api.encode.Encoder;
import glad.api.encode.FittedEncoder;
import glad.api.forecast.FittedForecaster;
import glad.api.forecast.Forecast;
import glad.api.forecast.ForecastTask;
import glad.api.forecast.Forecaster;
import glad.api.head.Examples;
import glad.api.head.FittedHead;
import glad.api.head.Head;
import glad.api.series.CaseWindow;
import glad.api.series.MarketWindow;
import glad.api.series.Outcomes;
import glad.api.series.TrainingSet;
import glad.api.series.Window;
import glad.api.series.WindowShape;
import glad.api.state.Description;
import glad.api.state.Footprint;
import glad.api.state.State;
import glad.forecast.scale.Scaler;
import glad.forecast.scale.Scaling;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** Forecasts in two stages: an encoder embeds the scaled window, and a head regresses the path. */
record TwoStage(Scaling scaling, Encoder encoder, Head head) implements Forecaster {
  /** The most windows that an encoder is handed at once. */
  private static final int CHUNK = 2048;

  TwoStage {
    if (!head.supports(Head.Task.REGRESSION)) {
      throw new ConfigException("head", "this head only classifies; use a regression, like ridge");
    }
  }

  @Override
  public boolean forecastsSeries() {
    return true;
  }

  @Override
  public boolean deterministic() {
    return encoder.deterministic() && head.deterministic();
  }

  @Override
  public void check(ForecastTask task) {
    Scaling.check(task);
    try {
      encoder.check(shape(task));
    } catch (ConfigException fault) {
      throw fault.under("encoder");
    }
  }

  @Override
  public Footprint footprint(ForecastTask task, TrainingSet sample) {
    List<MarketWindow> windows = sample.windows().stream().map(MarketWindow.class::cast).toList();
    return encoder.footprint(
        new TrainingSet(shape(task), cases(scaling.fit(task, sample), windows), sample.outcomes()));
  }

  @Override
  public FittedForecaster fit(ForecastTask task, TrainingSet training, RandomGenerator random) {
    Scaler scaler = scaling.fit(task, training);
    List<MarketWindow> windows = training.windows().stream().map(MarketWindow.class::cast).toList();
    double[][] targets = new double[windows.size()][];
    Arrays.setAll(
        targets, row -> filledTarget(scaler, windows.get(row), training.outcomes().values(row)));
    Outcomes outcomes = training.outcomes().withValues(targets);
    List<Window> cases = cases(scaler, windows);
    FittedEncoder fitted = encoder.fit(new TrainingSet(shape(task), cases, outcomes), random);
    float[][] rows = embed(fitted, cases);
    Examples examples = new Examples(Embeddings.wrap(rows, rows[0].length), outcomes).asLevels();
    return new Model(scaler, fitted, head.fit(examples, random));
  }

  @Override
  public FittedForecaster restore(ForecastTask task, State state) {
    return new Model(
        scaling.restore(task, state.child("scaler")),
        encoder.restore(state.child("encoder")),
        head.restore(state.child("head")));
  }

  /** A head needs every output, so an unknown one repeats the step before it. */
  private static double[] filledTarget(Scaler scaler, MarketWindow window, double[] path) {
    double[] target = scaler.target(window, path);
    int width = scaler.task().width();
    for (int i = 0; i < target.length; i++) {
      if (Double.isNaN(target[i])) {
        target[i] =
            i < width
                ? scaler.history(window)[(scaler.task().window() - 1) * width + i]
                : target[i - width];
      }
    }
    return target;
  }

  private WindowShape shape(ForecastTask task) {
    return new WindowShape(task.window(), task.window(), scaling.channels(task), false);
  }

  private static List<Window> cases(Scaler scaler, List<MarketWindow> windows) {
    return windows.stream()
        .map(scaler::inputs)
        .<Window>map(values -> new CaseWindow(values, values.length / scaler.task().window()))
        .toList();
  }

  private static float[][] embed(FittedEncoder encoder, List<Window> cases) {
    float[][] rows = new float[cases.size()][];
    for (int from = 0; from < rows.length; from += CHUNK) {
      Embeddings chunk = encoder.encode(cases.subList(from, Math.min(rows.length, from + CHUNK)));
      for (int row = 0; row < chunk.size(); row++) {
        rows[from + row] = chunk.row(row);
      }
    }
    return rows;
  }

  private record Model(Scaler scaler, FittedEncoder encoder, FittedHead head)
      implements FittedForecaster {

    @Override
    public List<Forecast> forecast(List<MarketWindow> windows) {
      float[][] rows = embed(encoder, cases(scaler, windows));
      List<Forecast> forecasts = new ArrayList<>();
      for (int row = 0; row < rows.length; row++) {
        forecasts.add(scaler.forecast(windows.get(row), head.predict(rows[row]).scores()));
      }
      return forecasts;
    }

    @Override
    public String caution(MarketWindow window) {
      return scaler.caution(window);
    }

    @Override
    public State state() {
      return State.builder()
          .put("scaler", scaler.state())
          .put("encoder", encoder.state())
          .put("head", head.state())
          .build();
    }

    @Override
    public Description describe() {
      Description first = encoder.describe();
      Description second = head.describe();
      Map<String, String> facts = scaler.facts();
      first.facts().forEach(facts::putIfAbsent);
      second.facts().forEach(facts::putIfAbsent);
      return new Description(
          facts,
          Stream.concat(first.curves().stream(), second.curves().stream()).toList(),
          List.of(),
          Stream.concat(first.warnings().stream(), second.warnings().stream()).toList());
    }
  }
}
