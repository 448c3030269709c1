package glad.api.head;

import glad.api.state.Fitted;

/** Predicts one row at a time, so a prediction cannot depend on its batch. */
public interface FittedHead extends Fitted {
  /** Predicts from an embedding, which it leaves unchanged. */
  Prediction predict(float[] embedding);
}
