package glad.api.series;

import glad.tensor.kernel.Elementary;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * A stretch of bars with its causal per-bar measures, computed once and shared by all its windows.
 * The host holds it; components see only the {@link MarketWindow}s that it hands out.
 */
public final class Series {
  /** The bars in a trailing median: a trading year of daily bars. */
  public static final int MEDIAN_SPAN = 252;

  /** The values of one bar: its {@link Measure}s, then its log volume. */
  static final int STRIDE = MarketWindow.VOLUME_CHANNEL + 1;

  private static final int UNIT_RETURNS = 5;

  /** The bars that the unit of scale needs, and so the least look-back of scaled channels. */
  public static final int SCALING_LOOK_BACK = MEDIAN_SPAN + UNIT_RETURNS;

  /** Keeps channels finite where prices stood still for most of a year. */
  private static final double SMALLEST_UNIT = 1e-8;

  /** Keeps the logarithm of a size finite where prices stood still; in units. */
  private static final double FLOOR = 0.05;

  final Bars bars;
  final List<String> covariateNames;
  final double[][] covariates;
  final List<String> extraNames;
  final double[][] extras;
  final Joined joined;

  /**
   * {@code [bar, STRIDE]}: a window's unscaled channels lie in one run, as a network takes them.
   */
  final double[] measures;

  final double[] unit;
  final double[] usualLogVolume;
  final Extremes highs;
  final Extremes lows;

  /** By the market that is taken out of them, if any. */
  private final Map<Optional<MarketMeans>, Weekdays> weekdays = new ConcurrentHashMap<>(2);

  /**
   * Measures the bars.
   *
   * @param covariates what the target knows at each bar, by name
   */
  public Series(Bars bars, Map<String, double[]> covariates) {
    this(bars, covariates, Joined.NONE);
  }

  /** Measures bars that have outside tables joined to them. */
  public Series(Bars bars, Map<String, double[]> covariates, Joined joined) {
    this.bars = bars;
    this.joined = joined;
    covariateNames = covariates.keySet().stream().sorted().toList();
    this.covariates = covariateNames.stream().map(covariates::get).toArray(double[][]::new);
    extraNames = List.copyOf(bars.extras().keySet());
    extras = bars.extras().values().toArray(double[][]::new);
    int size = bars.size();
    measures = new double[Math.multiplyExact(size, STRIDE)];
    double[] returns = Trailing.logReturns(bars.close());
    double[] logVolume = new double[size];
    for (int bar = 0, at = 0; bar < size; bar++) {
      double open = bars.open()[bar];
      double close = bars.close()[bar];
      logVolume[bar] = bars.volume()[bar] > 0 ? Math.log(bars.volume()[bar]) : Double.NaN;
      measures[at++] = bar == 0 ? Double.NaN : Math.log(open / bars.close()[bar - 1]);
      measures[at++] = returns[bar];
      measures[at++] = Math.log(bars.high()[bar] / Math.max(open, close));
      measures[at++] = Math.log(Math.min(open, close) / bars.low()[bar]);
      measures[at++] = Math.log(bars.high()[bar] / bars.low()[bar]);
      measures[at++] = logVolume[bar];
    }
    unit = units(returns);
    usualLogVolume = Trailing.median(logVolume, MEDIAN_SPAN, 1);
    highs = new Extremes(bars.high(), 1);
    lows = new Extremes(bars.low(), -1);
  }

  /** The same bars with one of their extra columns alone. */
  Series(Series whole, int extra) {
    bars = whole.bars;
    joined = whole.joined;
    covariateNames = whole.covariateNames;
    covariates = whole.covariates;
    extraNames = List.of(whole.extraNames.get(extra));
    extras = new double[][] {whole.extras[extra]};
    measures = whole.measures;
    unit = whole.unit;
    usualLogVolume = whole.usualLogVolume;
    highs = whole.highs;
    lows = whole.lows;
  }

  /** Each bar's {@link MarketWindow#unit}, from the log returns; NaN while there are too few. */
  public static double[] units(double[] returns) {
    double[] units =
        Trailing.median(Trailing.rootMeanSquare(returns, UNIT_RETURNS), MEDIAN_SPAN, MEDIAN_SPAN);
    for (int bar = 0; bar < units.length; bar++) {
      units[bar] = Math.max(units[bar], SMALLEST_UNIT);
    }
    return units;
  }

  /** {@code ln(size / unit + 0.05)}: the scale of volatility, as a feature and as an outcome. */
  public static double logSize(double size, double unit) {
    return Elementary.log(size / unit + FLOOR);
  }

  /** The inverse of {@link #logSize}, and 0 below its range. */
  public static double size(double logSize, double unit) {
    return unit * Math.max(0, StrictMath.exp(logSize) - FLOOR);
  }

  /** The units of the bars that are too early for a {@link #unit}, from the returns so far. */
  double[] earlyUnits() {
    double[] close = Arrays.copyOf(bars.close(), Math.min(bars.size(), SCALING_LOOK_BACK - 1));
    return Trailing.median(
        Trailing.rootMeanSquare(Trailing.logReturns(close), UNIT_RETURNS), MEDIAN_SPAN, 1);
  }

  Weekdays weekdays(@Nullable MarketMeans market) {
    Optional<MarketMeans> key = Optional.ofNullable(market);
    Weekdays known = weekdays.get(key);
    return known != null ? known : weekdays.computeIfAbsent(key, any -> new Weekdays(this, market));
  }

  public Bars bars() {
    return bars;
  }

  /** The names of a window's channels: the candle measures, volume, then the extra columns. */
  public List<String> channelNames() {
    List<String> names = new ArrayList<>();
    for (Measure measure : Measure.values()) {
      names.add(measure.label());
    }
    names.add("volume");
    names.addAll(extraNames);
    return List.copyOf(names);
  }

  /**
   * A view of the {@code length} bars that end at bar {@code end}, inclusive.
   *
   * @param lookBack how many bars, the last included, the view may read
   */
  public MarketWindow window(int end, int length, int lookBack) {
    if (length < 1 || lookBack < length || end < lookBack - 1 || end >= bars.size()) {
      throw new IllegalArgumentException(
          "no window of " + length + " bars looking back " + lookBack + " ends at bar " + end);
    }
    return new MarketWindow(this, end, length, lookBack);
  }
}
