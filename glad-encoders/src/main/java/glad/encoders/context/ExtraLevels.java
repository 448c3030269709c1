package glad.encoders.context;

import glad.api.series.MarketWindow;
import glad.api.state.State;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * Each extra channel's last value on one scale for all symbols and dates, and whether it is
 * unknown. The scale is linear around the training median and logarithmic in the tails, so it keeps
 * the values' order, and neither a large offset nor an outlier drowns the rest.
 */
record ExtraLevels(double[] centres, double[] spreads) implements FeatureGroup {

  static ExtraLevels fit(List<MarketWindow> windows, int extras) {
    double[] centres = new double[extras];
    double[] spreads = new double[extras];
    for (int extra = 0; extra < extras; extra++) {
      int index = extra;
      double[] known =
          windows.stream().mapToDouble(w -> w.extra(index, 0)).filter(Double::isFinite).toArray();
      double centre = median(known, 0);
      centres[extra] = centre;
      // Values at the median are left out, or a flag that is mostly 0 would have no spread.
      spreads[extra] =
          median(
              Arrays.stream(known).map(x -> Math.abs(x - centre)).filter(x -> x > 0).toArray(), 1);
    }
    return new ExtraLevels(centres, spreads);
  }

  static ExtraLevels restore(State state) {
    return new ExtraLevels(state.doubles("centres"), state.doubles("spreads"));
  }

  static List<String> names(List<String> extras) {
    return extras.stream().flatMap(name -> Stream.of(name + "_level", name + "_unknown")).toList();
  }

  State state() {
    return State.builder().put("centres", centres).put("spreads", spreads).build();
  }

  @Override
  public int write(MarketWindow window, float[] row, int at) {
    for (int extra = 0; extra < centres.length; extra++) {
      double value = window.extra(extra, 0);
      boolean known = Double.isFinite(value);
      double spreadsAway = (value - centres[extra]) / spreads[extra];
      // Beyond this the square within asinh would overflow.
      row[at++] =
          known ? (float) MarketWindow.asinh(Math.max(-1e150, Math.min(1e150, spreadsAway))) : 0;
      row[at++] = known ? 0 : 1;
    }
    return at;
  }

  private static double median(double[] values, double ofNone) {
    Arrays.sort(values);
    return values.length == 0 ? ofNone : values[values.length / 2];
  }
}
