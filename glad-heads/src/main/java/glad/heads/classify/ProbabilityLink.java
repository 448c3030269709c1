package glad.heads.classify;

import glad.api.head.Prediction;
import glad.api.state.State;
import java.util.Arrays;

/** Turns scores into probabilities. A higher score never gives a lower probability. */
public sealed interface ProbabilityLink {
  double[] probabilities(double[] scores);

  State state();

  static ProbabilityLink restore(State state) {
    double[] offsets = state.doubles("offsets");
    return state.has("slope")
        ? new Calibrated(
            MarginSpread.restore(state.child("spread")), state.number("slope"), offsets)
        : new LogOdds(offsets);
  }

  /** For scores that are log odds once shifted: of two classes, or of each against the rest. */
  record LogOdds(double[] offsets) implements ProbabilityLink {
    @Override
    public double[] probabilities(double[] scores) {
      double[] logits = new double[scores.length];
      for (int k = 0; k < logits.length; k++) {
        double logit = scores[k] + offsets[k];
        logits[k] = logits.length > 2 ? logSigmoid(logit) : logit;
      }
      return Prediction.softmax(logits);
    }

    @Override
    public State state() {
      return State.builder().put("offsets", offsets).build();
    }

    private static double logSigmoid(double x) {
      return Math.min(x, 0) - StrictMath.log1p(StrictMath.exp(-Math.abs(x)));
    }
  }

  /** For margins; see {@link Calibration}. */
  record Calibrated(MarginSpread spread, double slope, double[] offsets)
      implements ProbabilityLink {
    @Override
    public double[] probabilities(double[] scores) {
      double[] logits = spread.measure(scores);
      Arrays.setAll(logits, k -> slope * logits[k] + offsets[k]);
      return Prediction.softmax(logits);
    }

    @Override
    public State state() {
      return State.builder()
          .put("spread", spread.state())
          .put("slope", slope)
          .put("offsets", offsets)
          .build();
    }
  }
}
