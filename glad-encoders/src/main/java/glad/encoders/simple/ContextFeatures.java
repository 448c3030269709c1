package glad.encoders.simple;

import glad.api.series.MarketWindow;
import glad.api.series.Measure;
import glad.tensor.kernel.Elementary;

/** Writes the context features of one window. Spans count bars back from the last. */
final class ContextFeatures {
  private static final int BUILT_IN = 34;
  private static final int[] VOLATILITY_SPANS = {1, 5, 10, 21, 32, 63, 126, 252};
  private static final int[] RANGE_SPANS = {1, 2, 5, 10, 21, 32, 63, 126, 252};
  private static final int[] SHORT_SPANS = {1, 5, 21, 32};
  private static final int[] DOWNSIDE_SPANS = {5, 21};

  /** Keeps the logarithm of a size finite where prices stood still; in units. */
  private static final double FLOOR = 0.05;

  private final MarketWindow window;
  private final double unit;
  private final float[] features;
  private int written;

  private ContextFeatures(MarketWindow window, int width) {
    this.window = window;
    this.unit = window.unit();
    this.features = new float[width];
  }

  /** The built-in features, then the target's covariates, then each extra channel's last value. */
  static float[] of(MarketWindow window) {
    double[] covariates = window.covariates();
    int extras = window.channels() - MarketWindow.VOLUME_CHANNEL - 1;
    ContextFeatures context = new ContextFeatures(window, BUILT_IN + covariates.length + extras);
    context.addVolatility();
    context.addRange();
    context.addReturns();
    context.addVolume();
    context.addGaps();
    context.addDownside();
    context.add(Elementary.log(context.unit));
    for (double covariate : covariates) {
      context.addCovariate(covariate);
    }
    if (extras > 0) {
      double[] values = window.values();
      for (int i = values.length - extras; i < values.length; i++) {
        context.add(values[i]);
      }
    }
    return context.features;
  }

  private void addVolatility() {
    double squares = 0;
    int ago = 0;
    for (int span : VOLATILITY_SPANS) {
      for (; ago < span; ago++) {
        squares += square(window.measure(Measure.RETURN, ago));
      }
      add(logSize(Math.sqrt(squares / span)));
    }
  }

  private void addRange() {
    double sum = 0;
    int ago = 0;
    for (int span : RANGE_SPANS) {
      for (; ago < span; ago++) {
        sum += window.measure(Measure.RANGE, ago);
      }
      add(logSize(sum / span));
    }
  }

  private void addReturns() {
    double sum = 0;
    int ago = 0;
    for (int span : SHORT_SPANS) {
      for (; ago < span; ago++) {
        sum += window.measure(Measure.RETURN, ago);
      }
      add(Elementary.asinh((float) (sum / (unit * Math.sqrt(span)))));
    }
  }

  private void addVolume() {
    double sum = 0;
    double largest = Double.NEGATIVE_INFINITY;
    int ago = 0;
    for (int span : SHORT_SPANS) {
      for (; ago < span; ago++) {
        double volume = window.relativeVolume(ago);
        sum += volume;
        largest = Math.max(largest, volume);
      }
      add(sum / span);
    }
    add(largest);
  }

  private void addGaps() {
    double squares = 0;
    double largest = 0;
    int ago = 0;
    for (int span : SHORT_SPANS) {
      for (; ago < span; ago++) {
        double gap = Math.abs(window.measure(Measure.GAP, ago));
        squares += square(gap);
        largest = Math.max(largest, gap);
      }
      add(logSize(Math.sqrt(squares / span)));
    }
    add(logSize(largest));
  }

  private void addDownside() {
    double squares = 0;
    int ago = 0;
    for (int span : DOWNSIDE_SPANS) {
      for (; ago < span; ago++) {
        squares += square(Math.min(0, window.measure(Measure.RETURN, ago)));
      }
      add(logSize(Math.sqrt(squares / span)));
    }
  }

  /** A plugin's target may give a negative covariate, which is mirrored, or an unknown one. */
  private void addCovariate(double covariate) {
    double size = Double.isFinite(covariate) ? logSize(Math.abs(covariate)) : 0;
    add(covariate < 0 ? 2 * logSize(0) - size : size);
  }

  private double logSize(double size) {
    return Elementary.log(size / unit + FLOOR);
  }

  private void add(double feature) {
    features[written++] = (float) feature;
  }

  private static double square(double x) {
    return x * x;
  }
}
