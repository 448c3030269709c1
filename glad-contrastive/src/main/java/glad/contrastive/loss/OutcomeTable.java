package glad.contrastive.loss;

import glad.api.encode.Embeddings;
import glad.api.head.Examples;
import glad.api.head.FittedHead;
import glad.api.head.Head;
import glad.api.series.Moments;
import glad.api.series.Outcomes;
import glad.api.series.WithinDates;
import glad.api.target.NumericTarget;
import glad.api.train.BatchOrder;
import glad.api.train.Trainee;
import glad.tensor.Tensor;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * What {@link SeveralOutcomes} regresses on: each outcome less the baseline's forecast, then less
 * its date's mean, at a deviation of 1.
 *
 * @param values {@code [row, column]}; NaN where the training rows do not show the outcome
 * @param shares each column's part of the loss; they sum to 1
 */
record OutcomeTable(float[] values, float[] shares) {
  private static final int BASELINE_ROWS = 140_000;

  /** A column of the table, and its weight. */
  private record Column(double[] values, double weight) {}

  static OutcomeTable of(SeveralOutcomes.Config config, Trainee trainee) {
    Outcomes own = trainee.training().outcomes();
    List<Column> columns = new ArrayList<>();
    for (SeveralOutcomes.Term term : config.terms()) {
      List<double[]> found =
          term.target() instanceof NumericTarget other
              ? List.of(trainee.sequels().outcomes(other.horizon(), other::values))
              : columns(own);
      found.forEach(values -> columns.add(new Column(values, term.weight() / found.size())));
    }
    Head baseline = config.baseline();
    if (baseline != null && trainee.side().width() > 0) {
      subtract(baseline, trainee.side(), columns.stream().map(Column::values).toList());
    }
    int width = columns.size();
    double total = columns.stream().mapToDouble(Column::weight).sum();
    OutcomeTable table = new OutcomeTable(new float[own.size() * width], new float[width]);
    for (int column = 0; column < width; column++) {
      double[] centred = WithinDates.centred(own, columns.get(column).values());
      double[] known = Arrays.stream(centred).filter(Double::isFinite).toArray();
      double factor = known.length == 0 ? 0 : Moments.of(known).factor();
      for (int row = 0; row < centred.length; row++) {
        table.values[row * width + column] = (float) (centred[row] * factor);
      }
      table.shares[column] = (float) (columns.get(column).weight() / total);
    }
    return table;
  }

  /** The study's own number, or an indicator for each of its classes. */
  private static List<double[]> columns(Outcomes own) {
    return IntStream.range(0, Math.max(1, own.classCount()))
        .mapToObj(
            label ->
                IntStream.range(0, own.size())
                    .mapToDouble(
                        row ->
                            own.classCount() == 0
                                ? own.values(row)[0]
                                : own.label(row) == label ? 1 : 0)
                    .toArray())
        .toList();
  }

  /** Each column has a fit of its own, since each is known for other rows. */
  private static void subtract(Head baseline, Embeddings side, List<double[]> columns) {
    int[] sample = BatchOrder.spread(side.size(), BASELINE_ROWS);
    float[] features = new float[side.width()];
    for (double[] column : columns) {
      int[] rows = Arrays.stream(sample).filter(row -> !Double.isNaN(column[row])).toArray();
      if (rows.length < 2) {
        continue;
      }
      double[][] known =
          Arrays.stream(rows).mapToObj(row -> new double[] {column[row]}).toArray(double[][]::new);
      FittedHead fitted =
          baseline.fit(
              new Examples(side.select(rows), Outcomes.ofValues(known)), new SplittableRandom(0));
      for (int row = 0; row < column.length; row++) {
        side.copyRow(row, features, 0);
        column[row] -= fitted.predict(features).scores()[0];
      }
    }
  }

  int width() {
    return shares.length;
  }

  /** The weighted mean squared error of these rows' forecasts, [rows, width]. */
  Tensor error(Tensor forecasts, int[] rows) {
    int width = width();
    float[] wanted = new float[rows.length * width];
    float[] weights = new float[wanted.length];
    for (int i = 0, at = 0; i < rows.length; i++) {
      for (int column = 0; column < width; column++, at++) {
        float value = values[rows[i] * width + column];
        if (!Float.isNaN(value)) {
          wanted[at] = value;
          weights[at] = shares[column] / rows.length;
        }
      }
    }
    Tensor errors = forecasts.reshape(wanted.length).sub(Tensor.wrap(wanted, wanted.length));
    return errors.square().mul(Tensor.wrap(weights, weights.length)).sum();
  }
}
