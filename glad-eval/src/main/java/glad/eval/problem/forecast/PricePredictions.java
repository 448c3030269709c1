package glad.eval.problem.forecast;

import glad.eval.fit.Predictions;

/**
 * Predictions whose rows are the close, its interval, its three contributions (NaN if there are
 * none), then each output at the horizon.
 */
record PricePredictions(Predictions rows) {
  static final int LEADING = 6;

  double close(int i) {
    return rows.get(i, 0);
  }

  double low(int i) {
    return rows.get(i, 1);
  }

  double high(int i) {
    return rows.get(i, 2);
  }

  double base(int i) {
    return rows.get(i, 3);
  }

  double global(int i) {
    return rows.get(i, 4);
  }

  double local(int i) {
    return rows.get(i, 5);
  }

  boolean hasContributions() {
    return rows.size() > 0 && !Double.isNaN(base(0));
  }

  double output(int i, int output) {
    return rows.get(i, LEADING + output);
  }
}
