package glad.forecast.scale;

import glad.api.forecast.Forecast;
import glad.api.forecast.ForecastTask;
import glad.api.series.Field;
import glad.api.series.MarketWindow;
import glad.api.state.State;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Converts between the data's units and a model's, in double precision. */
public final class Scaler {
  private final ForecastTask task;
  private final Scaling scaling;
  private final List<Field> fields;
  private final Frames frames;

  Scaler(ForecastTask task, Scaling scaling, Frames frames) {
    this.task = task;
    this.scaling = scaling;
    this.fields = scaling.inputs().fields();
    this.frames = frames;
  }

  public ForecastTask task() {
    return task;
  }

  /** The names of the input channels. */
  public List<String> channels() {
    return fields.stream().map(Field::label).toList();
  }

  /** A window as [step, channel] flattened, oldest first. An unknown volume is 0, the usual one. */
  public double[] inputs(MarketWindow window) {
    Frame frame = frames.of(window);
    double[] values = new double[task.window() * fields.size()];
    for (int i = 0; i < values.length; i++) {
      Field field = fields.get(i % fields.size());
      double scaled = frame.scale(field, window.get(field, task.window() - 1 - i / fields.size()));
      values[i] = Double.isFinite(scaled) ? scaled : 0;
    }
    return values;
  }

  /** The path that followed a window, in the model's units; NaN where unknown. */
  public double[] target(MarketWindow window, double[] path) {
    Frame frame = frames.of(window);
    double[] target = new double[path.length];
    for (int i = 0; i < path.length; i++) {
      double scaled = frame.scale(output(i), path[i]);
      target[i] = Double.isFinite(scaled) ? scaled : Double.NaN;
    }
    return target;
  }

  /** The inverse of {@link #target}. */
  public Forecast forecast(MarketWindow window, double[] scaled) {
    Frame frame = frames.of(window);
    double[] path = new double[scaled.length];
    for (int i = 0; i < path.length; i++) {
      path[i] = frame.unscale(output(i), scaled[i]);
      if (!Double.isFinite(path[i])) {
        throw new ArithmeticException(
            "the forecast for "
                + window.symbol()
                + " at "
                + window.scale().format(window.time(0))
                + " is not finite");
      }
    }
    return new Forecast(path);
  }

  /** One constant sentence per symbol if the window is outside the training range; else empty. */
  public String caution(MarketWindow window) {
    return frames.caution(window);
  }

  /** A fresh map of facts for a description. */
  public Map<String, String> facts() {
    Map<String, String> facts = new LinkedHashMap<>();
    facts.put("inputs", fields.stream().map(Field::label).collect(Collectors.joining(", ")));
    facts.put("scaling", scaling.levels() ? "standardised levels" : "relative to the last close");
    return facts;
  }

  public State state() {
    return frames.state();
  }

  private Field output(int pathIndex) {
    return task.outputs().get(pathIndex % task.outputs().size());
  }
}
