package glad.encoders.volatility;

import glad.api.series.MarketWindow;
import glad.api.series.Measure;
import glad.encoders.series.Recent;
import glad.tensor.kernel.Elementary;
import java.util.Arrays;
import java.util.List;

/**
 * The Gaussian likelihood of each training window's last return, given those before it. That is the
 * usual likelihood of a series, in a form that also suits thinned rows and many symbols.
 *
 * <p>For a given beta the variance is linear in omega and alpha. So beta is found by golden
 * section, and the other two by multiplicative steps, which keep them positive.
 */
final class GarchLikelihood {
  /** More rows than this hardly move three parameters. */
  private static final int MOST_ROWS = 30_000;

  private static final int LAGS = Recent.RETURNS - 1;
  private static final double LARGEST_BETA = 0.995;
  private static final double GOLDEN = (Math.sqrt(5) - 1) / 2;
  private static final double TOLERANCE = 1e-5;
  private static final int MOST_STEPS = 500;

  /** Keeps the likelihood bounded where prices stood still; in squared units. */
  private static final double LEAST_VARIANCE = 1e-4;

  private final boolean pooled;
  private final int rows;

  /** Squared returns in each row's units, {@code [bars ago][row]}. */
  private final float[][] squares;

  /** Each row's mean square before its last bar. */
  private final double[] start;

  /** What omega multiplies in each row. */
  private final double[] constant;

  private record Fit(double omega, double alpha, double beta, double loss) {}

  GarchLikelihood(List<MarketWindow> windows) {
    pooled = windows.stream().anyMatch(w -> !w.symbol().equals(windows.get(0).symbol()));
    rows = Math.min(MOST_ROWS, windows.size());
    squares = new float[LAGS + 1][rows];
    start = new double[rows];
    constant = new double[rows];
    for (int row = 0; row < rows; row++) {
      MarketWindow window = windows.get((int) ((long) row * windows.size() / rows));
      double perUnit = 1 / window.unit();
      for (int ago = 0; ago <= LAGS; ago++) {
        double move = window.measure(Measure.RETURN, ago) * perUnit;
        squares[ago][row] = (float) (move * move);
        start[row] += ago == 0 ? 0 : move * move / LAGS;
      }
      constant[row] = pooled ? start[row] : perUnit * perUnit;
    }
  }

  GarchModel maximise(int horizon) {
    double low = 0;
    double high = LARGEST_BETA;
    Fit lower = given(high - GOLDEN * high);
    Fit upper = given(GOLDEN * high);
    while (high - low > 10 * TOLERANCE) {
      if (lower.loss() < upper.loss()) {
        high = upper.beta();
        upper = lower;
        lower = given(high - GOLDEN * (high - low));
      } else {
        low = lower.beta();
        lower = upper;
        upper = given(low + GOLDEN * (high - low));
      }
    }
    return new GarchModel(upper.omega(), upper.alpha(), upper.beta(), pooled, horizon);
  }

  /** The best omega and alpha for this beta. */
  private Fit given(double beta) {
    float[] news = decayedSquares((float) beta);
    double left = StrictMath.pow(beta, LAGS);
    double reach = (1 - left) / (1 - beta);
    double typical = Arrays.stream(constant).sorted().toArray()[rows / 2];
    double omega = 0.3 / (reach * (pooled ? 1 : typical));
    double alpha = 0.7 / reach;
    double[] variance = new double[rows];
    double change = 1;
    for (int step = 0; step < MOST_STEPS && change > TOLERANCE; step++) {
      double omegaUp = Double.MIN_NORMAL;
      double omegaDown = Double.MIN_NORMAL;
      double alphaUp = Double.MIN_NORMAL;
      double alphaDown = Double.MIN_NORMAL;
      for (int row = 0; row < rows; row++) {
        variance[row] =
            omega * reach * constant[row] + alpha * news[row] + left * start[row] + LEAST_VARIANCE;
        double down = 1 / variance[row];
        double up = squares[0][row] * down * down;
        omegaUp += constant[row] * up;
        omegaDown += constant[row] * down;
        alphaUp += news[row] * up;
        alphaDown += news[row] * down;
      }
      omega *= omegaUp / omegaDown;
      alpha *= alphaUp / alphaDown;
      change = Math.abs(omegaUp / omegaDown - 1) + Math.abs(alphaUp / alphaDown - 1);
    }
    double loss = 0;
    for (int row = 0; row < rows; row++) {
      loss += Elementary.log(variance[row]) + squares[0][row] / variance[row];
    }
    return new Fit(omega, alpha, beta, loss);
  }

  /** For each row, the sum of its earlier squares, each bar back weighing {@code beta} as much. */
  private float[] decayedSquares(float beta) {
    float[] sums = new float[rows];
    for (int ago = LAGS; ago >= 1; ago--) {
      float[] then = squares[ago];
      for (int row = 0; row < rows; row++) {
        sums[row] = beta * sums[row] + then[row];
      }
    }
    return sums;
  }
}
