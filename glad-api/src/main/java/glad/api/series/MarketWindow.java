package glad.api.series;

import glad.tensor.kernel.Kernels;
import java.time.DayOfWeek;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A view of one symbol's bars up to a decision. Bars are addressed by how many bars {@code ago}
 * they were, 0 being the last, so the view has no way to name a later one.
 *
 * <p>Its channels are {@code asinh(measure / unit)} for each {@link Measure}; log volume minus its
 * trailing median; then each extra column as the asinh of its trailing z-score. All scales are
 * taken at the last bar. Unknown volumes and extras are 0.
 */
public final class MarketWindow implements Window {
  /** The index of the volume channel; the candle measures come before it, extras after. */
  public static final int VOLUME_CHANNEL = 5;

  private final Series series;
  private final int end;
  private final int length;
  private final int lookBack;
  private final @Nullable Peers peers;
  private final int place;
  private final @Nullable MarketMeans market;
  private final @Nullable List<String> declared;

  /** Null for those of the series. */
  private final @Nullable Joined joined;

  MarketWindow(Series series, int end, int length, int lookBack) {
    this(series, end, length, lookBack, null, 0, null, null, null);
  }

  private MarketWindow(
      Series series,
      int end,
      int length,
      int lookBack,
      @Nullable Peers peers,
      int place,
      @Nullable MarketMeans market,
      @Nullable List<String> declared,
      @Nullable Joined joined) {
    this.joined = joined;
    this.declared = declared;
    this.market = market;
    this.peers = peers;
    this.place = place;
    this.series = series;
    this.end = end;
    this.length = length;
    this.lookBack = lookBack;
  }

  /** The look-back that {@link #values} needs for windows of this length. */
  public static int scaledLookBack(int length) {
    return Math.max(length + 1, Series.SCALING_LOOK_BACK);
  }

  /** For the host: this view, as number {@code index} among the symbols of its date. */
  public MarketWindow among(Peers others, int index) {
    return new MarketWindow(
        series,
        end,
        length,
        lookBack,
        others,
        Objects.checkIndex(index, others.size()),
        others.market,
        declared,
        joined);
  }

  /** For the host: this view, in which only these joined columns may be read. */
  public MarketWindow declaring(List<String> patterns) {
    return new MarketWindow(series, end, length, lookBack, peers, place, market, patterns, joined);
  }

  /** The same decision seen through a window of another length, within the look-back. */
  public MarketWindow resized(int steps) {
    requireLookBack(steps);
    return new MarketWindow(series, end, steps, lookBack, peers, place, market, declared, joined);
  }

  Series series() {
    return series;
  }

  int end() {
    return end;
  }

  /** For {@link Sequels} alone, which knows how far it may go. */
  MarketWindow later(int bars) {
    return new MarketWindow(
        series, end + bars, length, lookBack, null, 0, market, declared, joined);
  }

  /** How many symbols count at this window's time, its own included. */
  public int peerCount() {
    return peers == null ? 1 : peers.size();
  }

  /** A copy of this symbol's row of some features across the symbols of its date. */
  public float[] across(CrossSection section) {
    if (peers == null) {
      return section.compute(List.of(this))[0];
    }
    return peers.row(joined == null ? section : new Joining(section, joined), place);
  }

  /** For the host: this view, and its peers, with other joined columns. */
  public MarketWindow joining(Joined columns) {
    return new MarketWindow(series, end, length, lookBack, peers, place, market, declared, columns);
  }

  private record Joining(CrossSection section, Joined columns) implements CrossSection {
    @Override
    public float[][] compute(List<MarketWindow> windows) {
      return section.compute(windows.stream().map(each -> each.joining(columns)).toList());
    }
  }

  public String symbol() {
    return series.bars.symbol();
  }

  public TimeScale scale() {
    return series.bars.scale();
  }

  @Override
  public int length() {
    return length;
  }

  @Override
  public int channels() {
    return VOLUME_CHANNEL + 1 + extraCount();
  }

  public long time(int ago) {
    return series.bars.time()[bar(ago, 0)];
  }

  /** An adjusted price, or a volume, which is NaN where unknown. */
  public double get(Field field, int ago) {
    return series.bars.column(field)[bar(ago, 0)];
  }

  /** The highest high of the last bars, at least one. */
  public double highest(int bars) {
    return series.highs.of(bar(bars - 1, 0), end + 1);
  }

  /** The lowest low of the last bars, at least one. */
  public double lowest(int bars) {
    return series.lows.of(bar(bars - 1, 0), end + 1);
  }

  /** An unscaled log ratio. Measuring a bar takes the bar before it too. */
  public double measure(Measure measure, int ago) {
    return series.measures[bar(ago, 1) * Series.STRIDE + measure.channel()];
  }

  /** The usual size of a log return: the trailing 252-bar median of its 5-bar root mean square. */
  public double unit() {
    requireLookBack(Series.SCALING_LOOK_BACK);
    return series.unit[end];
  }

  /** The volume channel of any bar within the look-back. */
  public double relativeVolume(int ago) {
    requireLookBack(Series.MEDIAN_SPAN);
    double relative =
        series.measures[bar(ago, 0) * Series.STRIDE + VOLUME_CHANNEL] - series.usualLogVolume[end];
    return Double.isNaN(relative) ? 0 : relative;
  }

  /**
   * What the target already knows at the last bar, ordered by name, such as the volatility
   * threshold. Built-in targets give sizes of log returns.
   */
  public double[] covariates() {
    double[] values = new double[series.covariates.length];
    for (int i = 0; i < values.length; i++) {
      values[i] = series.covariates[i][end];
    }
    return values;
  }

  /** The names of {@link #covariates}. */
  public List<String> covariateNames() {
    return series.covariateNames;
  }

  /** How many extra columns there are. They are ordered by name. */
  public int extraCount() {
    return series.extras.length;
  }

  public List<String> extraNames() {
    return series.extraNames;
  }

  /** The same view with one of its extra columns alone. */
  public MarketWindow onlyExtra(int index) {
    return new MarketWindow(
        new Series(series, index), end, length, lookBack, peers, place, market, declared, joined);
  }

  /** An extra column's value as it was read; NaN where unknown. */
  public double extra(int index, int ago) {
    return series.extras[index][bar(ago, 0)];
  }

  /** The last step of an extra column's channel. */
  public double scaledExtra(int index) {
    requireLookBack(Series.MEDIAN_SPAN);
    return scaledExtras(index, 1)[0];
  }

  /** The joined columns that match these names, in which {@code *} stands for any text. */
  public List<String> joinedNames(List<String> patterns) {
    return series.joined.names(patterns);
  }

  /**
   * What the last bar knows of some joined columns, ordered as {@link #joinedNames}; NaN where it
   * knows nothing. The encoder must declare them in {@link glad.api.encode.Encoder#joinedColumns}.
   */
  public double[] joined(Joined.Selection selection) {
    if (declared != null
        && !declared.containsAll(selection.patterns())
        && !joinedNames(declared).containsAll(joinedNames(selection.patterns()))) {
      throw new IllegalStateException(
          "it reads the joined columns "
              + selection.patterns()
              + ", but its joinedColumns() declares only "
              + declared);
    }
    return (joined == null ? series.joined : joined).values(selection, series.bars, end);
  }

  /** The expected time of the bar {@code ahead} bars later, extrapolated from this window alone. */
  public long futureTime(int ahead) {
    return ahead < 1 ? time(0) : futureTimes(ahead)[ahead - 1];
  }

  /** The {@link #futureTime} of each of the next {@code count} bars. */
  public long[] futureTimes(int count) {
    long[] steps = new long[length - 1];
    boolean tradesWeekends = isWeekend(time(0));
    for (int ago = 1; ago < length; ago++) {
      steps[ago - 1] = time(ago - 1) - time(ago);
      tradesWeekends |= isWeekend(time(ago));
    }
    Arrays.sort(steps);
    long step = steps.length == 0 ? TimeScale.DAY : steps[(steps.length - 1) / 2];
    long time = time(0);
    long[] times = new long[count];
    for (int bar = 0; bar < count; bar++) {
      time += step;
      while (step == TimeScale.DAY && !tradesWeekends && isWeekend(time)) {
        time += step;
      }
      times[bar] = time;
    }
    return times;
  }

  @Override
  public double[] values() {
    requireLookBack(scaledLookBack(length));
    int channels = channels();
    int first = end - length + 1;
    double[] values = new double[length * channels];
    double perUnit = 1 / series.unit[end];
    // The loads come first, so that their cache misses overlap.
    for (int step = 0; step < length; step++) {
      for (int channel = 0; channel < VOLUME_CHANNEL; channel++) {
        values[step * channels + channel] =
            series.measures[(first + step) * Series.STRIDE + channel] * perUnit;
      }
      values[step * channels + VOLUME_CHANNEL] = relativeVolume(length - 1 - step);
    }
    for (int at = 0; at < values.length; at += channels) {
      for (int channel = 0; channel < VOLUME_CHANNEL; channel++) {
        values[at + channel] = AsinhTable.asinh(values[at + channel]);
      }
    }
    for (int extra = 0; extra < extraCount(); extra++) {
      double[] scaled = scaledExtras(extra, length);
      for (int step = 0; step < length; step++) {
        values[step * channels + VOLUME_CHANNEL + 1 + extra] = scaled[step];
      }
    }
    return values;
  }

  /**
   * Writes {@link #values}, to float32 precision and several times sooner, from index {@code at}.
   */
  public void copyTo(float[] values, int at) {
    requireLookBack(scaledLookBack(length));
    int channels = channels();
    if (channels > VOLUME_CHANNEL + 1) {
      for (double value : values()) {
        values[at++] = (float) value;
      }
      return;
    }
    int first = (end - length + 1) * Series.STRIDE;
    int count = length * Series.STRIDE;
    Kernels kernels = Kernels.active();
    kernels.rows().narrow(series.measures, first, 1 / series.unit[end], values, at, count);
    kernels.asinh(values, at, count);
    double usual = series.usualLogVolume[end];
    for (int i = VOLUME_CHANNEL; i < count; i += Series.STRIDE) {
      float relative = (float) (series.measures[first + i] - usual);
      values[at + i] = Float.isNaN(relative) ? 0 : relative;
    }
  }

  /**
   * Writes the last {@link Weekdays} up to this bar, {@code [steps, channels]} flattened, from
   * index {@code at}. They reach past the look-back, with zeros where there is no history, so the
   * encoder must declare them in {@link glad.api.encode.FittedEncoder#history}.
   *
   * @param lessMarket whether each time's mean over the panel is taken out of the sizes
   */
  public void copyWeekdays(int steps, boolean lessMarket, float[] into, int at) {
    series.weekdays(lessMarket ? market : null).copy(end, steps, into, at);
  }

  @Override
  public boolean overlaps(Window other) {
    return other instanceof MarketWindow that
        && symbol().equals(that.symbol())
        && time(length - 1) <= that.time(0)
        && that.time(that.length - 1) <= time(0);
  }

  /** The inverse hyperbolic sine: linear near 0, logarithmic in the tails. */
  public static double asinh(double x) {
    return Math.copySign(Math.log(Math.abs(x) + Math.sqrt(x * x + 1)), x);
  }

  private double[] scaledExtras(int index, int steps) {
    double[] extra = series.extras[index];
    double[] values = new double[steps];
    // Two passes, from a known origin: a large offset must not drown a small spread.
    double[] known =
        Arrays.stream(extra, end - Series.MEDIAN_SPAN + 1, end + 1)
            .filter(Double::isFinite)
            .toArray();
    if (known.length == 0) {
      return values;
    }
    double origin = known[0];
    double mean = Arrays.stream(known).map(x -> x - origin).sum() / known.length;
    double squares = Arrays.stream(known).map(x -> x - origin - mean).map(x -> x * x).sum();
    double deviation = Math.sqrt(squares / known.length);
    for (int step = 0; step < steps; step++) {
      double scaled = asinh((extra[end - steps + 1 + step] - origin - mean) / deviation);
      values[step] = Double.isFinite(scaled) ? scaled : 0;
    }
    return values;
  }

  private int bar(int ago, int barsBefore) {
    return end - Objects.checkIndex(ago, lookBack - barsBefore);
  }

  private void requireLookBack(int bars) {
    if (lookBack < bars) {
      throw new IllegalStateException(
          "this needs a look-back of " + bars + " bars, but " + lookBack + " were declared");
    }
  }

  private static boolean isWeekend(long time) {
    DayOfWeek day = TimeScale.toDateTime(time).getDayOfWeek();
    return day == DayOfWeek.SATURDAY || day == DayOfWeek.SUNDAY;
  }
}
