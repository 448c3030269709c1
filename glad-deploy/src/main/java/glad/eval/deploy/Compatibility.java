package glad.eval.deploy;

import glad.api.InputException;
import glad.api.series.Bars;
import glad.api.series.Field;
import glad.api.series.MarketWindow;
import glad.api.series.TimeScale;
import glad.eval.data.BarSize;
import glad.eval.model.ModelInfo;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;

/**
 * What a model's training bars had. Without it the model would answer confidently and wrongly, so
 * such bars are refused, or their decisions flagged. Model files store it as JSON.
 *
 * @param candles whether nearly every training look-back had a bar with a range
 * @param closes whether no training bar had one
 * @param volume whether most training bars had a volume
 * @param channels the extra channels that nearly every training bar had
 * @param peers the fewest symbols that a date should have
 * @param screened whether the reader dropped halts and impossible moves
 */
record Compatibility(
    boolean candles,
    boolean closes,
    boolean volume,
    List<String> channels,
    int peers,
    boolean screened) {
  private static final double NEARLY_ALL = 0.95;
  private static final int FEWEST_STEPS = 5;

  /** Candles matter only if it {@code encodes}: a forecaster's look-back is too short to tell. */
  static Compatibility of(
      ModelInfo info, List<Bars> history, boolean encodes, int peers, boolean screened) {
    if (history.isEmpty()) {
      return new Compatibility(false, false, false, List.of(), peers, screened);
    }
    double size = history.stream().mapToLong(Bars::size).sum();
    long ranged =
        history.stream()
            .filter(bars -> longestFlatRun(bars) < info.lookBack())
            .mapToLong(Bars::size)
            .sum();
    return new Compatibility(
        encodes && ranged >= NEARLY_ALL * size,
        encodes && history.stream().allMatch(Compatibility::isFlat),
        known(history, Bars::volume) > size / 2,
        info.channels().stream()
            .filter(
                name ->
                    known(history, bars -> bars.extras().getOrDefault(name, new double[0]))
                        >= NEARLY_ALL * size)
            .toList(),
        peers,
        screened);
  }

  private static long known(List<Bars> history, Function<Bars, double[]> column) {
    return history.stream()
        .map(column)
        .flatMapToDouble(Arrays::stream)
        .filter(Double::isFinite)
        .count();
  }

  /** Throws if the whole stretch is of another kind. */
  void check(ModelInfo info, Bars bars) {
    boolean daily = info.scale() == TimeScale.DATE;
    if (daily != (bars.scale() == TimeScale.DATE)) {
      throw refusal(bars, "%s bars, and these are not".formatted(daily ? "daily" : "intraday"));
    }
    BarSize trained = new BarSize(info.barMillis());
    BarSize given = BarSize.of(bars.time(), FEWEST_STEPS);
    if (given.differsFrom(trained)) {
      throw refusal(
          bars, "%s bars, and these are %s bars".formatted(trained.inWords(), given.inWords()));
    }
    if (candles && bars.size() >= info.lookBack() && isFlat(bars)) {
      throw refusal(
          bars, "candles, and these bars have only a close; add their open, high and low");
    }
    if (closes && !isFlat(bars)) {
      throw refusal(
          bars, "closes alone, and these bars are candles; leave out their open, high and low");
    }
    if (!List.copyOf(bars.extras().keySet()).equals(info.channels())) {
      throw new InputException(
          "%s: the model reads the extra channels %s, but the bars have %s"
              .formatted(bars.symbol(), info.channels(), bars.extras().keySet()));
    }
  }

  /** The label of what this window lacks, or empty text. */
  String lack(ModelInfo info, MarketWindow window) {
    if (volume && isUnknown(window, ago -> window.get(Field.VOLUME, ago))) {
      return "no-volume";
    }
    for (String name : channels) {
      int index = info.channels().indexOf(name);
      if (isUnknown(window, ago -> window.extra(index, ago))) {
        return "no-" + name;
      }
    }
    return window.peerCount() < peers ? "few-peers" : "";
  }

  private static boolean isUnknown(MarketWindow window, IntToDoubleFunction column) {
    for (int ago = 0; ago < window.length(); ago++) {
      if (!Double.isNaN(column.applyAsDouble(ago))) {
        return false;
      }
    }
    return true;
  }

  private static InputException refusal(Bars bars, String contrast) {
    return new InputException(bars.symbol() + ": the model was trained on " + contrast);
  }

  private static boolean isFlat(Bars bars) {
    return longestFlatRun(bars) == bars.size();
  }

  private static int longestFlatRun(Bars bars) {
    int longest = 0;
    int run = 0;
    for (int bar = 0; bar < bars.size(); bar++) {
      run = bars.high()[bar] > bars.low()[bar] ? 0 : run + 1;
      longest = Math.max(longest, run);
    }
    return longest;
  }
}
