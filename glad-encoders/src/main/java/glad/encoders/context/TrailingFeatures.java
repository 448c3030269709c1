package glad.encoders.context;

import glad.api.series.MarketWindow;
import glad.api.series.Measure;
import glad.api.series.Series;
import glad.tensor.kernel.Elementary;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * What every {@code context} has: the features in {@link #NAMES}, the target's covariates, and each
 * extra channel's trailing z-score. A span counts bars back from the last, and sums run that way.
 */
record TrailingFeatures(boolean covariates) implements FeatureGroup {
  private static final int[] VOLATILITY_SPANS = {1, 5, 10, 21, 32, 63, 126, 252};
  private static final int[] RANGE_SPANS = {1, 2, 5, 10, 21, 32, 63, 126, 252};
  private static final int[] SHORT_SPANS = {1, 5, 21, 32};
  private static final int[] DOWNSIDE_SPANS = {5, 21};

  static final List<String> NAMES =
      Stream.of(
              named("volatility", VOLATILITY_SPANS),
              named("range", RANGE_SPANS),
              named("return", SHORT_SPANS),
              named("volume", SHORT_SPANS),
              named("largest_volume", 32),
              named("gap", SHORT_SPANS),
              named("largest_gap", 32),
              named("downside", DOWNSIDE_SPANS),
              List.of("log_unit"))
          .flatMap(List::stream)
          .toList();

  private static final int RANGE = NAMES.indexOf("range_1");
  private static final int RETURN = NAMES.indexOf("return_1");
  private static final int VOLUME = NAMES.indexOf("volume_1");
  private static final int GAP = NAMES.indexOf("gap_1");
  private static final int DOWNSIDE = NAMES.indexOf("downside_5");
  private static final int UNIT = NAMES.indexOf("log_unit");

  @Override
  public int write(MarketWindow window, float[] row, int first) {
    // Sums first and logarithms after, so that the processor can overlap the logarithms.
    double[] raw = new double[UNIT];
    sumYear(window, raw);
    sumMonth(window, raw);
    double unit = window.unit();
    for (int i = 0; i < UNIT; i++) {
      row[first + i] =
          i < RETURN || i >= GAP
              ? (float) Series.logSize(raw[i], unit)
              : i < VOLUME ? Elementary.asinh((float) raw[i]) : (float) raw[i];
    }
    int at = first + UNIT;
    row[at++] = (float) Elementary.log(unit);
    for (double covariate : covariates ? window.covariates() : new double[0]) {
      row[at++] = (float) mirroredLogSize(covariate, unit);
    }
    for (int extra = 0; extra < window.extraCount(); extra++) {
      row[at++] = (float) window.scaledExtra(extra);
    }
    return at;
  }

  /** Volatility and range in one pass: each sum waits on its own last addition alone. */
  private static void sumYear(MarketWindow window, double[] raw) {
    double squares = 0;
    double ranges = 0;
    int ago = 0;
    int volatility = 0;
    for (int i = 0; i < RANGE_SPANS.length; i++) {
      int span = RANGE_SPANS[i];
      for (; ago < span; ago++) {
        double move = window.measure(Measure.RETURN, ago);
        squares += move * move;
        ranges += window.measure(Measure.RANGE, ago);
      }
      raw[RANGE + i] = ranges / span;
      if (span == VOLATILITY_SPANS[volatility]) {
        raw[volatility++] = Math.sqrt(squares / span);
      }
    }
  }

  private static void sumMonth(MarketWindow window, double[] raw) {
    double moves = 0;
    double falls = 0;
    double volumes = 0;
    double gaps = 0;
    double largestVolume = Double.NEGATIVE_INFINITY;
    double largestGap = 0;
    int ago = 0;
    int downside = 0;
    for (int i = 0; i < SHORT_SPANS.length; i++) {
      int span = SHORT_SPANS[i];
      for (; ago < span; ago++) {
        double move = window.measure(Measure.RETURN, ago);
        double fall = (move - Math.abs(move)) / 2;
        double volume = window.relativeVolume(ago);
        double gap = Math.abs(window.measure(Measure.GAP, ago));
        moves += move;
        falls += fall * fall;
        volumes += volume;
        gaps += gap * gap;
        largestVolume = Math.max(largestVolume, volume);
        largestGap = Math.max(largestGap, gap);
      }
      raw[RETURN + i] = moves / (window.unit() * Math.sqrt(span));
      raw[VOLUME + i] = volumes / span;
      raw[GAP + i] = Math.sqrt(gaps / span);
      if (downside < DOWNSIDE_SPANS.length && span == DOWNSIDE_SPANS[downside]) {
        raw[DOWNSIDE + downside++] = Math.sqrt(falls / span);
      }
    }
    raw[VOLUME + SHORT_SPANS.length] = largestVolume;
    raw[GAP + SHORT_SPANS.length] = largestGap;
  }

  /** A plugin's target may give a negative covariate, which is mirrored, or an unknown one. */
  private static double mirroredLogSize(double covariate, double unit) {
    double size = Double.isFinite(covariate) ? Series.logSize(Math.abs(covariate), unit) : 0;
    return covariate < 0 ? 2 * Series.logSize(0, unit) - size : size;
  }

  private static List<String> named(String feature, int... spans) {
    return Arrays.stream(spans).mapToObj(span -> feature + "_" + span).toList();
  }
}
