package glad.trees;

import glad.api.head.Prediction;
import glad.api.state.State;
import java.util.Arrays;

/** Turns a forest's margins into a prediction. */
sealed interface MarginReadout {
  /** May write over the margins. */
  Prediction of(double[] margins);

  State state();

  static MarginReadout restore(State state) {
    return state.has("classes")
        ? new Logits(state.integer("classes"))
        : new Numbers(state.doubles("mean"), state.doubles("deviation"));
  }

  /** Of two classes, the one margin is the log odds of the second. */
  record Logits(int classes) implements MarginReadout {
    @Override
    public Prediction of(double[] margins) {
      return Prediction.ofLogits(
          classes == 2 ? new double[] {-margins[0] / 2, margins[0] / 2} : margins);
    }

    @Override
    public State state() {
      return State.builder().put("classes", classes).build();
    }
  }

  /** The margins are standardised numbers. */
  record Numbers(double[] mean, double[] deviation) implements MarginReadout {
    @Override
    public Prediction of(double[] margins) {
      Arrays.setAll(margins, k -> mean[k] + deviation[k] * margins[k]);
      return Prediction.ofValues(margins);
    }

    @Override
    public State state() {
      return State.builder().put("mean", mean).put("deviation", deviation).build();
    }
  }
}
