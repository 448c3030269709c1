package glad.eval.explain;

import glad.api.series.Field;
import glad.api.series.MarketWindow;
import glad.api.series.Window;
import glad.eval.panel.Panel;
import glad.eval.problem.Views;
import glad.eval.result.ArmCard;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Windows in the form that reports draw. */
final class Sketches {

  private Sketches() {}

  /** A row's candles, or a case's first channel. */
  static ArmCard.Sketch of(Panel panel, int row) {
    return of(
        panel, row, panel.market().isPresent() ? new double[0] : channel(panel.window(row), 0));
  }

  static ArmCard.Sketch of(Panel panel, int row, double[] line) {
    double[][] candles = new double[0][];
    if (panel.window(row) instanceof MarketWindow window) {
      candles =
          IntStream.iterate(window.length() - 1, ago -> ago >= 0, ago -> ago - 1)
              .mapToObj(
                  ago ->
                      Stream.of(Field.OPEN, Field.HIGH, Field.LOW, Field.CLOSE)
                          .mapToDouble(field -> Views.brief(window.get(field, ago)))
                          .toArray())
              .toArray(double[][]::new);
    }
    return new ArmCard.Sketch(
        panel.symbol(row),
        panel.time(row),
        panel.outcomeText(row),
        candles,
        Arrays.stream(line).map(Views::brief).toArray());
  }

  /** The time of a window's bar, counted from its first; null for a case. */
  static @Nullable String timeOfStep(Window window, int step) {
    return window instanceof MarketWindow market
        ? market.scale().format(market.time(market.length() - 1 - step))
        : null;
  }

  static double[] channel(Window window, int channel) {
    double[] values = window.values();
    return IntStream.range(0, window.length())
        .mapToDouble(step -> values[step * window.channels() + channel])
        .toArray();
  }

  /** What the eye sees of a window: its closes, or a case's first channel. */
  static double[] outline(Window window) {
    return window instanceof MarketWindow market
        ? IntStream.range(0, market.length())
            .mapToDouble(ago -> market.get(Field.CLOSE, ago))
            .toArray()
        : channel(window, 0);
  }

  /** The mean squared difference over the steps that both have. */
  static double distance(double[] a, double[] b, boolean normalised) {
    int length = Math.min(a.length, b.length);
    double[] x = normalised ? normalise(Arrays.copyOf(a, length)) : a;
    double[] y = normalised ? normalise(Arrays.copyOf(b, length)) : b;
    double sum = 0;
    for (int i = 0; i < length; i++) {
      sum += (x[i] - y[i]) * (x[i] - y[i]);
    }
    return sum / length;
  }

  private static double[] normalise(double[] values) {
    double mean = 0;
    for (double value : values) {
      mean += value / values.length;
    }
    double variance = 0;
    for (double value : values) {
      variance += (value - mean) * (value - mean) / values.length;
    }
    for (int i = 0; i < values.length; i++) {
      values[i] = variance > 1e-16 ? (values[i] - mean) / Math.sqrt(variance) : 0;
    }
    return values;
  }
}
