package glad.eval.judge;

import glad.eval.plan.OutsideInputs;
import glad.eval.plan.Plan;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Flags skill that real markets do not allow. Rewriting the future cannot expose a column that was
 * computed from it before we read the file; only the score gives that away.
 */
public final class Plausibility {

  private Plausibility() {}

  /**
   * A warning, if this score is too good.
   *
   * @param dates the test dates behind the score; the fewer, the more room is left for luck
   */
  public static Optional<String> warning(
      Plan plan, String arm, String metric, double value, int dates) {
    double luck = Math.sqrt((double) plan.design().layout().horizon() / dates);
    return plan.design().problem().reporting().implausible(metric, value, luck).stream()
        .mapToObj(limit -> sentence(arm, metric, value, limit, suspects(plan, arm)))
        .findFirst();
  }

  private static String sentence(
      String arm, String metric, double value, double limit, List<String> columns) {
    return String.format(
        Locale.ROOT,
        "Implausible skill: %s has %s %.3f, past the %.2f that real markets allow. Unless the"
            + " data are synthetic, treat it as a leak%s.",
        arm,
        metric,
        value,
        limit,
        columns.isEmpty()
            ? ", and check how the prices were made"
            : ": does one of your columns (" + String.join(", ", columns) + ") hold the future");
  }

  /** Whatever of the user's own an arm reads: channels, joined columns or a file of predictions. */
  public static List<String> suspects(Plan plan, String arm) {
    return Stream.concat(
            plan.design().data().channels().stream(),
            new OutsideInputs(plan.design(), plan.catalog()).names(arm).stream())
        .toList();
  }
}
