package glad.data.prices;

import glad.api.series.Bars;
import glad.api.series.TimeScale;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/** The bars of one symbol that have been accepted so far, and where their stretches begin. */
final class History {
  private static final int MOVES = 20;
  private static final int VOLUMES = 63;

  private final int[] rows;
  private final double[] open;
  private final double[] high;
  private final double[] low;
  private final double[] close;
  private final double[] volume;

  /** As given, so that a fault in an adjusted close cannot pass for a burst of trading. */
  private final double[] givenVolume;

  private final BitSet starts = new BitSet();
  private int size;
  private boolean ended = true;

  History(int capacity) {
    rows = new int[capacity];
    open = new double[capacity];
    high = new double[capacity];
    low = new double[capacity];
    close = new double[capacity];
    volume = new double[capacity];
    givenVolume = new double[capacity];
  }

  /** An open that is still missing becomes the close before, kept within the bar's range. */
  void add(Candle candle, double shares) {
    if (ended) {
      starts.set(size);
    }
    double before = ended ? candle.close : lastClose();
    rows[size] = candle.row;
    open[size] =
        candle.open > 0 ? candle.open : Math.max(candle.low, Math.min(candle.high, before));
    high[size] = candle.high;
    low[size] = candle.low;
    close[size] = candle.close;
    givenVolume[size] = candle.volume;
    volume[size++] = shares;
    ended = false;
  }

  void endStretch() {
    ended = true;
  }

  /** Whether the next bar will begin a stretch. */
  boolean isEnded() {
    return ended;
  }

  boolean isEmpty() {
    return size == 0;
  }

  double lastClose() {
    return close[size - 1];
  }

  int lastRow() {
    return rows[size - 1];
  }

  /** The mean size of the recent log returns. */
  double usualMove() {
    int first = Math.max(1, size - MOVES);
    double moves = 0;
    for (int bar = first; bar < size; bar++) {
      // Capped, so that one earlier split does not hide the next.
      moves += Math.min(0.2, Math.abs(StrictMath.log(close[bar] / close[bar - 1])));
    }
    return moves / Math.max(5, size - first);
  }

  /** The median of the recent known volumes, or NaN. */
  double usualVolume() {
    double[] known =
        Arrays.stream(givenVolume, Math.max(0, size - VOLUMES), size)
            .filter(each -> each > 0)
            .sorted()
            .toArray();
    return known.length == 0 ? Double.NaN : known[known.length / 2];
  }

  List<Bars> stretches(Quotes quotes, TimeScale scale, List<String> channels, List<String> labels) {
    List<Bars> stretches = new ArrayList<>();
    starts.set(size);
    for (int from = 0; from < size; from = starts.nextSetBit(from + 1)) {
      int to = starts.nextSetBit(from + 1);
      int[] taken = Arrays.copyOfRange(rows, from, to);
      SortedMap<String, double[]> extras = new TreeMap<>();
      for (int i = 0; i < channels.size(); i++) {
        extras.put(channels.get(i), Quotes.pick(quotes.channel(i), taken));
      }
      SortedMap<String, String[]> texts = new TreeMap<>();
      for (int i = 0; i < labels.size(); i++) {
        texts.put(labels.get(i), Quotes.pick(quotes.labels[i], taken));
      }
      stretches.add(
          new Bars(
              quotes.symbol,
              scale,
              Quotes.pick(quotes.time, taken),
              part(open, from, to),
              part(high, from, to),
              part(low, from, to),
              part(close, from, to),
              part(volume, from, to),
              extras,
              texts));
    }
    return stretches;
  }

  private static double[] part(double[] column, int from, int to) {
    return to - from == column.length ? column : Arrays.copyOfRange(column, from, to);
  }
}
