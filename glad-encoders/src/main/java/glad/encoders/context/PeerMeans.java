package glad.encoders.context;

import glad.api.series.CrossSection;
import glad.api.series.MarketWindow;
import glad.api.series.Measure;
import glad.api.series.Series;
import glad.encoders.series.Recent;
import glad.tensor.kernel.Elementary;
import java.util.Arrays;
import java.util.List;

/**
 * For a panel: the means of six trailing features over the symbols of the date.
 *
 * @param ago 1 to read each symbol a bar late, where some may close hours after the others; else 0
 */
record PeerMeans(int ago) implements FeatureGroup, CrossSection {
  static final List<String> NAMES =
      List.of(
          "peer_volatility_5",
          "peer_volatility_21",
          "peer_range_1",
          "peer_range_5",
          "peer_range_21",
          "peer_return_5");

  @Override
  public float[][] compute(List<MarketWindow> windows) {
    double[] sums = new double[NAMES.size()];
    for (MarketWindow window : windows) {
      // The usual unit takes in the last bar.
      double unit =
          ago == 0
              ? window.unit()
              : Math.max(
                  1e-8, Recent.rootMeanSquare(window, Measure.RETURN, ago, Recent.RETURNS - ago));
      sums[0] +=
          (float) Series.logSize(Recent.rootMeanSquare(window, Measure.RETURN, ago, 5), unit);
      sums[1] +=
          (float) Series.logSize(Recent.rootMeanSquare(window, Measure.RETURN, ago, 21), unit);
      sums[2] += (float) Series.logSize(Recent.mean(window, Measure.RANGE, ago, 1), unit);
      sums[3] += (float) Series.logSize(Recent.mean(window, Measure.RANGE, ago, 5), unit);
      sums[4] += (float) Series.logSize(Recent.mean(window, Measure.RANGE, ago, 21), unit);
      double drift = Recent.mean(window, Measure.RETURN, ago, 5) / unit;
      sums[5] += Elementary.asinh((float) (drift * Math.sqrt(5)));
    }
    float[] means = new float[sums.length];
    for (int i = 0; i < sums.length; i++) {
      means[i] = (float) (sums[i] / windows.size());
    }
    float[][] rows = new float[windows.size()][];
    Arrays.fill(rows, means);
    return rows;
  }

  @Override
  public int write(MarketWindow window, float[] row, int at) {
    float[] means = window.across(this);
    System.arraycopy(means, 0, row, at, means.length);
    return at + means.length;
  }
}
