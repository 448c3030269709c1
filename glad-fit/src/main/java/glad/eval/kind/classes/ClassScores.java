package glad.eval.kind.classes;

import glad.eval.fit.Sample;
import glad.eval.kind.Score;
import glad.eval.result.Metric;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The metrics of classes. */
public record ClassScores(Sample sample, ClassPredictions predictions) {
  public static final Metric LOG_LOSS =
      new Metric("log_loss", "Log loss", "nats", Metric.Direction.LOWER, true);
  public static final Metric AUC = new Metric("auc", "AUC", "", Metric.Direction.HIGHER, true);
  public static final Metric BRIER =
      new Metric("brier", "Brier score", "", Metric.Direction.LOWER, false);
  public static final Metric ACCURACY =
      new Metric("accuracy", "Accuracy", "share right", Metric.Direction.HIGHER, true);

  ClassScores(Sample sample) {
    this(sample, new ClassPredictions(sample.predictions()));
  }

  double loss() {
    // Of two classes only the second one's probability is written, and that must give the score.
    return sample.mean(
        i ->
            predictions.classes() == 2 && label(i) == 0
                ? -ClassPredictions.log(1 - predictions.probability(i, 1))
                : -predictions.logProbability(i, label(i)));
  }

  List<Score> all() {
    return List.of(
        auc(),
        Score.of(LOG_LOSS, loss(), ""),
        Score.of(BRIER, sample.mean(this::brier), ""),
        accuracy());
  }

  List<Score> unitFree() {
    return List.of(Score.of(LOG_LOSS, loss(), ""), auc(), accuracy());
  }

  private Score accuracy() {
    return Score.of(
        ACCURACY, sample.mean(i -> predictions.predictedClass(i) == label(i) ? 1 : 0), "");
  }

  /** With more than two classes, the mean over those present of each against the rest. */
  Score auc() {
    int classes = predictions.classes();
    double auc =
        IntStream.range(classes == 2 ? 1 : 0, classes)
            .mapToDouble(this::aucOf)
            .filter(Double::isFinite)
            .average()
            .orElse(Double.NaN);
    return Score.of(AUC, auc, "the test rows hold a single class");
  }

  /** Members fill one array from its start and the others from its end, without a branch. */
  private double aucOf(int label) {
    double[] scores = new double[sample.positions().length];
    int members = 0;
    int others = scores.length;
    for (int i : sample.positions()) {
      double score =
          predictions.classes() == 2 ? predictions.score(i) : predictions.probability(i, label);
      int member = label(i) == label ? 1 : 0;
      scores[members] = score;
      scores[others - 1] = score;
      members += member;
      others -= 1 - member;
    }
    return auc(Arrays.copyOf(scores, members), Arrays.copyOfRange(scores, members, scores.length));
  }

  /** With two classes the positive one's squared error; with more, the sum over all. */
  private double brier(int i) {
    int classes = predictions.classes();
    double sum = 0;
    for (int label = classes == 2 ? 1 : 0; label < classes; label++) {
      double error = predictions.probability(i, label) - (label == label(i) ? 1 : 0);
      sum += error * error;
    }
    return sum;
  }

  /** The chance that a positive outscores a negative, ties counting half. Sorts both arrays. */
  static double auc(double[] positives, double[] negatives) {
    ScoreSort.sort(positives);
    ScoreSort.sort(negatives);
    double wins = 0;
    int below = 0;
    int notAbove = 0;
    for (double score : positives) {
      while (below < negatives.length && negatives[below] < score) {
        below++;
      }
      while (notAbove < negatives.length && negatives[notAbove] <= score) {
        notAbove++;
      }
      wins += (below + notAbove) / 2.0;
    }
    return wins / ((double) positives.length * negatives.length);
  }

  private int label(int i) {
    return (int) sample.outcome(i);
  }
}
