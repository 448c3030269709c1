package glad.eval.kind.numbers;

import glad.api.state.State;
import glad.eval.fit.FoldFits;
import glad.eval.fit.Learner;
import glad.eval.fit.Pipeline;
import glad.eval.fit.Predictions;
import glad.eval.fit.TrialConfig;
import glad.eval.fit.WindowBatch;
import glad.eval.panel.Fold;
import glad.eval.panel.Framing;
import glad.runtime.Catalog;
import java.util.Arrays;

/** The no-skill predictor of a number: the training rows' mean, whatever the window. */
record Mean() implements Learner {
  @Override
  public String name() {
    return "mean";
  }

  @Override
  public Trial trial(FoldFits fits, TrialConfig config) {
    Fold fold = fits.fold();
    return new Trial(
        config,
        of(fold, fold.fitRows()).repeated(fold.validationPositions().length),
        () -> of(fold, fold.training()));
  }

  @Override
  public Pipeline restore(TrialConfig config, Framing framing, State state, Catalog catalog) {
    return new Constant(state.number("mean"));
  }

  private static Constant of(Fold fold, int[] rows) {
    return new Constant(
        Arrays.stream(rows).mapToDouble(fold.panel()::outcome).average().orElseThrow());
  }

  private record Constant(double mean) implements Pipeline {
    Predictions repeated(int rows) {
      Predictions predictions = Predictions.NONE.blank(rows);
      Arrays.fill(predictions.values(), mean);
      return predictions;
    }

    @Override
    public Predictions predict(WindowBatch batch) {
      return repeated(batch.windows().size());
    }

    @Override
    public State state() {
      return State.builder().put("mean", mean).build();
    }
  }
}
