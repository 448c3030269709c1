package glad.eval.explain;

import glad.api.series.Field;
import glad.api.series.MarketWindow;
import glad.api.series.Window;
import glad.eval.panel.MarketPanel;
import glad.eval.panel.Panel;
import glad.eval.result.ArmCard;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A panel's rows in the form that reports draw. */
sealed interface Sketches {
  static Sketches of(Panel panel) {
    return panel.market().<Sketches>map(Candles::new).orElseGet(() -> new Curves(panel));
  }

  /** A row as it is usually drawn. */
  ArmCard.Sketch of(int row);

  /** A row with this line. */
  ArmCard.Sketch of(int row, double[] line);

  /** The time of a step of a row's window, counted from its first; null if it has none. */
  @Nullable String timeOfStep(int row, int step);

  /** What the eye sees of a row. */
  double[] outline(int row);

  /** Windows of prices. */
  record Candles(MarketPanel panel) implements Sketches {
    @Override
    public ArmCard.Sketch of(int row) {
      return of(row, new double[0]);
    }

    @Override
    public ArmCard.Sketch of(int row, double[] line) {
      MarketWindow window = panel.window(row);
      double[][] candles =
          IntStream.iterate(window.length() - 1, ago -> ago >= 0, ago -> ago - 1)
              .mapToObj(
                  ago ->
                      Stream.of(Field.OPEN, Field.HIGH, Field.LOW, Field.CLOSE)
                          .mapToDouble(field -> Digits.brief(window.get(field, ago)))
                          .toArray())
              .toArray(double[][]::new);
      return sketch(
          panel, row, panel.framing().labelling().inUsersUnits(panel, row), candles, line);
    }

    @Override
    public String timeOfStep(int row, int step) {
      MarketWindow window = panel.window(row);
      return window.scale().format(window.time(window.length() - 1 - step));
    }

    @Override
    public double[] outline(int row) {
      MarketWindow window = panel.window(row);
      return IntStream.range(0, window.length())
          .mapToDouble(ago -> window.get(Field.CLOSE, ago))
          .toArray();
    }
  }

  /** Cases, by their first channel. */
  record Curves(Panel panel) implements Sketches {
    @Override
    public ArmCard.Sketch of(int row) {
      return of(row, outline(row));
    }

    @Override
    public ArmCard.Sketch of(int row, double[] line) {
      return sketch(panel, row, panel.outcomeText(row), new double[0][], line);
    }

    @Override
    public @Nullable String timeOfStep(int row, int step) {
      return null;
    }

    @Override
    public double[] outline(int row) {
      return channel(panel.window(row), 0);
    }
  }

  private static ArmCard.Sketch sketch(
      Panel panel, int row, String outcome, double[][] candles, double[] line) {
    return new ArmCard.Sketch(
        panel.symbol(row),
        panel.time(row),
        outcome,
        candles,
        Arrays.stream(line).map(Digits::brief).toArray());
  }

  static double[] channel(Window window, int channel) {
    double[] values = window.values();
    return IntStream.range(0, window.length())
        .mapToDouble(step -> values[step * window.channels() + channel])
        .toArray();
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
