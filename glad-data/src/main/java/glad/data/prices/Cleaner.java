package glad.data.prices;

import glad.api.read.ReadOptions;
import glad.api.series.Bars;
import glad.data.layout.Role;
import glad.data.text.DecimalMark;
import glad.data.text.Remedy;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/** Repairs and adjusts one symbol's arranged rows. Each bar depends on earlier rows alone. */
final class Cleaner {
  private static final double SMALLEST_PRICE = 1e-100;
  private static final double LARGEST_PRICE = 1e100;

  private final Quotes quotes;
  private final Timeline timeline;
  private final Splits splits;
  private final ReadOptions options;
  private final Findings findings;

  /** The adjusted close over the close, as last seen; NaN before the first. */
  private double factor = Double.NaN;

  private int inverted;

  Cleaner(Quotes quotes, Timeline timeline, Splits splits, ReadOptions options, Findings findings) {
    this.quotes = quotes;
    this.timeline = timeline;
    this.splits = splits;
    this.options = options;
    this.findings = findings;
  }

  List<Bars> stretches() {
    BitSet starts = Holes.find(quotes.time, quotes.size, timeline.scale());
    starts.stream().forEach(row -> findings.count(Findings.Kind.HOLE, quotes.line[row]));
    int firstAdjusted = 0;
    while (firstAdjusted < quotes.size && !isAdjusted(firstAdjusted)) {
      firstAdjusted++;
    }
    // Raw prices cannot be joined to adjusted ones, so a stretch starts where those begin.
    if (firstAdjusted > 0 && firstAdjusted < quotes.size) {
      starts.set(firstAdjusted);
      findings.count(Findings.Kind.NOT_YET_ADJUSTED, quotes.line[firstAdjusted]);
    }
    starts.set(quotes.size);
    List<Bars> stretches = new ArrayList<>();
    for (int from = 0; from < quotes.size; from = starts.nextSetBit(from + 1)) {
      stretches.add(stretch(from, starts.nextSetBit(from + 1)));
    }
    if (inverted > 2 && 2 * inverted > quotes.size) {
      throw findings.fault(
          "the high of %s is below its low on most rows, so the columns are mixed up. To name each, %s."
              .formatted(quotes.symbol, Remedy.column("high", "NAME")));
    }
    return stretches;
  }

  private Bars stretch(int from, int to) {
    int size = to - from;
    double[] open = new double[size];
    double[] high = new double[size];
    double[] low = new double[size];
    double[] close = new double[size];
    double[] volume = new double[size];
    double previousShares = 1;
    for (int bar = 0; bar < size; bar++) {
      int row = from + bar;
      double shares =
          options.splits().isEmpty()
              ? 1
              : splits.sharesSince(quotes.symbol, timeline.date(quotes, row));
      double scale = factor(row) / shares;
      close[bar] = quotes.get(Role.CLOSE, row) * scale;
      open[bar] = price(Role.OPEN, row) * scale;
      high[bar] = price(Role.HIGH, row) * scale;
      low[bar] = price(Role.LOW, row) * scale;
      if (bar > 0) {
        // A flat bar's open is a copy of its close.
        boolean hasOpen = open[bar] > 0 && Double.compare(high[bar], low[bar]) != 0;
        double gap = close[bar - 1] / (hasOpen ? open[bar] : close[bar]);
        checkStatedSplit(row, gap, previousShares / shares);
        if (!isAdjusted(row) && isOvernight(row) && Splits.looksLikeOne(gap, hasOpen, close, bar)) {
          splits.suspect(
              quotes.symbol,
              timeline.date(quotes, row - 1),
              timeline.date(quotes, row),
              findings.place(quotes.line[row]),
              gap);
        }
      }
      repair(row, bar, open, high, low, close);
      volume[bar] = volume(row) * shares;
      previousShares = shares;
    }
    SortedMap<String, double[]> extras = new TreeMap<>();
    for (int i = 0; i < options.channels().size(); i++) {
      extras.put(options.channels().get(i), Arrays.copyOfRange(quotes.channel(i), from, to));
    }
    SortedMap<String, String[]> labels = new TreeMap<>();
    for (int i = 0; i < options.labels().size(); i++) {
      labels.put(options.labels().get(i), Arrays.copyOfRange(quotes.labels[i], from, to));
    }
    long[] time = Arrays.copyOfRange(quotes.time, from, to);
    return new Bars(
        quotes.symbol, timeline.scale(), time, open, high, low, close, volume, extras, labels);
  }

  /** Fills what is missing from the bar itself and the close before, and widens short wicks. */
  private void repair(
      int row, int bar, double[] open, double[] high, double[] low, double[] close) {
    if (lacks(Role.OPEN, row) || lacks(Role.HIGH, row) || lacks(Role.LOW, row)) {
      findings.count(Findings.Kind.INCOMPLETE, quotes.line[row]);
    }
    if (high[bar] < Math.max(close[bar], open[bar] > 0 ? open[bar] : 0)
        || low[bar] > Math.min(close[bar], open[bar] > 0 ? open[bar] : close[bar])) {
      findings.count(Findings.Kind.WICK, quotes.line[row]);
    }
    inverted += high[bar] < low[bar] ? 1 : 0;
    double top = close[bar];
    double bottom = close[bar];
    for (double price : new double[] {open[bar], high[bar], low[bar]}) {
      top = price > top ? price : top;
      bottom = price < bottom ? price : bottom;
    }
    if (!(bottom >= SMALLEST_PRICE && top <= LARGEST_PRICE)) {
      throw findings.fault(
          quotes.line[row],
          ("the close is %s, but returns need prices above zero and of a sane size. Correct the"
                  + " row, or leave its date out with \"from\" or \"to\".")
              .formatted(quotes.get(Role.CLOSE, row)));
    }
    high[bar] = top;
    low[bar] = bottom;
    if (Double.isNaN(open[bar])) {
      open[bar] = Math.max(bottom, Math.min(top, close[Math.max(0, bar - 1)]));
    }
  }

  private double factor(int row) {
    double adjusted = quotes.get(Role.ADJ_CLOSE, row);
    if (adjusted < 0 && quotes.get(Role.CLOSE, row) > 0) {
      throw findings.fault(
          quotes.line[row],
          "the adjusted close is %s, which is no price. To use the raw close, %s."
              .formatted(DecimalMark.plain(adjusted), Remedy.column("adjClose", "none")));
    }
    if (isAdjusted(row)) {
      factor = adjusted / Math.abs(quotes.get(Role.CLOSE, row));
    } else if (!Double.isNaN(factor)) {
      findings.count(Findings.Kind.FACTOR, quotes.line[row]);
    }
    return Double.isNaN(factor) ? 1 : factor;
  }

  /** Refuses a stated split that opens a gap instead of closing one. */
  private void checkStatedSplit(int row, double gap, double ratio) {
    if (ratio == 1) {
      return;
    }
    double after = Math.abs(StrictMath.log(gap));
    if (after > 0.2 && after > Math.abs(StrictMath.log(gap * ratio))) {
      throw findings.fault(
          quotes.line[row],
          ("\"splits\" states a ratio of %s for %s on %s, but the prices show no such split or are"
                  + " adjusted already. Check its symbol, date and ratio (new shares for each old one).")
              .formatted(
                  DecimalMark.plain(ratio),
                  quotes.symbol,
                  LocalDate.ofEpochDay(timeline.date(quotes, row))));
    }
  }

  private double volume(int row) {
    double volume = quotes.get(Role.VOLUME, row);
    if (lacks(Role.VOLUME, row)) {
      findings.count(Findings.Kind.VOLUME, quotes.line[row]);
    }
    return volume > 0 ? volume : Double.NaN;
  }

  private double price(Role role, int row) {
    double price = quotes.get(role, row);
    return price > 0 ? price : Double.NaN;
  }

  private boolean lacks(Role role, int row) {
    return quotes.has(role) && !(quotes.get(role, row) > 0);
  }

  private boolean isAdjusted(int row) {
    return quotes.get(Role.ADJ_CLOSE, row) > 0;
  }

  private boolean isOvernight(int row) {
    return quotes.time[row] - quotes.time[row - 1] >= 4 * Timeline.HOUR;
  }
}
