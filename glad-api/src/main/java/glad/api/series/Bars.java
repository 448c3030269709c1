package glad.api.series;

import java.util.Arrays;
import java.util.Collections;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * One unbroken stretch of a symbol's clean, adjusted bars, oldest first. A symbol with a long hole
 * in its data is several stretches, so nothing is ever computed across the hole.
 *
 * <p>The arrays are shared, not copied: nobody writes to them once they are here. Only readers and
 * targets see this type; other components get {@link Window}s.
 *
 * <p>A table of other series than prices is held as bars {@linkplain #ofColumns without prices}.
 *
 * @param time strictly rising; see {@link TimeScale}
 * @param volume positive, or NaN where it is unknown
 * @param extras further input channels by column name; NaN where unknown
 * @param labels text columns that a target asked for; empty text where unknown
 */
public record Bars(
    String symbol,
    TimeScale scale,
    long[] time,
    double[] open,
    double[] high,
    double[] low,
    double[] close,
    double[] volume,
    SortedMap<String, double[]> extras,
    SortedMap<String, String[]> labels) {

  public Bars {
    extras = Collections.unmodifiableSortedMap(new TreeMap<>(extras));
    labels = Collections.unmodifiableSortedMap(new TreeMap<>(labels));
    int size = time.length;
    boolean aligned =
        open.length == size
            && high.length == size
            && low.length == size
            && close.length == size
            && volume.length == size
            && extras.values().stream().allMatch(column -> column.length == size)
            && labels.values().stream().allMatch(column -> column.length == size);
    if (!aligned) {
      throw new IllegalArgumentException(symbol + ": columns differ in length");
    }
    boolean priced = extras.isEmpty() || !Arrays.stream(close).allMatch(Double::isNaN);
    for (int bar = 0; bar < size; bar++) {
      if (bar > 0 && time[bar] <= time[bar - 1]) {
        throw new IllegalArgumentException(
            symbol + ": " + scale.format(time[bar]) + " is not after the bar before it");
      }
      if (priced && !isCandle(open[bar], high[bar], low[bar], close[bar])) {
        throw new IllegalArgumentException(
            symbol + ": the bar at " + scale.format(time[bar]) + " is not a positive candle");
      }
    }
  }

  /** Whether the prices are positive and finite, with the open and close between low and high. */
  public static boolean isCandle(double open, double high, double low, double close) {
    return low > 0
        && low <= Math.min(open, close)
        && high >= Math.max(open, close)
        && Double.isFinite(high);
  }

  /** Bars with no extra columns. */
  public static Bars of(
      String symbol,
      TimeScale scale,
      long[] time,
      double[] open,
      double[] high,
      double[] low,
      double[] close,
      double[] volume) {
    return new Bars(
        symbol, scale, time, open, high, low, close, volume, new TreeMap<>(), new TreeMap<>());
  }

  /** Rows of any numbers, which become the extras. Every price and volume is NaN. */
  public static Bars ofColumns(
      String symbol, TimeScale scale, long[] time, SortedMap<String, double[]> columns) {
    double[] none = new double[time.length];
    Arrays.fill(none, Double.NaN);
    return new Bars(symbol, scale, time, none, none, none, none, none, columns, new TreeMap<>());
  }

  /** False for the bars of {@link #ofColumns}. */
  public boolean hasPrices() {
    return close.length == 0 || !Double.isNaN(close[0]);
  }

  public int size() {
    return time.length;
  }

  /** The shared array of one field. */
  public double[] column(Field field) {
    return switch (field) {
      case OPEN -> open;
      case HIGH -> high;
      case LOW -> low;
      case CLOSE -> close;
      case VOLUME -> volume;
    };
  }

  /** How many bars are strictly earlier than {@code when}. */
  public int countBefore(long when) {
    int found = Arrays.binarySearch(time, when);
    return found >= 0 ? found : -found - 1;
  }

  /** A copy of bars {@code from} (inclusive) to {@code to} (exclusive). */
  public Bars slice(int from, int to) {
    SortedMap<String, double[]> slicedExtras = new TreeMap<>();
    for (Map.Entry<String, double[]> extra : extras.entrySet()) {
      slicedExtras.put(extra.getKey(), Arrays.copyOfRange(extra.getValue(), from, to));
    }
    SortedMap<String, String[]> slicedLabels = new TreeMap<>();
    for (Map.Entry<String, String[]> label : labels.entrySet()) {
      slicedLabels.put(label.getKey(), Arrays.copyOfRange(label.getValue(), from, to));
    }
    return new Bars(
        symbol,
        scale,
        Arrays.copyOfRange(time, from, to),
        Arrays.copyOfRange(open, from, to),
        Arrays.copyOfRange(high, from, to),
        Arrays.copyOfRange(low, from, to),
        Arrays.copyOfRange(close, from, to),
        Arrays.copyOfRange(volume, from, to),
        slicedExtras,
        slicedLabels);
  }
}
