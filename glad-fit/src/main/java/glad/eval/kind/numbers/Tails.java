package glad.eval.kind.numbers;

import glad.api.series.Field;
import glad.api.target.VolatilityTarget;
import glad.eval.fit.Predictions;
import glad.eval.fit.Sample;
import glad.eval.panel.MarketPanel;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * How far the next bar fell on held-out rows, in multiples of the volatility that was forecast for
 * a bar. Returns have fatter tails than a normal curve, and a forecast is only a median. A figure
 * is NaN where the rows were too few to show it.
 *
 * @param var1 the fall that 1% of the rows passed; {@code var25} is for 2.5%, {@code var5} for 5%
 * @param shortfall the mean fall of the worst 2.5%
 */
public record Tails(double var1, double var25, double var5, double shortfall) {
  static final Tails NONE = new Tails(Double.NaN, Double.NaN, Double.NaN, Double.NaN);

  private static final List<String> NAMES = List.of("var_1", "var_2_5", "var_5", "shortfall_2_5");

  static Tails measure(Sample heldOut, VolatilityTarget target) {
    MarketPanel panel = heldOut.fold().market();
    double[] falls =
        Arrays.stream(heldOut.positions())
            .mapToDouble(
                i ->
                    fall(panel, heldOut.row(i))
                        / target.perBar(
                            heldOut.predictions().get(i, 0), panel.window(heldOut.row(i))))
            .filter(Double::isFinite)
            .sorted()
            .toArray();
    double var25 = passedBy(0.025, falls);
    return new Tails(
        passedBy(0.01, falls),
        var25,
        passedBy(0.05, falls),
        Arrays.stream(falls).filter(fall -> fall >= var25).average().orElse(Double.NaN));
  }

  /** A new row is one of n + 1, so this place is passed by the stated share on average. */
  private static double passedBy(double share, double[] rising) {
    double place = rising.length - share * (rising.length + 1);
    if (place < 0 || place > rising.length - 1) {
      return Double.NaN;
    }
    int below = (int) place;
    return rising[below] + (place - below) * (rising[(int) Math.ceil(place)] - rising[below]);
  }

  /** The fraction of its close that a row's symbol lost over the next bar; negative for a gain. */
  public static double fall(MarketPanel panel, int row) {
    return 1 - panel.value(row, Field.CLOSE, 1) / panel.lastClose(row);
  }

  /** The figures as fractions of the price, where this volatility is forecast for a bar. */
  public Tails at(double perBar) {
    return new Tails(
        fraction(var1 * perBar),
        fraction(var25 * perBar),
        fraction(var5 * perBar),
        fraction(shortfall * perBar));
  }

  private static double fraction(double fall) {
    return fall < 0 ? 0 : fall > 1 ? 1 : fall;
  }

  /** Those of the fit that made these predictions. */
  public static Tails of(Predictions predictions) {
    Map<String, Double> constants = predictions.constants();
    return of(
        NAMES.stream().mapToDouble(name -> constants.getOrDefault(name, Double.NaN)).toArray());
  }

  static Tails of(double[] values) {
    return new Tails(values[0], values[1], values[2], values[3]);
  }

  double[] values() {
    return new double[] {var1, var25, var5, shortfall};
  }

  Map<String, Double> constants() {
    double[] values = values();
    return IntStream.range(0, values.length)
        .filter(i -> !Double.isNaN(values[i]))
        .boxed()
        .collect(Collectors.toMap(NAMES::get, i -> values[i]));
  }
}
