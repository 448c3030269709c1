package glad.encoders.series;

import glad.api.series.MarketWindow;
import glad.api.series.Measure;
import glad.api.series.Series;

/** Statistics of a run of {@code bars} bars, the latest of which was {@code ago} bars ago. */
public final class Recent {
  /** The returns that every window's look-back holds. */
  public static final int RETURNS = Series.SCALING_LOOK_BACK - 1;

  private Recent() {}

  public static double mean(MarketWindow window, Measure measure, int ago, int bars) {
    double sum = 0;
    for (int i = ago; i < ago + bars; i++) {
      sum += window.measure(measure, i);
    }
    return sum / bars;
  }

  public static double rootMeanSquare(MarketWindow window, Measure measure, int ago, int bars) {
    double sum = 0;
    for (int i = ago; i < ago + bars; i++) {
      double value = window.measure(measure, i);
      sum += value * value;
    }
    return Math.sqrt(sum / bars);
  }

  /** Of the volume channel. */
  public static double meanVolume(MarketWindow window, int ago, int bars) {
    double sum = 0;
    for (int i = ago; i < ago + bars; i++) {
      sum += window.relativeVolume(i);
    }
    return sum / bars;
  }

  /** The root mean square return of the last bars, as a {@link Series#logSize}. */
  public static float logVolatility(MarketWindow window, int bars) {
    return (float) Series.logSize(rootMeanSquare(window, Measure.RETURN, 0, bars), window.unit());
  }

  /** The mean range of the last bars, as a {@link Series#logSize}. */
  public static float logRange(MarketWindow window, int bars) {
    return (float) Series.logSize(mean(window, Measure.RANGE, 0, bars), window.unit());
  }
}
