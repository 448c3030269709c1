package glad.heads.classify;

import glad.api.ConfigException;
import glad.api.series.Outcomes;
import java.util.Arrays;
import java.util.List;

/**
 * How much a mistake on each class costs in training.
 *
 * @param given one weight per class, or none for equal weights
 * @param balanced whether each is also divided by its class's size, relative to an even share
 */
public record ClassWeights(List<Double> given, boolean balanced) {
  public static final String GIVEN_DOC =
      "The weight of each class's rows, in class order; empty weighs them equally.";
  public static final String BALANCED_DOC =
      "Whether rare classes weigh more, so that every class counts the same.";
  public static final double LEAST = 1e-6;
  public static final double MOST = 1e6;

  public ClassWeights {
    given = List.copyOf(given);
  }

  /** Refuses a list that does not have one weight for each class of these outcomes. */
  public ClassWeights checked(Outcomes outcomes) {
    if (!given.isEmpty() && given.size() != outcomes.classCount()) {
      throw new ConfigException(
          "classWeights",
          "has "
              + given.size()
              + " weights, but the data has "
              + outcomes.classCount()
              + " classes; give one for each class, or leave it out");
    }
    return this;
  }

  /** The weight of each class that occurs among the rows, in their numbering. */
  public double[] of(LabelledRows rows) {
    double[] shares = rows.shares();
    double[] weights = new double[shares.length];
    Arrays.setAll(
        weights,
        k ->
            (given.isEmpty() ? 1 : given.get(rows.classes()[k]))
                / (balanced ? shares[k] * shares.length : 1));
    return weights;
  }
}
