package glad.eval.kind.classes;

import glad.api.head.Prediction;
import glad.eval.fit.Predictions;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Predictions whose rows are the predicted class, its score, and each class's probability. */
public record ClassPredictions(Predictions rows) {
  public static final String CLASS = "class";
  public static final String SCORE = "score";

  private static final int LEADING = 2;

  /** Keeps the log loss of a confident mistake finite. */
  private static final double SMALLEST_PROBABILITY = 1e-15;

  static Predictions of(List<Prediction> answers, ToIntFunction<Prediction> decide) {
    int classes = answers.get(0).scores().length;
    Predictions rows =
        Predictions.blank(
            answers.size(),
            Stream.concat(
                    Stream.of(CLASS, SCORE),
                    IntStream.range(0, classes).mapToObj(ClassPredictions::probabilityOf))
                .toList());
    for (int i = 0; i < answers.size(); i++) {
      double[] scores = answers.get(i).scores();
      int predicted = decide.applyAsInt(answers.get(i));
      int at = i * rows.width();
      rows.values()[at] = predicted;
      rows.values()[at + 1] = classes == 2 ? scores[1] - scores[0] : scores[predicted];
      System.arraycopy(answers.get(i).probabilities(), 0, rows.values(), at + LEADING, classes);
    }
    return rows;
  }

  /** The name of a class's column. */
  public static String probabilityOf(int label) {
    return "probability " + label;
  }

  public int classes() {
    return rows.width() - LEADING;
  }

  public int predictedClass(int i) {
    return (int) rows.get(i, 0);
  }

  /** The positive class's logit or margin, or with more than two classes the predicted one's. */
  public double score(int i) {
    return rows.get(i, 1);
  }

  /** The class that {@link #score} speaks of. */
  public int scoredClass(int i) {
    return classes() == 2 ? 1 : predictedClass(i);
  }

  public double probability(int i, int label) {
    return rows.get(i, LEADING + label);
  }

  double logProbability(int i, int label) {
    return log(probability(i, label));
  }

  static double log(double probability) {
    return Math.log(Math.max(probability, SMALLEST_PROBABILITY));
  }
}
