package glad.encoders;

import glad.api.encode.Encoder;
import glad.api.encode.FittedEncoder;
import glad.api.series.Bars;
import glad.api.series.CaseWindow;
import glad.api.series.MarketWindow;
import glad.api.series.Outcomes;
import glad.api.series.Peers;
import glad.api.series.Series;
import glad.api.series.TimeScale;
import glad.api.series.TrainingSet;
import glad.api.series.Window;
import glad.api.series.WindowShape;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Small cases and markets. */
public final class Fixtures {
  private Fixtures() {}

  public static Window series(double... values) {
    return new CaseWindow(values, 1);
  }

  /** Cases whose classes take turns. */
  public static TrainingSet cases(List<Window> windows, int classes) {
    IntSummaryStatistics lengths = windows.stream().mapToInt(Window::length).summaryStatistics();
    List<String> channels =
        IntStream.range(0, windows.get(0).channels()).mapToObj(c -> "c" + c).toList();
    int[] labels = IntStream.range(0, windows.size()).map(row -> row % classes).toArray();
    return new TrainingSet(
        new WindowShape(lengths.getMax(), lengths.getMin(), channels, false),
        windows,
        Outcomes.ofClasses(labels, classes));
  }

  public static Window noise(int length, int channels, long seed) {
    return new CaseWindow(
        new SplittableRandom(seed).doubles((long) length * channels).toArray(), channels);
  }

  public static Window shifted(Window window, double offset) {
    return new CaseWindow(
        Arrays.stream(window.values()).map(value -> value + offset).toArray(), window.channels());
  }

  /** Bars with these log returns, no gaps, and wicks of one per cent. */
  public static Bars bars(double[] returns) {
    int size = returns.length;
    double[] open = new double[size];
    double[] close = new double[size];
    for (int bar = 0; bar < size; bar++) {
      open[bar] = bar == 0 ? 100 : close[bar - 1];
      close[bar] = open[bar] * Math.exp(returns[bar]);
    }
    return Bars.of(
        "A",
        TimeScale.DATE,
        LongStream.range(0, size).map(day -> day * TimeScale.DAY).toArray(),
        open,
        IntStream.range(0, size)
            .mapToDouble(bar -> Math.max(open[bar], close[bar]) * Math.exp(0.01))
            .toArray(),
        IntStream.range(0, size)
            .mapToDouble(bar -> Math.min(open[bar], close[bar]) * Math.exp(-0.01))
            .toArray(),
        close,
        new SplittableRandom(1).doubles(size, 3e9, 4e9).toArray());
  }

  /** Gaussian log returns of one per cent. */
  public static double[] returns(int count, long seed) {
    Random random = new Random(seed);
    return IntStream.range(0, count).mapToDouble(bar -> 0.01 * random.nextGaussian()).toArray();
  }

  /** The same prices under another symbol, on another clock, with these extra columns. */
  public static Series series(
      Bars bars, String symbol, IntToLongFunction time, Map<String, double[]> extras) {
    long[] times = IntStream.range(0, bars.size()).mapToLong(time).toArray();
    return new Series(
        new Bars(
            symbol,
            times[1] - times[0] < TimeScale.DAY ? TimeScale.LOCAL : TimeScale.DATE,
            times,
            bars.open(),
            bars.high(),
            bars.low(),
            bars.close(),
            bars.volume(),
            new TreeMap<>(extras),
            new TreeMap<>()),
        Map.of());
  }

  /** The last window of each series, as the symbols of one date. */
  public static TrainingSet lastDate(List<Series> panel) {
    IntFunction<MarketWindow> last =
        i -> panel.get(i).window(panel.get(i).bars().size() - 1, 32, Series.SCALING_LOOK_BACK);
    Peers peers = new Peers(panel.size(), last);
    return new TrainingSet(
        new WindowShape(32, 32, panel.get(0).channelNames(), true, 5),
        IntStream.range(0, panel.size())
            .<Window>mapToObj(i -> last.apply(i).among(peers, i))
            .toList(),
        Outcomes.ofClasses(new int[panel.size()], 1));
  }

  /** A window's features by name, from a restored copy of the encoder. */
  public static Map<String, Double> named(Encoder encoder, TrainingSet training, Window window) {
    FittedEncoder restored = encoder.restore(fit(encoder, training).state());
    float[] values = encode(restored, window);
    Map<String, Double> features = new LinkedHashMap<>();
    for (int i = 0; i < values.length; i++) {
      features.put(restored.columnNames().get(i), (double) values[i]);
    }
    return features;
  }

  /** Windows of 32 bars, labelled by the sign of the next return. */
  public static TrainingSet market(Series series) {
    double[] close = series.bars().close();
    int[] ends = IntStream.range(Series.SCALING_LOOK_BACK, close.length - 1).toArray();
    return new TrainingSet(
        new WindowShape(32, 32, series.channelNames(), true),
        Arrays.stream(ends)
            .<Window>mapToObj(end -> series.window(end, 32, Series.SCALING_LOOK_BACK))
            .toList(),
        Outcomes.ofClasses(
            Arrays.stream(ends).map(end -> close[end + 1] > close[end] ? 1 : 0).toArray(), 2));
  }

  public static FittedEncoder fit(Encoder encoder, TrainingSet training) {
    return encoder.fit(training, new SplittableRandom(1));
  }

  public static float[] encode(FittedEncoder encoder, Window window) {
    return encoder.encode(List.of(window)).sharedRow(0);
  }
}
