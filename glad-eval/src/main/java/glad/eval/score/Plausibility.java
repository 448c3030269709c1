package glad.eval.score;

import glad.api.target.ClassTarget;
import glad.eval.design.Design;
import glad.eval.keys.DataSource;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * Flags skill that real markets do not allow. Rewriting the future cannot expose a column that was
 * computed from it before we read the file; only the score gives that away.
 */
public final class Plausibility {
  private static final double AUC_LIMIT = 0.95;
  private static final double MSE_RATIO_LIMIT = 0.9;

  private Plausibility() {}

  /**
   * A warning, if this score is too good.
   *
   * @param dates the test dates behind the score; the fewer, the more room is left for luck
   */
  public static Optional<String> warning(
      Design design, String arm, String metric, double value, int dates) {
    Design.Market market = design.market();
    if (market == null) {
      return Optional.empty();
    }
    // On noise, an AUC's standard error is a little over half of this.
    double luck = Math.sqrt((double) market.target().horizon() / dates);
    double limit =
        market.target() instanceof ClassTarget target
            ? target.plausibleAuc().orElse(AUC_LIMIT)
            : MSE_RATIO_LIMIT;
    boolean tooGood =
        (metric.equals("auc") && value > limit + Math.min(luck, 0.4) * 2 * (1 - limit))
            || (metric.equals("mse_ratio") && value < limit - Math.min(luck / 2, 0.4));
    if (!tooGood) {
      return Optional.empty();
    }
    List<String> columns = userColumns(design);
    return Optional.of(
        String.format(
            Locale.ROOT,
            "Implausible skill: %s has %s %.3f, past the %.2f that real markets allow. Unless the"
                + " data are synthetic, treat it as a leak%s.",
            arm,
            metric,
            value,
            limit,
            columns.isEmpty()
                ? ", and check how the prices were made"
                : ": does one of your columns ("
                    + String.join(", ", columns)
                    + ") hold the future"));
  }

  public static List<String> userColumns(Design design) {
    return design.data() instanceof DataSource.PriceFiles files
        ? files.options().channels()
        : List.of();
  }
}
