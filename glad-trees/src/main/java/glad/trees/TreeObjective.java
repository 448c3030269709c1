package glad.trees;

import glad.api.series.Moments;
import glad.api.series.Outcomes;
import java.util.Arrays;
import java.util.Map;

/**
 * Outcomes as XGBoost learns them.
 *
 * @param parameters XGBoost's settings that name the loss
 * @param labels row-major, one per row for classes and one per output for numbers
 * @param start each output's margin before the first tree
 * @param curvature the loss's second derivative at the start, by which XGBoost weighs a row
 */
record TreeObjective(
    Map<String, Object> parameters,
    float[] labels,
    float[] start,
    double curvature,
    MarginReadout readout) {

  static TreeObjective of(Outcomes outcomes) {
    if (outcomes.size() == 0) {
      throw new IllegalArgumentException("a head needs at least one training row");
    }
    return outcomes.classCount() > 0 ? ofClasses(outcomes) : ofNumbers(outcomes);
  }

  /** A class without rows counts as half a row, so it ranks last but stays possible. */
  private static TreeObjective ofClasses(Outcomes outcomes) {
    float[] labels = new float[outcomes.size()];
    for (int row = 0; row < labels.length; row++) {
      labels[row] = outcomes.label(row);
    }
    double[] sizes =
        Arrays.stream(outcomes.classSizes()).mapToDouble(n -> Math.max(0.5, n)).toArray();
    double total = Arrays.stream(sizes).sum();
    double variance =
        Arrays.stream(sizes).map(n -> n / total * (1 - n / total)).sum() / sizes.length;
    if (sizes.length == 2) {
      float[] logOdds = {(float) StrictMath.log(sizes[1] / sizes[0])};
      return new TreeObjective(
          Map.of("objective", "binary:logistic"),
          labels,
          logOdds,
          variance,
          new MarginReadout.Logits(2));
    }
    float[] logShares = new float[sizes.length];
    for (int k = 0; k < sizes.length; k++) {
      logShares[k] = (float) StrictMath.log(sizes[k] / total);
    }
    return new TreeObjective(
        Map.of("objective", "multi:softprob", "num_class", sizes.length),
        labels,
        logShares,
        2 * variance,
        new MarginReadout.Logits(sizes.length));
  }

  /** Standardised, since XGBoost works in float32 and ignores gains below a fixed size. */
  private static TreeObjective ofNumbers(Outcomes outcomes) {
    int outputs = outcomes.values(0).length;
    double[] values = new double[Math.multiplyExact(outcomes.size(), outputs)];
    for (int row = 0; row < outcomes.size(); row++) {
      System.arraycopy(outcomes.values(row), 0, values, row * outputs, outputs);
    }
    double[] mean = new double[outputs];
    double[] deviation = new double[outputs];
    float[] labels = new float[values.length];
    for (int k = 0; k < outputs; k++) {
      Moments moments = Moments.of(values, k, outputs);
      mean[k] = moments.mean();
      deviation[k] = moments.deviation();
      for (int at = k; at < values.length; at += outputs) {
        labels[at] = deviation[k] > 0 ? (float) ((values[at] - mean[k]) / deviation[k]) : 0;
      }
    }
    return new TreeObjective(
        Map.of("objective", "reg:squarederror"),
        labels,
        new float[outputs],
        1,
        new MarginReadout.Numbers(mean, deviation));
  }
}
