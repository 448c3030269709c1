package glad.encoders.joined;

import glad.api.series.CrossSection;
import glad.api.series.Joined;
import glad.api.series.MarketWindow;
import glad.api.series.Ranks;
import java.util.List;

/** Each value's rank among the known ones of its date, from -0.5 to 0.5. */
record ColumnRanks(Joined.Selection selection) implements CrossSection {
  @Override
  public float[][] compute(List<MarketWindow> windows) {
    double[][] rows = windows.stream().map(it -> it.joined(selection)).toArray(double[][]::new);
    float[][] ranks = new float[rows.length][rows[0].length];
    double[] values = new double[rows.length];
    for (int column = 0; column < rows[0].length; column++) {
      for (int row = 0; row < rows.length; row++) {
        values[row] = rows[row][column];
      }
      double[] centred = Ranks.centred(values);
      for (int row = 0; row < rows.length; row++) {
        ranks[row][column] = (float) centred[row];
      }
    }
    return ranks;
  }
}
