package glad.forecast.model;

import glad.api.series.MarketWindow;
import glad.api.series.TrainingSet;
import glad.api.series.Window;
import glad.api.train.Batch;
import glad.api.train.Domain;
import glad.forecast.scale.Scaler;
import glad.tensor.Tensor;
import java.util.ArrayList;
import java.util.List;

/** Turns market windows into the network's tensors. */
record WindowTensors(Blueprint plan, Scaler scaler) {
  /** About this many time steps at once keep an inference pass in the processor's cache. */
  private static final int STEPS_AT_ONCE = 512;

  /** The encoder's input. */
  Batch input(List<? extends Window> windows) {
    return Batch.of(
        windows, plan.channels(), w -> scaler.inputs((MarketWindow) w), Domain.SEQUENCE);
  }

  /** The decoder's input: the end of {@code input}, then zeros on the extrapolated dates. */
  Batch prompt(List<? extends Window> windows, Batch input) {
    int rows = windows.size();
    int start = plan.start();
    int length = plan.promptLength();
    int channels = plan.channels();
    int features = Batch.CALENDAR_FEATURES;
    float[] known = input.values().toArray();
    float[] values = new float[rows * length * channels];
    float[] calendar = new float[rows * length * features];
    for (int row = 0; row < rows; row++) {
      MarketWindow window = (MarketWindow) windows.get(row);
      int from = ((row + 1) * input.steps() - start) * channels;
      System.arraycopy(known, from, values, row * length * channels, start * channels);
      for (int step = 0; step < length; step++) {
        int ahead = step - start + 1;
        long time = ahead > 0 ? window.futureTime(ahead) : window.time(-ahead);
        int at = (row * length + step) * features;
        System.arraycopy(Batch.calendarFeatures(time), 0, calendar, at, features);
      }
    }
    return Batch.of(
        Tensor.wrap(values, rows, length, channels), Tensor.wrap(calendar, rows, length, features));
  }

  /** The scaled path that followed a training row; NaN where unknown. */
  double[] target(TrainingSet rows, int row) {
    return scaler.target((MarketWindow) rows.windows().get(row), rows.outcomes().values(row));
  }

  /** Consecutive runs of the windows, each small enough for one inference pass. */
  <W> List<List<W>> chunks(List<W> windows) {
    int size = Math.max(1, STEPS_AT_ONCE / Math.max(plan.task().window(), plan.promptLength()));
    List<List<W>> chunks = new ArrayList<>();
    for (int from = 0; from < windows.size(); from += size) {
      chunks.add(windows.subList(from, Math.min(windows.size(), from + size)));
    }
    return chunks;
  }
}
