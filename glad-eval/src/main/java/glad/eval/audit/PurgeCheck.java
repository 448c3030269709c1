package glad.eval.audit;

import glad.api.encode.Embeddings;
import glad.api.series.Outcomes;
import glad.api.series.Window;
import glad.eval.fit.CheckedEncoder;
import glad.eval.fit.FoldFits;
import glad.eval.fit.Memo;
import glad.eval.panel.Fold;
import glad.eval.panel.MarketPanel;
import glad.eval.plan.Plan;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Fits encoders on a fold's early rows twice, the second time with every bar rewritten from the
 * first validation date on. Whatever an encoder learns from later bars, such as other outcomes or
 * the keys of a contrast, must end before that date, as the labels do. The other checks cut at test
 * dates, which a short look ahead from these rows never reaches.
 */
final class PurgeCheck {
  private static final int WINDOWS = 256;

  private final FoldFits plain;
  private final FoldFits rewritten;
  private final List<Window> windows;
  private final String target;

  /** {@code altered} is the fold's panel, rewritten after the {@link #cut}. */
  PurgeCheck(Plan plan, Fold fold, MarketPanel altered) {
    int[] rows = fold.fitRows();
    plain = fits(plan, fold, fold.market(), rows);
    rewritten =
        fits(
            plan,
            fold,
            altered,
            Arrays.stream(rows).map(row -> find(fold.market(), row, altered)).toArray());
    windows = fold.panel().windows(Fold.thin(rows, WINDOWS));
    target = plan.design().layout().outcomeSource();
  }

  /** The last instant before the validation rows. */
  static long cut(Fold fold) {
    return fold.market().decidedAt(fold.training()[fold.tuning().held()[0]]) - 1;
  }

  /** Rewriting can add and remove rows, which moves the others. */
  private static int find(MarketPanel panel, int row, MarketPanel altered) {
    int found = altered.rowsBefore(panel.decidedAt(row));
    while (found + 1 < altered.size()
        && altered.decidedAt(found + 1) == panel.decidedAt(row)
        && altered.symbolOf(found) != panel.symbolOf(row)) {
      found++;
    }
    return Math.min(found, altered.size() - 1);
  }

  private static FoldFits fits(Plan plan, Fold fold, MarketPanel panel, int[] rows) {
    Outcomes.Split all = new Outcomes.Split(IntStream.range(0, rows.length).toArray(), new int[0]);
    return new FoldFits(
        plan.catalog(),
        new Fold(panel, fold.number(), fold.span(), rows, rows.length, all, Optional.empty(), 0, 0),
        plan.design().seeds().get(0),
        new Memo());
  }

  /** The target if its labels changed, or else the first of these encoders that did. */
  Optional<String> culprit(List<CheckedEncoder> encoders) {
    if (!Arrays.equals(Trace.training(plain.fold()), Trace.training(rewritten.fold()))) {
      return Optional.of(target);
    }
    return encoders.stream()
        .filter(each -> !Arrays.deepEquals(embed(plain, each), embed(rewritten, each)))
        .map(CheckedEncoder::name)
        .findFirst();
  }

  private float[][] embed(FoldFits fits, CheckedEncoder like) {
    Embeddings rows = fits.trialEncoder(like.config()).embed(windows, fits.calls());
    return IntStream.range(0, rows.size()).mapToObj(rows::row).toArray(float[][]::new);
  }
}
