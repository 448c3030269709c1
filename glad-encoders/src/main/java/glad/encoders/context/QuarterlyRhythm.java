package glad.encoders.context;

import glad.api.series.MarketWindow;
import glad.api.series.Measure;
import glad.api.series.Series;
import glad.api.series.TimeScale;
import glad.encoders.series.Recent;
import java.util.List;

/**
 * For daily bars: what the coming week looked like one to four quarters ago, which is how prices
 * show an earnings calendar.
 */
final class QuarterlyRhythm implements FeatureGroup {
  static final List<String> NAMES = List.of("rhythm_volatility", "rhythm_gap", "rhythm_volume");

  private static final int QUARTER = 63;
  private static final int QUARTERS = 4;
  private static final int WEEK = 5;
  private static final int MONTH = 21;

  /** Whether the bars are days, not weeks or months. */
  static boolean suits(MarketWindow window) {
    return window.time(0) - window.time(QUARTER) < QUARTER * 4 * TimeScale.DAY;
  }

  @Override
  public int write(MarketWindow window, float[] row, int at) {
    double volatility = 0;
    double gap = 0;
    double volume = 0;
    for (int quarter = 1; quarter <= QUARTERS; quarter++) {
      int end = quarter * QUARTER - WEEK;
      double largestGap = 0;
      double largestVolume = Double.NEGATIVE_INFINITY;
      for (int ago = end; ago < end + WEEK; ago++) {
        largestGap = Math.max(largestGap, Math.abs(window.measure(Measure.GAP, ago)));
        largestVolume = Math.max(largestVolume, window.relativeVolume(ago));
      }
      volatility +=
          Series.logSize(Recent.rootMeanSquare(window, Measure.RETURN, end, WEEK), window.unit());
      gap += Series.logSize(largestGap, window.unit());
      // A year ago, the month moves forward to stay within the look-back.
      int monthEnd = Math.min(end, Series.SCALING_LOOK_BACK - MONTH);
      volume += largestVolume - Recent.meanVolume(window, monthEnd, MONTH);
    }
    row[at++] = (float) (volatility / QUARTERS);
    row[at++] = (float) (gap / QUARTERS);
    row[at++] = (float) (volume / QUARTERS);
    return at;
  }
}
