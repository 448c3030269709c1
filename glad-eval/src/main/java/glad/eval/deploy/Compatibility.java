package glad.eval.deploy;

import glad.api.InputException;
import glad.api.series.Bars;
import glad.api.series.TimeScale;
import glad.eval.data.BarSize;
import glad.eval.model.ModelInfo;
import java.util.List;

/**
 * Refuses bars unlike those that a model was trained on, which it would score confidently and
 * wrongly.
 *
 * @param needsCandles whether every training look-back had a bar with a range
 * @param needsCloses whether no training bar had one
 */
record Compatibility(ModelInfo info, boolean needsCandles, boolean needsCloses) {

  /** The history is empty for a forecaster, whose look-back is too short to judge candles by. */
  static Compatibility of(ModelInfo info, List<Bars> history) {
    boolean known = !history.isEmpty();
    return new Compatibility(
        info,
        known && history.stream().allMatch(bars -> longestFlatRun(bars) < info.lookBack()),
        known && history.stream().allMatch(Compatibility::isFlat));
  }

  void check(Bars bars) {
    boolean daily = info.scale() == TimeScale.DATE;
    if (daily != (bars.scale() == TimeScale.DATE)) {
      throw refusal(bars, "%s bars, and these are not".formatted(daily ? "daily" : "intraday"));
    }
    BarSize trained = new BarSize(info.barMillis());
    BarSize given = BarSize.of(bars);
    if (given.differsFrom(trained)) {
      throw refusal(
          bars, "%s bars, and these are %s bars".formatted(trained.inWords(), given.inWords()));
    }
    if (needsCandles && bars.size() >= info.lookBack() && isFlat(bars)) {
      throw refusal(
          bars, "candles, and these bars have only a close; add their open, high and low");
    }
    if (needsCloses && !isFlat(bars)) {
      throw refusal(
          bars, "closes alone, and these bars are candles; leave out their open, high and low");
    }
    if (!List.copyOf(bars.extras().keySet()).equals(info.channels())) {
      throw new InputException(
          "%s: the model reads the extra channels %s, but the bars have %s"
              .formatted(bars.symbol(), info.channels(), bars.extras().keySet()));
    }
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
