package glad.eval.explain;

import glad.api.series.Bars;
import glad.api.series.MarketWindow;
import glad.eval.data.BarEdits;
import glad.eval.fit.Calls;
import glad.eval.fit.CheckedEncoder;
import glad.eval.fit.Link;
import glad.eval.fit.Pipeline;
import glad.eval.fit.WindowBatch;
import glad.eval.panel.Fold;
import glad.eval.panel.MarketPanel;
import glad.eval.result.ArmCard;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * How far a prediction moves when the window's widest bar is repeated at each lag. It alters prices
 * and needs no gradient, so any encoder gets it.
 */
public final class LagDependence {
  private static final int MOST_LAGS = 256;
  private static final int ROWS = 32;

  private LagDependence() {}

  /**
   * Takes a dated fold. Nothing for an arm of several encoders, or for features that have names and
   * so need no probing.
   */
  public static Optional<ArmCard.Lags> of(Fold fold, Pipeline pipeline, Link link, Calls calls) {
    List<CheckedEncoder> encoders = pipeline.encoders();
    if (encoders.size() != 1 || !encoders.get(0).isOpaque()) {
      return Optional.empty();
    }
    MarketPanel panel = fold.market();
    int lookBack = panel.framing().lookBack();
    int seen = Math.min(lookBack - 1, encoders.get(0).barsSeen(panel.framing().window()));
    int[] rows = Fold.thin(fold.testRows(), ROWS);
    List<Bars> pasts =
        Arrays.stream(rows)
            .mapToObj(
                row -> panel.bars(row).slice(panel.bar(row) + 1 - lookBack, panel.bar(row) + 1))
            .toList();
    int[] widest = pasts.stream().mapToInt(bars -> widest(bars, seen)).toArray();
    double[] before = link.levels(pipeline.predict(new WindowBatch(panel.windows(rows), calls)));
    int count = Math.min(seen, MOST_LAGS);
    int[] lags = IntStream.range(0, count).map(i -> i * seen / count).toArray();
    double[] change = new double[count];
    for (int i = 0; i < count; i++) {
      int bar = lookBack - 1 - lags[i];
      IntFunction<MarketWindow> altered =
          at -> panel.window(rows[at], BarEdits.repeated(pasts.get(at), widest[at], bar));
      double[] after =
          link.levels(
              pipeline.predict(
                  new WindowBatch(
                      IntStream.range(0, rows.length).mapToObj(altered).toList(), calls)));
      change[i] =
          Digits.brief(
              IntStream.range(0, after.length)
                  .mapToDouble(at -> Math.abs(after[at] - before[at]))
                  .average()
                  .orElseThrow());
    }
    return Optional.of(new ArmCard.Lags(lags, change));
  }

  /** Of the last {@code count} bars, the one that spans most, from the close before it. */
  private static int widest(Bars bars, int count) {
    return IntStream.range(bars.size() - count, bars.size())
        .boxed()
        .max(
            Comparator.comparingDouble(
                bar ->
                    Math.max(bars.high()[bar], bars.close()[bar - 1])
                        / Math.min(bars.low()[bar], bars.close()[bar - 1])))
        .orElseThrow();
  }
}
