package glad.eval.watch;

import glad.eval.fit.Predictions;
import glad.eval.fit.Sample;
import glad.eval.fit.Tuned;
import glad.eval.kind.Scoring;
import glad.eval.panel.Fold;
import java.util.function.DoubleBinaryOperator;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * What a model showed on the rows that tuning held out. Model files store it as JSON.
 *
 * @param overNoSkill null in a file from before format 3
 * @param overBaseline null too unless the model corrects a baseline
 * @param loss the model's own
 * @param worthwhile the least change in loss that matters to its study
 */
public record HeldOut(
    @Nullable Edge overNoSkill,
    @Nullable Edge overBaseline,
    @Nullable Double loss,
    @Nullable Double worthwhile) {
  public static final HeldOut UNKNOWN = new HeldOut(null, null, null, null);

  /** {@code worthwhile} takes a baseline's loss and its gain over no skill. */
  public static HeldOut of(
      Fold fold,
      Tuned.Winner model,
      Tuned.Winner noSkill,
      Scoring scoring,
      DoubleBinaryOperator worthwhile) {
    int[] rows = fold.validationRows();
    Function<Predictions, Edge> over =
        other ->
            DailyGains.of(
                    Sample.of(fold, model.validation(), rows),
                    Sample.of(fold, other, rows),
                    scoring)
                .edge();
    ToDoubleFunction<Predictions> loss = own -> scoring.loss(Sample.of(fold, own, rows));
    double baseline = loss.applyAsDouble(model.uncorrected());
    return new HeldOut(
        over.apply(noSkill.validation()),
        model.pipeline().baseline().isEmpty() ? null : over.apply(model.uncorrected()),
        loss.applyAsDouble(model.validation()),
        worthwhile.applyAsDouble(baseline, loss.applyAsDouble(noSkill.validation()) - baseline));
  }
}
