package glad.eval.kind.classes;

import glad.api.head.Prediction;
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
import java.util.Collections;

/** The no-skill classifier: the training rows' class frequencies, whatever the window. */
record BaseRate() implements Learner {
  @Override
  public String name() {
    return "prior";
  }

  @Override
  public Trial trial(FoldFits fits, TrialConfig config) {
    Fold fold = fits.fold();
    return new Trial(
        config,
        of(fold, fold.fitRows())
            .predict(new WindowBatch(fold.panel().windows(fold.validationRows()))),
        () -> of(fold, fold.training()));
  }

  @Override
  public Pipeline restore(TrialConfig config, Framing framing, State state, Catalog catalog) {
    return new Frequencies(state.doubles("logits"));
  }

  /** A class with no rows counts as half a row, so that no outcome is called impossible. */
  private static Pipeline of(Fold fold, int[] rows) {
    return new Frequencies(
        Arrays.stream(fold.panel().outcomes(rows).classSizes())
            .mapToDouble(size -> Math.log(Math.max(size, 0.5) / rows.length))
            .toArray());
  }

  private record Frequencies(double[] logits) implements Pipeline {
    @Override
    public Predictions predict(WindowBatch batch) {
      return ClassReadout.BY_MARGIN.read(
          Collections.nCopies(batch.windows().size(), Prediction.ofLogits(logits)));
    }

    @Override
    public State state() {
      return State.builder().put("logits", logits).build();
    }
  }
}
