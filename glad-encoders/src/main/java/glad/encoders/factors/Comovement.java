package glad.encoders.factors;

/** Running sums of pairs near the origin. A statistic is NaN where its values do not vary. */
final class Comovement {
  private int count;
  private double sumX;
  private double sumY;
  private double sumXx;
  private double sumYy;
  private double sumXy;

  void add(double x, double y) {
    count++;
    sumX += x;
    sumY += y;
    sumXx += x * x;
    sumYy += y * y;
    sumXy += x * y;
  }

  /** The slope of y on x. */
  double beta() {
    return covariance() / varianceX();
  }

  double correlation() {
    return covariance() / Math.sqrt(varianceX() * varianceY());
  }

  /** The variance of y that x leaves unexplained. */
  double residualVariance() {
    return varianceY() - beta() * covariance();
  }

  private double covariance() {
    return (sumXy - sumX * sumY / count) / count;
  }

  private double varianceX() {
    return (sumXx - sumX * sumX / count) / count;
  }

  private double varianceY() {
    return (sumYy - sumY * sumY / count) / count;
  }
}
