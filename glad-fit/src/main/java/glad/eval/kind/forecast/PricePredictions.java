package glad.eval.kind.forecast;

import glad.eval.fit.Predictions;
import java.util.stream.IntStream;

/**
 * The close at the horizon in some {@link PathPredictions} of prices.
 *
 * @param at its place in a path
 */
public record PricePredictions(Predictions rows, int at) {
  public PricePredictions(Predictions rows) {
    this(rows, rows.columns().indexOf(Predictions.PREDICTED));
  }

  public double close(int i) {
    return rows.get(i, at);
  }

  public double low(int i) {
    return rows.get(i, pathLength() + at);
  }

  public double high(int i) {
    return rows.get(i, 2 * pathLength() + at);
  }

  public double base(int i) {
    return rows.get(i, 3 * pathLength());
  }

  public double global(int i) {
    return rows.get(i, 3 * pathLength() + 1);
  }

  public double local(int i) {
    return rows.get(i, 3 * pathLength() + 2);
  }

  public boolean hasContributions(int i) {
    return !Double.isNaN(base(i));
  }

  /** Whether some row has them: a model may stay untrained in one fold and not in the next. */
  public boolean hasContributions() {
    return IntStream.range(0, rows.size()).anyMatch(this::hasContributions);
  }

  private int pathLength() {
    return rows.width() / 3 - 1;
  }
}
