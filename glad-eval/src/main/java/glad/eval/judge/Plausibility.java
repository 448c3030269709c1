package glad.eval.judge;

import glad.eval.plan.Plan;
import java.util.Locale;
import java.util.Optional;

/** Flags scores that real markets do not allow, which prices that were made wrongly can give. */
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
        .mapToObj(limit -> sentence(arm, metric, value, limit))
        .findFirst();
  }

  private static String sentence(String arm, String metric, double value, double limit) {
    return String.format(
        Locale.ROOT,
        "Implausible skill: %s has %s %.3f, past the %.2f that real markets allow. Unless the"
            + " data are synthetic, treat it as a leak, and check how the prices were made.",
        arm,
        metric,
        value,
        limit);
  }
}
