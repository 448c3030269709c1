package glad.eval.score;

import glad.api.series.Bars;
import glad.api.series.Field;
import glad.api.series.Series;
import glad.eval.data.Fold;
import glad.eval.data.MarketPanel;
import glad.eval.data.Panel;
import glad.eval.fit.Answers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * The scores of some of a fold's test rows.
 *
 * @param positions which of the fold's answers to score; at least one
 */
public record Metrics(Fold fold, Answers answers, int[] positions) {

  /** Every test row of the fold. */
  public static Metrics of(Fold fold, Answers answers) {
    return new Metrics(fold, answers, IntStream.range(0, fold.testSize()).toArray());
  }

  /** Every metric. A forecast's rows must be of one symbol, since most are in its units. */
  public List<Metric> all() {
    return fold.panel().classes().isEmpty() ? forecastMetrics() : classMetrics();
  }

  /** The metrics that can be averaged across symbols; the first is the study's loss. */
  List<Metric> unitFree() {
    return fold.panel().classes().isEmpty()
        ? List.of(returnError(), directionAccuracy())
        : List.of(logLoss(), auc(), accuracy());
  }

  private List<Metric> classMetrics() {
    return List.of(auc(), logLoss(), Metric.of("brier", mean(this::brier), ""), accuracy());
  }

  private Metric logLoss() {
    return Metric.of("log_loss", meanLoss(), "");
  }

  private Metric accuracy() {
    return Metric.of("accuracy", mean(i -> answers.predictedClass(i) == label(i) ? 1 : 0), "");
  }

  /** With two classes the positive one's squared error; with more, the sum over all. */
  private double brier(int i) {
    int classes = fold.panel().classes().size();
    double sum = 0;
    for (int label = classes == 2 ? 1 : 0; label < classes; label++) {
      double error = answers.probability(i, label) - (label == label(i) ? 1 : 0);
      sum += error * error;
    }
    return sum;
  }

  private Metric auc() {
    return auc(answers, positions, this::label, fold.panel().classes().size());
  }

  /** With more than two classes, the mean over those present of each against the rest. */
  public static Metric auc(
      Answers answers, int[] positions, IntUnaryOperator labelOf, int classes) {
    double auc =
        IntStream.range(classes == 2 ? 1 : 0, classes)
            .mapToDouble(
                label -> {
                  IntToDoubleFunction score =
                      classes == 2 ? answers::score : i -> answers.probability(i, label);
                  return auc(
                      Arrays.stream(positions)
                          .filter(i -> labelOf.applyAsInt(i) == label)
                          .mapToDouble(score)
                          .toArray(),
                      Arrays.stream(positions)
                          .filter(i -> labelOf.applyAsInt(i) != label)
                          .mapToDouble(score)
                          .toArray());
                })
            .filter(Double::isFinite)
            .average()
            .orElse(Double.NaN);
    return Metric.of("auc", auc, "the test rows hold a single class");
  }

  /** The chance that a positive outscores a negative, ties counting half. Sorts both arrays. */
  static double auc(double[] positives, double[] negatives) {
    Arrays.sort(positives);
    Arrays.sort(negatives);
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

  private List<Metric> forecastMetrics() {
    MarketPanel panel = market();
    IntToDoubleFunction error = i -> answers.close(i) - panel.actualClose(row(i));
    double mse = mean(i -> square(error.applyAsDouble(i)));
    double mae = mean(i -> Math.abs(error.applyAsDouble(i)));
    double naive = mean(i -> square(panel.lastClose(row(i)) - panel.actualClose(row(i))));
    double deviation = trainingDeviation(Field.CLOSE);
    String flat = "the symbol has no varying training values";
    List<Metric> metrics =
        new ArrayList<>(
            List.of(
                Metric.of("mse", mse, ""),
                Metric.of("mae", mae, ""),
                Metric.of("mse_standardised", mse / square(deviation), flat),
                Metric.of("mae_standardised", mae / deviation, flat),
                Metric.of("mse_ratio", mse / naive, "the test prices never move"),
                returnError(),
                directionAccuracy(),
                Metric.of("coverage", mean(this::covered), "")));
    List<Field> outputs = panel.framing().task().outputs();
    for (Field field : outputs.stream().filter(each -> each != Field.CLOSE).toList()) {
      double scale = trainingDeviation(field);
      int output = outputs.indexOf(field);
      IntToDoubleFunction scaled =
          i ->
              (answers.output(i, output) - panel.value(row(i), field, panel.framing().horizon()))
                  / scale;
      String suffix = "_standardised_" + field.label();
      metrics.add(Metric.of("mse" + suffix, mean(i -> square(scaled.applyAsDouble(i))), flat));
      metrics.add(Metric.of("mae" + suffix, mean(i -> Math.abs(scaled.applyAsDouble(i))), flat));
    }
    return metrics;
  }

  private Metric returnError() {
    return Metric.of("return_mse", meanLoss(), "");
  }

  /** Over the rows where both the forecast and the price moved. */
  private Metric directionAccuracy() {
    MarketPanel panel = market();
    double accuracy =
        mean(
            i -> {
              double last = panel.lastClose(row(i));
              double agreement = (answers.close(i) - last) * (panel.actualClose(row(i)) - last);
              return agreement == 0 ? Double.NaN : agreement > 0 ? 1 : 0;
            });
    return Metric.of("direction_accuracy", accuracy, "it forecasts no move");
  }

  private double covered(int i) {
    double actual = market().actualClose(row(i));
    return answers.low(i) <= actual && actual <= answers.high(i) ? 1 : 0;
  }

  /** Of the symbol's bars from the start of training up to the first test decision. */
  private double trainingDeviation(Field field) {
    String symbol = market().symbol(row(positions[0]));
    double[] values =
        market().series().stream()
            .map(Series::bars)
            .filter(bars -> bars.symbol().equals(symbol))
            .flatMapToDouble(bars -> trainingValues(bars, field))
            .filter(Double::isFinite)
            .toArray();
    double mean = Arrays.stream(values).average().orElse(Double.NaN);
    return Math.sqrt(Arrays.stream(values).map(v -> square(v - mean)).average().orElse(Double.NaN));
  }

  private DoubleStream trainingValues(Bars bars, Field field) {
    return Arrays.stream(
        bars.column(field),
        bars.countBefore(fold.span().trainFrom()),
        bars.countBefore(fold.span().testFrom() + 1));
  }

  public double meanLoss() {
    Panel panel = fold.panel();
    return mean(i -> answers.loss(i, panel, row(i)));
  }

  /** The mean over the rows where the value is known. */
  private double mean(IntToDoubleFunction value) {
    double sum = 0;
    int count = 0;
    for (int i : positions) {
      double each = value.applyAsDouble(i);
      if (!Double.isNaN(each)) {
        sum += each;
        count++;
      }
    }
    return sum / count;
  }

  private MarketPanel market() {
    return (MarketPanel) fold.panel();
  }

  private int row(int i) {
    return fold.testStart() + i;
  }

  private int label(int i) {
    return fold.panel().label(row(i));
  }

  private static double square(double x) {
    return x * x;
  }

  /** The fold's test positions by group; {@code groupOf} takes a row of the panel. */
  public static int[][] partition(Fold fold, int groups, IntUnaryOperator groupOf) {
    int[] group = IntStream.range(fold.testStart(), fold.testEnd()).map(groupOf).toArray();
    int[] sizes = new int[groups];
    for (int each : group) {
      sizes[each]++;
    }
    int[][] parts = Arrays.stream(sizes).mapToObj(int[]::new).toArray(int[][]::new);
    for (int i = group.length - 1; i >= 0; i--) {
      parts[group[i]][--sizes[group[i]]] = i;
    }
    return parts;
  }
}
