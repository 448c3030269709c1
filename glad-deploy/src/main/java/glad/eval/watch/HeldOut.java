package glad.eval.watch;

import glad.eval.fit.Predictions;
import glad.eval.fit.Sample;
import glad.eval.fit.Tuned;
import glad.eval.kind.Scoring;
import glad.eval.panel.Fold;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What a model showed on the rows that tuning held out. Model files store it as JSON.
 *
 * @param overNoSkill null in a file from before format 3
 * @param overBaseline null too unless the model corrects a baseline
 */
public record HeldOut(@Nullable Edge overNoSkill, @Nullable Edge overBaseline) {
  public static final HeldOut UNKNOWN = new HeldOut(null, null);

  public static HeldOut of(Fold fold, Tuned.Winner model, Tuned.Winner noSkill, Scoring scoring) {
    int[] rows = fold.validationRows();
    Function<Predictions, Edge> over =
        other ->
            DailyGains.of(
                    Sample.of(fold, model.validation(), rows),
                    Sample.of(fold, other, rows),
                    scoring)
                .edge();
    return new HeldOut(
        over.apply(noSkill.validation()),
        model.pipeline().baseline().isEmpty() ? null : over.apply(model.uncorrected()));
  }
}
