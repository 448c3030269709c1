package glad.heads.classify;

import glad.api.state.State;

/** A trained model, as plain arrays. */
public interface Scorer {
  /** One margin per class that had training rows, in a new array. */
  double[] scores(float[] embedding);

  State state();
}
