package glad.api.head;

/**
 * A head's answer for one row.
 *
 * @param scores one finite logit or margin per class, the highest being the predicted class; with
 *     two classes {@code scores[1] - scores[0]} is the reported score. For regression, the
 *     predicted numbers.
 * @param probabilities one per class, summing to 1; empty for regression
 */
public record Prediction(double[] scores, double[] probabilities) {

  /** The prediction whose probabilities are the softmax of these logits. */
  public static Prediction ofLogits(double[] logits) {
    return new Prediction(logits, softmax(logits));
  }

  public static Prediction ofValues(double[] values) {
    return new Prediction(values, new double[0]);
  }

  public static double[] softmax(double[] logits) {
    double largest = logits[indexOfLargest(logits)];
    double[] probabilities = new double[logits.length];
    double sum = 0;
    for (int i = 0; i < logits.length; i++) {
      probabilities[i] = logits[i] - largest == 0 ? 1 : StrictMath.exp(logits[i] - largest);
      sum += probabilities[i];
    }
    for (int i = 0; i < logits.length; i++) {
      probabilities[i] /= sum;
    }
    return probabilities;
  }

  /** The class with the highest score; the first of equals. */
  public int predictedClass() {
    return indexOfLargest(scores);
  }

  /** The class with the highest probability, which calibration may part from the best score. */
  public int likeliestClass() {
    return indexOfLargest(probabilities);
  }

  private static int indexOfLargest(double[] values) {
    int best = 0;
    for (int i = 1; i < values.length; i++) {
      if (values[i] > values[best]) {
        best = i;
      }
    }
    return best;
  }
}
