package glad.eval.problem.classes;

import glad.api.head.Prediction;
import glad.eval.fit.Predictions;
import glad.eval.panel.Panel;
import glad.eval.problem.RowSource;
import glad.eval.result.Csv;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;

/** Predictions whose rows are the predicted class, its score, and each class's probability. */
record ClassPredictions(Predictions rows) {
  private static final int LEADING = 2;

  /** Keeps the log loss of a confident mistake finite. */
  private static final double SMALLEST_PROBABILITY = 1e-15;

  static Predictions of(List<Prediction> answers, ToIntFunction<Prediction> decide) {
    int classes = answers.get(0).scores().length;
    Predictions rows = Predictions.blank(answers.size(), LEADING + classes);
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

  int classes() {
    return rows.width() - LEADING;
  }

  int predictedClass(int i) {
    return (int) rows.get(i, 0);
  }

  /** The positive class's logit or margin, or with more than two classes the predicted one's. */
  double score(int i) {
    return rows.get(i, 1);
  }

  /** The class that {@link #score} speaks of. */
  int scoredClass(int i) {
    return classes() == 2 ? 1 : predictedClass(i);
  }

  double probability(int i, int label) {
    return rows.get(i, LEADING + label);
  }

  double logProbability(int i, int label) {
    return log(probability(i, label));
  }

  static double log(double probability) {
    return Math.log(Math.max(probability, SMALLEST_PROBABILITY));
  }

  /** Reads a line of {@code predictions.csv}, as a {@link RowSource.Reader}. */
  static boolean readPrediction(UnaryOperator<String> line, Panel panel, int row, double[] into) {
    into[0] = label(panel, line.apply("predicted"));
    into[1] = Double.parseDouble(line.apply("score"));
    if (panel.classes().size() == 2) {
      into[LEADING + 1] = Double.parseDouble(line.apply("probability"));
      into[LEADING] = 1 - into[LEADING + 1];
    }
    return label(panel, line.apply("actual")) == panel.label(row);
  }

  /** The same for {@code probabilities.csv}. */
  static boolean readProbability(UnaryOperator<String> line, Panel panel, int row, double[] into) {
    int label = label(panel, line.apply("class"));
    if (label >= 0) {
      into[LEADING + label] = Double.parseDouble(line.apply("probability"));
    }
    return label >= 0;
  }

  private static int label(Panel panel, String written) {
    return panel.classes().stream().map(Csv::text).toList().indexOf(written);
  }
}
