package glad.heads.classify;

import glad.api.head.Prediction;
import glad.api.state.State;

/**
 * Turns scores into probabilities, through the logits {@code slope * score + offset}.
 *
 * @param slope positive, so that a higher score never gives a lower probability
 * @param againstRest whether each logit is one class's odds against all others, rather than an
 *     input to a softmax
 */
public record Link(double slope, double[] offsets, boolean againstRest) {

  static Link restore(State state) {
    return new Link(
        state.number("slope"), state.doubles("offsets"), state.integer("againstRest") == 1);
  }

  State state() {
    return State.builder()
        .put("slope", slope)
        .put("offsets", offsets)
        .put("againstRest", againstRest ? 1 : 0)
        .build();
  }

  double[] probabilities(double[] scores) {
    double[] logits = new double[scores.length];
    for (int k = 0; k < logits.length; k++) {
      double logit = slope * scores[k] + offsets[k];
      logits[k] = againstRest ? logSigmoid(logit) : logit;
    }
    return Prediction.softmax(logits);
  }

  private static double logSigmoid(double x) {
    return Math.min(x, 0) - StrictMath.log1p(StrictMath.exp(-Math.abs(x)));
  }
}
