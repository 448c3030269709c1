package glad.runtime.check;

import glad.api.series.Bars;
import glad.api.series.CaseWindow;
import glad.api.series.Joined;
import glad.api.series.MarketWindow;
import glad.api.series.Outcomes;
import glad.api.series.Series;
import glad.api.series.TimeScale;
import glad.api.series.Trailing;
import glad.api.series.TrainingSet;
import glad.api.series.Window;
import glad.api.series.WindowShape;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.IntUnaryOperator;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** The small, seeded data that the checks run on. */
final class Synthetic {
  static final int WINDOW = 32;
  static final int HORIZON = 2;
  static final int NEVER_FLAT = Integer.MAX_VALUE;

  private static final int TRAINING_ROWS = 96;
  private static final int TEST_ROWS = 9;
  private static final int SPACING = 6;
  private static final int CASES = 30;
  private static final int CLASSES = 3;

  private Synthetic() {}

  /** A random walk of daily candles that stands still, with no volume, from {@code flatFrom}. */
  static Bars bars(int size, int flatFrom) {
    RandomGenerator random = new SplittableRandom(1);
    double[] open = new double[size];
    double[] high = new double[size];
    double[] low = new double[size];
    double[] close = new double[size];
    double[] volume = new double[size];
    double price = 0.1;
    for (int bar = 0; bar < size; bar++) {
      double move = bar >= flatFrom ? 0 : 0.02 + 0.01 * StrictMath.sin(bar / 20.0);
      open[bar] = price * (1 + move * random.nextDouble(-0.3, 0.3));
      price = open[bar] * (1 + move * random.nextDouble(-1, 1));
      close[bar] = price;
      high[bar] = Math.max(open[bar], price) * (1 + move * random.nextDouble(0.05, 0.5));
      low[bar] = Math.min(open[bar], price) * (1 - move * random.nextDouble(0.05, 0.5));
      volume[bar] = bar >= flatFrom ? Double.NaN : random.nextDouble(1e9, 4e9);
    }
    long[] time =
        IntStream.range(0, size).mapToLong(day -> (11_000 + day) * TimeScale.DAY).toArray();
    return Bars.of("SYNTH", TimeScale.DATE, time, open, high, low, close, volume);
  }

  /** Answers each pattern of joined columns with one column, the bar's volume. */
  private record Volumes() implements Joined {
    @Override
    public List<String> names(List<String> patterns) {
      return patterns;
    }

    @Override
    public double[] values(Selection selection, Bars bars, int bar) {
      return selection.patterns().stream().mapToDouble(name -> bars.volume()[bar]).toArray();
    }
  }

  /** Windows of one series that may read exactly {@code lookBack} bars. */
  record Market(Series series, int lookBack) {
    static Market of(int lookBack, int flatFrom) {
      Bars bars = bars(end(lookBack, TRAINING_ROWS + TEST_ROWS) + WINDOW, flatFrom);
      double[] recent = Trailing.rootMeanSquare(Trailing.logReturns(bars.close()), 5);
      return new Market(new Series(bars, Map.of("threshold", recent), new Volumes()), lookBack);
    }

    /** Test windows that are partly or wholly flat, in a series that was not, then one that was. */
    static List<MarketWindow> flatWindows(int lookBack) {
      List<MarketWindow> windows =
          new ArrayList<>(of(lookBack, end(lookBack, TRAINING_ROWS)).test());
      windows.add(of(lookBack, 0).test().get(0));
      return windows;
    }

    private static int end(int lookBack, int row) {
      return Math.max(lookBack, Series.SCALING_LOOK_BACK) + row * SPACING;
    }

    /** The last bar of each training window. */
    int[] ends() {
      return IntStream.range(0, TRAINING_ROWS).map(row -> end(lookBack, row)).toArray();
    }

    /** Training rows, labelled by the direction of the close. */
    TrainingSet training() {
      double[] close = series.bars().close();
      int[] labels =
          Arrays.stream(ends()).map(end -> close[end + HORIZON] > close[end] ? 1 : 0).toArray();
      return training(Outcomes.ofClasses(labels, 2));
    }

    TrainingSet training(Outcomes undated) {
      long[] time = series.bars().time();
      return new TrainingSet(
          new WindowShape(WINDOW, WINDOW, series.channelNames(), true, HORIZON),
          Arrays.stream(ends()).<Window>mapToObj(this::window).toList(),
          undated.dated(
              Arrays.stream(ends()).mapToLong(end -> time[end]).toArray(),
              Arrays.stream(ends()).mapToLong(end -> time[end + HORIZON]).toArray()));
    }

    List<MarketWindow> test() {
      return IntStream.rangeClosed(1, TEST_ROWS)
          .mapToObj(row -> window(end(lookBack, TRAINING_ROWS + row)))
          .toList();
    }

    private MarketWindow window(int end) {
      return series.window(end, WINDOW, lookBack);
    }
  }

  /** Training rows of a market, with the look-back that scaled channels need. */
  static TrainingSet market(boolean flat) {
    return Market.of(MarketWindow.scaledLookBack(WINDOW), flat ? 0 : NEVER_FLAT).training();
  }

  /** Labelled two-channel waves whose period depends on the class. */
  static TrainingSet cases(long seed, IntUnaryOperator lengths, boolean flat) {
    RandomGenerator random = new SplittableRandom(seed);
    List<Window> windows = new ArrayList<>();
    int[] labels = IntStream.range(0, CASES).map(row -> row % CLASSES).toArray();
    for (int row = 0; row < CASES; row++) {
      double[] values = new double[2 * lengths.applyAsInt(row)];
      for (int i = 0; i < values.length; i++) {
        double wave = StrictMath.sin(i / (2.0 + 2 * labels[row]) + i % 2);
        values[i] = flat ? 0.1 : wave + random.nextDouble(-0.4, 0.4);
      }
      windows.add(new CaseWindow(values, 2));
    }
    var sizes = windows.stream().mapToInt(Window::length).summaryStatistics();
    return new TrainingSet(
        new WindowShape(sizes.getMax(), sizes.getMin(), List.of("a", "b"), false),
        windows,
        Outcomes.ofClasses(labels, CLASSES));
  }

  /** Cases of several lengths, which a batch has to pad. */
  static TrainingSet raggedCases(boolean flat) {
    return cases(1, row -> WINDOW - 3 * (row % 4), flat);
  }

  static float[] noise(int count, RandomGenerator random) {
    float[] values = new float[count];
    for (int i = 0; i < count; i++) {
      values[i] = (float) random.nextDouble(-1, 1);
    }
    return values;
  }
}
