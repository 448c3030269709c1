package glad.forecast.scale;

import glad.api.forecast.ForecastTask;
import glad.api.series.Field;
import glad.api.series.MarketWindow;
import glad.api.state.State;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Scales bars by each window's {@link Frame}. An unknown volume is read as 0, the usual one. */
final class PriceScaler implements Scaler {
  private final ForecastTask task;
  private final Scaling scaling;
  private final List<Field> fields;
  private final Frames frames;

  PriceScaler(ForecastTask task, Scaling scaling, Frames frames) {
    this.task = task;
    this.scaling = scaling;
    this.fields = scaling.inputs().fields();
    this.frames = frames;
  }

  @Override
  public ForecastTask task() {
    return task;
  }

  @Override
  public double[] inputs(MarketWindow window) {
    return read(window, fields);
  }

  @Override
  public double[] history(MarketWindow window) {
    return read(window, task.outputs());
  }

  private double[] read(MarketWindow window, List<Field> fields) {
    Frame frame = frames.of(window);
    double[] values = new double[task.window() * fields.size()];
    for (int i = 0; i < values.length; i++) {
      Field field = fields.get(i % fields.size());
      double scaled = frame.scale(field, window.get(field, task.window() - 1 - i / fields.size()));
      values[i] = Double.isFinite(scaled) ? scaled : 0;
    }
    return values;
  }

  @Override
  public double[] target(MarketWindow window, double[] path) {
    Frame frame = frames.of(window);
    double[] target = new double[path.length];
    for (int i = 0; i < path.length; i++) {
      double scaled = frame.scale(output(i), path[i]);
      target[i] = Double.isFinite(scaled) ? scaled : Double.NaN;
    }
    return target;
  }

  @Override
  public double[] unscale(MarketWindow window, double[] scaled) {
    Frame frame = frames.of(window);
    double[] path = new double[scaled.length];
    for (int i = 0; i < path.length; i++) {
      path[i] = frame.unscale(output(i), scaled[i]);
    }
    return path;
  }

  @Override
  public String caution(MarketWindow window) {
    return frames.caution(window);
  }

  @Override
  public Map<String, String> facts() {
    Map<String, String> facts = new LinkedHashMap<>();
    facts.put("inputs", fields.stream().map(Field::label).collect(Collectors.joining(", ")));
    facts.put("scaling", scaling.levels() ? "standardised levels" : "relative to the last close");
    return facts;
  }

  @Override
  public State state() {
    return frames.state();
  }

  private Field output(int pathIndex) {
    return task.outputs().get(pathIndex % task.outputs().size());
  }
}
