package glad.eval.fit;

import glad.api.head.Prediction;
import glad.eval.data.MarketPanel;
import glad.eval.data.Panel;
import java.util.Arrays;

/**
 * A pipeline's output, {@code [rows, width]} flattened. A class row is the predicted class, its
 * score and each class's probability. A forecast row is the close, its interval, its three
 * contributions (NaN if there are none), then each output at the horizon.
 */
public record Answers(double[] values, int width) {
  static final int CLASS_COLUMNS = 2;
  static final int FORECAST_COLUMNS = 6;

  /** Keeps the log loss of a confident mistake finite. */
  private static final double SMALLEST_PROBABILITY = 1e-15;

  static Answers blank(int rows, int width) {
    return new Answers(new double[Math.multiplyExact(rows, width)], width);
  }

  static Answers ofClasses(int rows, int classes) {
    return blank(rows, CLASS_COLUMNS + classes);
  }

  void set(int i, Prediction prediction) {
    set(i, prediction, prediction.predictedClass());
  }

  void set(int i, Prediction prediction, int predicted) {
    double[] scores = prediction.scores();
    values[i * width] = predicted;
    values[i * width + 1] = scores.length == 2 ? scores[1] - scores[0] : scores[predicted];
    System.arraycopy(
        prediction.probabilities(), 0, values, i * width + CLASS_COLUMNS, scores.length);
  }

  void setRows(int first, Answers rows) {
    System.arraycopy(rows.values, 0, values, first * width, rows.values.length);
  }

  public int size() {
    return values.length / width;
  }

  public double[] row(int i) {
    return Arrays.copyOfRange(values, i * width, (i + 1) * width);
  }

  public int predictedClass(int i) {
    return (int) values[i * width];
  }

  /** The positive class's logit or margin, or with more than two classes the predicted one's. */
  public double score(int i) {
    return values[i * width + 1];
  }

  /** The class that {@link #score} speaks of. */
  public int scoredClass(int i) {
    return width == CLASS_COLUMNS + 2 ? 1 : predictedClass(i);
  }

  public double probability(int i, int label) {
    return values[i * width + CLASS_COLUMNS + label];
  }

  double logProbability(int i, int label) {
    return log(probability(i, label));
  }

  static double log(double probability) {
    return Math.log(Math.max(probability, SMALLEST_PROBABILITY));
  }

  public double close(int i) {
    return values[i * width];
  }

  public double low(int i) {
    return values[i * width + 1];
  }

  public double high(int i) {
    return values[i * width + 2];
  }

  public double base(int i) {
    return values[i * width + 3];
  }

  public double global(int i) {
    return values[i * width + 4];
  }

  public double local(int i) {
    return values[i * width + 5];
  }

  public boolean hasContributions() {
    return size() > 0 && !Double.isNaN(base(0));
  }

  public double output(int i, int output) {
    return values[i * width + FORECAST_COLUMNS + output];
  }

  /** The study's loss of answer {@code i} on a row: log loss, or squared error of the return. */
  public double loss(int i, Panel panel, int row) {
    if (panel instanceof MarketPanel market && market.classes().isEmpty()) {
      return returnLoss(i, market.lastClose(row), market, row);
    }
    return -logProbability(i, panel.label(row));
  }

  /** The squared error of the return, for a forecast made from a window that closed as given. */
  public double returnLoss(int i, double shownClose, MarketPanel panel, int row) {
    double error = close(i) / shownClose - panel.actualClose(row) / panel.lastClose(row);
    return error * error;
  }

  public double meanLoss(Panel panel, int[] rows) {
    double sum = 0;
    for (int i = 0; i < rows.length; i++) {
      sum += loss(i, panel, rows[i]);
    }
    return sum / rows.length;
  }
}
