package glad.forecast.model;

import glad.api.forecast.PathParts;
import glad.api.series.MarketWindow;
import glad.api.series.Moments;
import glad.api.series.TimeScale;
import glad.api.state.State;
import glad.api.train.Batch;
import glad.forecast.scale.Scaler;
import glad.tensor.Linear;
import glad.tensor.Parameters;
import glad.tensor.Tensor;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The default form. The backbone reads patches of the window, which is standardised by its own mean
 * and deviation. Each branch is mapped linearly to a path, and the paths are added.
 */
record PatchForm(Blueprint plan, Scaler scaler) implements Form {
  /** Each patch is told where in a cycle it ends, by a sine and a cosine of this amplitude. */
  private record Cycle(long millis, double amplitude) {}

  /** The week is faint: at full strength, a year of data is too little not to memorise it. */
  private static final List<Cycle> CALENDAR =
      List.of(new Cycle(TimeScale.DAY, 1), new Cycle(7 * TimeScale.DAY, 0.25));

  /** In scaled units; it keeps a flat window finite. */
  private static final double LEAST_DEVIATION = 1e-3;

  @Override
  public int channels() {
    return plan.patch() * plan.variables() + 2 * CALENDAR.size();
  }

  @Override
  public Batch input(List<MarketWindow> windows) {
    int patches = plan.patches();
    int patch = plan.patch();
    int variables = plan.variables();
    int channels = channels();
    // The oldest patch may be short, and is filled at its start with the window's mean.
    int missing = patches * patch - plan.task().window();
    float[] values = new float[windows.size() * patches * channels];
    for (int row = 0; row < windows.size(); row++) {
      MarketWindow window = windows.get(row);
      double[] inputs = scaler.inputs(window);
      for (int variable = 0; variable < variables; variable++) {
        Moments own = spread(inputs, variable, variables);
        for (int step = missing; step < patches * patch; step++) {
          double value = inputs[(step - missing) * variables + variable];
          values[(row * patches + step / patch) * channels + step % patch * variables + variable] =
              (float) ((value - own.mean()) / own.deviation());
        }
      }
      for (int index = 0; index < patches; index++) {
        int at = (row * patches + index) * channels + patch * variables;
        long time = window.time((patches - 1 - index) * patch);
        for (Cycle cycle : CALENDAR) {
          double angle = 2 * Math.PI * Math.floorMod(time, cycle.millis) / cycle.millis;
          values[at++] = (float) (cycle.amplitude * StrictMath.sin(angle));
          values[at++] = (float) (cycle.amplitude * StrictMath.cos(angle));
        }
      }
    }
    return Batch.of(Tensor.wrap(values, windows.size(), patches, channels));
  }

  /** What one channel of a window is standardised by; levels stay as they are. */
  private Moments spread(double[] steps, int channel, int channels) {
    if (plan.config().levels()) {
      return new Moments(0, 1);
    }
    Moments own = Moments.of(steps, channel, channels);
    return new Moments(own.mean(), Math.max(LEAST_DEVIATION, own.deviation()));
  }

  @Override
  public Readout readout(Parameters scope) {
    int terms = Math.max(1, plan.branches().size());
    int length = plan.task().pathLength();
    int encoded = plan.steps() * plan.geometry().width() / terms;
    List<Linear> maps = new ArrayList<>();
    for (int term = 0; term < terms; term++) {
      Parameters own = scope.scope("path" + term);
      maps.add(new Linear(own.filled("weight", 0, encoded, length), own.filled("bias", 0, length)));
    }
    return (windows, input, memory, pass) -> {
      Tensor sizes = deviations(windows);
      return IntStream.range(0, terms)
          .mapToObj(term -> maps.get(term).apply(memory.get(term).reshape(-1, encoded)).mul(sizes))
          .toList();
    };
  }

  /** What takes each number of a path from its window's own scale, [batch, path length]. */
  private Tensor deviations(List<MarketWindow> windows) {
    int width = plan.task().width();
    int length = plan.task().pathLength();
    float[] sizes = new float[windows.size() * length];
    for (int row = 0; row < windows.size(); row++) {
      double[] history = scaler.history(windows.get(row));
      for (int output = 0; output < width; output++) {
        float size = (float) spread(history, output, width).deviation();
        for (int i = output; i < length; i += width) {
          sizes[row * length + i] = size;
        }
      }
    }
    return Tensor.wrap(sizes, windows.size(), length);
  }

  @Override
  public Attribution attribution(Predictor predictor, List<MarketWindow> training) {
    return this::trendAndCycles;
  }

  @Override
  public Attribution restoreAttribution(State state) {
    return this::trendAndCycles;
  }

  /** The global part is the {@link TrendLine}, level included, so the base is 0. */
  private List<PathParts> trendAndCycles(Predictor predictor, List<MarketWindow> windows) {
    TrendLine line = new TrendLine(plan.task());
    List<PathParts> parts = new ArrayList<>();
    predictor.encode(
        windows,
        chunk -> {
          List<Tensor> terms = chunk.terms(chunk.memory());
          double[][] trends = Predictor.rows(terms.get(0));
          double[][] wholes = Predictor.rows(Readout.sum(terms));
          for (int row = 0; row < trends.length; row++) {
            double[] learned = trends[row];
            double[] known = line.shareOfWindow(scaler.history(chunk.windows().get(row)));
            Arrays.setAll(known, i -> known[i] + learned[i]);
            double[] trend = scaler.unscale(chunk.windows().get(row), known);
            double[] cycles = scaler.unscale(chunk.windows().get(row), wholes[row]);
            Arrays.setAll(cycles, i -> cycles[i] - trend[i]);
            parts.add(new PathParts(new double[trend.length], trend, cycles));
          }
        });
    return parts;
  }
}
