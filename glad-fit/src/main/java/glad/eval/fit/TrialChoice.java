package glad.eval.fit;

import java.util.Arrays;
import java.util.List;

/**
 * Picks a trial without gambling on the validation rows. With few dates, the least loss is mostly
 * luck and often belongs to an extreme setting. So each trial is weighted by how well it did, and
 * the one that predicts most like their weighted average wins. With many dates the weights
 * concentrate, and that is the trial with the least loss.
 */
final class TrialChoice {
  /** A trial loses a factor of e for each this many dates' worth of the best loss that it adds. */
  private static final double DATES_OF_DOUBT = 30;

  private TrialChoice() {}

  /**
   * The index of the winner.
   *
   * @param losses each trial's mean validation loss
   * @param levels each trial's validation predictions, on the scale of a {@link Link}
   * @param dates how many validation dates there are
   */
  static int of(double[] losses, List<double[]> levels, int dates) {
    double least = Arrays.stream(losses).min().orElseThrow();
    double[] weights =
        Arrays.stream(losses)
            .map(
                loss ->
                    loss == least
                        ? 1
                        : Math.exp(-(loss - least) / Math.abs(least) * dates / DATES_OF_DOUBT))
            .toArray();
    double total = Arrays.stream(weights).sum();
    double[] average = new double[levels.get(0).length];
    for (int trial = 0; trial < weights.length; trial++) {
      for (int i = 0; i < average.length; i++) {
        average[i] += weights[trial] / total * levels.get(trial)[i];
      }
    }
    int winner = 0;
    double nearest = Double.POSITIVE_INFINITY;
    for (int trial = 0; trial < weights.length; trial++) {
      double distance = 0;
      for (int i = 0; i < average.length; i++) {
        double gap = levels.get(trial)[i] - average[i];
        distance += gap * gap;
      }
      if (distance < nearest) {
        nearest = distance;
        winner = trial;
      }
    }
    return winner;
  }
}
