package glad.eval.verdict;

import glad.eval.design.Design;
import glad.eval.fit.Contender;
import glad.eval.panel.Timeline;
import java.util.Collections;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/**
 * The baseline of one panel at its best: under the head with the least held-out loss.
 *
 * @param loss with {@code skill}, its gain over no skill; null if a cell failed
 */
record Baseline(
    Contender contender,
    Timeline panel,
    @Nullable Double loss,
    @Nullable Double skill,
    double worthwhile) {
  static Baseline of(Design design, Timeline panel, DailyLosses losses) {
    Contender best =
        Collections.min(
            design.baselines(),
            Comparator.comparingDouble(
                each -> losses.mean(each, panel).orElse(Double.POSITIVE_INFINITY)));
    Double loss = losses.mean(best, panel).orElse(null);
    if (loss == null) {
      return new Baseline(
          best,
          panel,
          null,
          null,
          design.worthwhile().gain(losses.mean(design.noSkill(), panel).orElse(0.0), 0));
    }
    double skill = losses.mean(design.noSkill(), panel).orElse(loss) - loss;
    return new Baseline(best, panel, loss, skill, design.worthwhile().gain(loss, skill));
  }
}
