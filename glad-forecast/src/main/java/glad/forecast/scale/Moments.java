package glad.forecast.scale;

/** The running mean and deviation of the known values, by Welford's method. */
final class Moments {
  private long count;
  private double mean;
  private double squares;

  void add(double value) {
    if (Double.isFinite(value)) {
      count++;
      double step = value - mean;
      mean += step / (double) count;
      squares += step * (value - mean);
    }
  }

  /** The mean, or 0 if nothing was known. */
  double mean() {
    return mean;
  }

  /** The deviation; for values that never moved, their size or else 1, so that it can divide. */
  double unit() {
    double deviation = Math.sqrt(squares / (double) count);
    if (deviation > 1e-12 * Math.abs(mean)) {
      return deviation;
    }
    return mean == 0 ? 1 : Math.abs(mean);
  }
}
