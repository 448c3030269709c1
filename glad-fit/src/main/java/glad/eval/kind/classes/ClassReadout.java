package glad.eval.kind.classes;

import glad.api.head.Head;
import glad.api.head.Prediction;
import glad.eval.fit.ComponentFailure;
import glad.eval.fit.Predictions;
import glad.eval.fit.Readout;
import java.util.List;

/** Which class a head's answer stands for. */
enum ClassReadout implements Readout {
  /** The likeliest. */
  BY_PROBABILITY,
  /**
   * The one with the best score: a benchmark may calibrate on a handful of rows, which can flatten
   * every probability to the base rate.
   */
  BY_MARGIN;

  @Override
  public Head.Task task() {
    return Head.Task.CLASSIFICATION;
  }

  @Override
  public Predictions read(List<Prediction> answers) {
    return ClassPredictions.of(
        answers, this == BY_MARGIN ? Prediction::predictedClass : Prediction::likeliestClass);
  }

  @Override
  public void check(Prediction prediction, int classes) {
    ComponentFailure.require(
        prediction.scores().length == classes && prediction.probabilities().length == classes,
        "did not return one score and one probability per class");
    double sum = 0;
    for (int label = 0; label < classes; label++) {
      double probability = prediction.probabilities()[label];
      ComponentFailure.require(
          Double.isFinite(prediction.scores()[label]) && probability >= 0,
          "returned a non-finite score or an invalid probability");
      sum += probability;
    }
    ComponentFailure.require(Math.abs(sum - 1) < 1e-4, "its probabilities do not sum to 1");
  }
}
