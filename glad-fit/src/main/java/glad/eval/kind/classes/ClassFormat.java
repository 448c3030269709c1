package glad.eval.kind.classes;

import glad.api.head.Prediction;
import glad.eval.fit.PredictionFormat;
import glad.eval.outside.Supplied;
import glad.eval.panel.Framing;
import java.util.Arrays;
import java.util.List;

/** Takes the second class's probability, or one for each class. */
record ClassFormat() implements PredictionFormat {
  /** Probabilities that are further from summing to 1 were rounded, and are scaled. */
  private static final double TOLERANCE = 1e-4;

  @Override
  public boolean takesProbabilities() {
    return true;
  }

  @Override
  public List<String> columns(List<String> offered, Framing framing) {
    return framing.classes().size() == 2 && offered.contains("probability")
        ? List.of("probability")
        : framing.classes().stream().map(Supplied.PROBABILITY_OF::concat).toList();
  }

  @Override
  public double[] row(double[] noSkill, double[] given, double score, Framing framing) {
    double[] shares = given.length == 1 ? new double[] {1 - given[0], given[0]} : given;
    double sum = Arrays.stream(shares).sum();
    if (sum == 0) {
      return noSkill;
    }
    double[] probabilities =
        Math.abs(sum - 1) < TOLERANCE ? shares : Arrays.stream(shares).map(p -> p / sum).toArray();
    double[] scores =
        given.length == 1 && !Double.isNaN(score)
            ? new double[] {0, score}
            : Arrays.stream(probabilities).map(ClassPredictions::log).toArray();
    return ClassReadout.BY_PROBABILITY
        .read(List.of(new Prediction(scores, probabilities)))
        .values();
  }
}
