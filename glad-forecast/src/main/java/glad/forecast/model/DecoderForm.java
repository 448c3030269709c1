package glad.forecast.model;

import glad.api.series.MarketWindow;
import glad.api.series.TimeScale;
import glad.api.state.State;
import glad.api.train.Batch;
import glad.api.train.Domain;
import glad.forecast.attention.Decoder;
import glad.forecast.attention.Sizes;
import glad.forecast.scale.Scaler;
import glad.tensor.Linear;
import glad.tensor.Parameters;
import glad.tensor.Tensor;
import java.util.List;

/** The paper's form: the backbone reads each dated step, and Informer's decoder gives the path. */
record DecoderForm(Blueprint plan, Scaler scaler, Sizes sizes) implements Form {

  /** Series have the hour as one more channel, beside the calendar that every backbone gets. */
  @Override
  public int channels() {
    return plan.variables() + (plan.task().isSeries() ? 1 : 0);
  }

  @Override
  public Batch input(List<MarketWindow> windows) {
    return Batch.of(windows, channels(), this::steps, Domain.SEQUENCE);
  }

  private double[] steps(MarketWindow window) {
    double[] values = scaler.inputs(window);
    int variables = plan.variables();
    if (channels() == variables) {
      return values;
    }
    int length = plan.task().window();
    double[] timed = new double[length * channels()];
    for (int step = 0; step < length; step++) {
      System.arraycopy(values, step * variables, timed, step * channels(), variables);
      timed[step * channels() + variables] = hour(window.time(length - 1 - step));
    }
    return timed;
  }

  /** From -0.5 at midnight to 0.5, like the calendar's other features. */
  private static float hour(long time) {
    return (float) Math.floorMod(time, TimeScale.DAY) / TimeScale.DAY - 0.5f;
  }

  /** The decoder's input: the end of {@code input}, then zeros on the extrapolated dates. */
  Batch prompt(List<MarketWindow> windows, Batch input) {
    int rows = windows.size();
    int start = plan.start();
    int length = plan.promptLength();
    int channels = channels();
    int features = Batch.CALENDAR_FEATURES;
    float[] known = input.values().toArray();
    float[] values = new float[rows * length * channels];
    float[] calendar = new float[rows * length * features];
    for (int row = 0; row < rows; row++) {
      MarketWindow window = windows.get(row);
      long[] future = window.futureTimes(length - start);
      int from = ((row + 1) * input.steps() - start) * channels;
      System.arraycopy(known, from, values, row * length * channels, start * channels);
      for (int step = 0; step < length; step++) {
        long time = step < start ? window.time(start - 1 - step) : future[step - start];
        int at = row * length + step;
        System.arraycopy(Batch.calendarFeatures(time), 0, calendar, at * features, features);
        if (channels > plan.variables()) {
          values[at * channels + plan.variables()] = hour(time);
        }
      }
    }
    return Batch.of(
        Tensor.wrap(values, rows, length, channels), Tensor.wrap(calendar, rows, length, features));
  }

  @Override
  public Readout readout(Parameters scope) {
    Decoder decoder = new Decoder(scope.scope("decoder"), sizes, channels(), plan.promptLength());
    int outputs = plan.task().width();
    Linear output =
        new Linear(
            scope.filled("output.weight", 0, sizes.width(), outputs),
            scope.filled("output.bias", 0, outputs));
    return (windows, input, memory, pass) -> {
      Tensor steps =
          decoder.apply(
              prompt(windows, input), Tensor.concat(2, memory), plan.task().horizon(), pass);
      return List.of(output.apply(steps).reshape(windows.size(), -1));
    };
  }

  @Override
  public Attribution attribution(Predictor predictor, List<MarketWindow> training) {
    return Shapley.fit(this, predictor, training);
  }

  @Override
  public Attribution restoreAttribution(State state) {
    return Shapley.restore(scaler, state);
  }
}
