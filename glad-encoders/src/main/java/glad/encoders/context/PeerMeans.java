package glad.encoders.context;

import glad.api.series.CrossSection;
import glad.api.series.MarketWindow;
import glad.api.series.Measure;
import glad.encoders.series.Recent;
import glad.tensor.kernel.Elementary;
import java.util.Arrays;
import java.util.List;

/** For a panel: the means of six trailing features over the symbols of the date. */
record PeerMeans() implements FeatureGroup, CrossSection {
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
      sums[0] += Recent.logVolatility(window, 5);
      sums[1] += Recent.logVolatility(window, 21);
      sums[2] += Recent.logRange(window, 1);
      sums[3] += Recent.logRange(window, 5);
      sums[4] += Recent.logRange(window, 21);
      double drift = Recent.mean(window, Measure.RETURN, 0, 5) / window.unit();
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
