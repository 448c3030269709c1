package glad.encoders.volatility;

import glad.api.series.MarketWindow;
import glad.api.series.Measure;
import glad.api.series.Series;
import glad.api.state.Description;
import glad.api.state.State;
import glad.encoders.series.NamedFeatures;
import glad.encoders.series.Recent;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * {@code next variance = omega + alpha * return² + beta * variance}, for log returns of mean 0. The
 * recursion runs over the look-back, from the look-back's mean square.
 *
 * @param pooled whether several symbols share the model; omega is then a share of that mean square,
 *     so that each symbol reverts to its own level
 */
record GarchModel(double omega, double alpha, double beta, boolean pooled, int horizon)
    implements NamedFeatures {

  static GarchModel restore(State state) {
    return new GarchModel(
        state.number("omega"),
        state.number("alpha"),
        state.number("beta"),
        state.integer("pooled") == 1,
        state.integer("horizon"));
  }

  @Override
  public float[] of(MarketWindow window) {
    double level = Recent.rootMeanSquare(window, Measure.RETURN, 0, Recent.RETURNS);
    double variance = level * level;
    double constant = pooled ? omega * variance : omega;
    for (int ago = Recent.RETURNS - 1; ago >= 0; ago--) {
      double move = window.measure(Measure.RETURN, ago);
      variance = constant + alpha * move * move + beta * variance;
    }
    // A fit may be slightly explosive, which a long horizon would compound.
    double persistence = Math.min(1, alpha + beta);
    double sum = 0;
    for (int bar = 0; bar < horizon; bar++) {
      sum += variance;
      variance = constant + persistence * variance;
    }
    return new float[] {(float) Series.logSize(Math.sqrt(sum / horizon), window.unit())};
  }

  @Override
  public List<String> columnNames() {
    return List.of("garch_volatility");
  }

  @Override
  public State state() {
    return State.builder()
        .put("omega", omega)
        .put("alpha", alpha)
        .put("beta", beta)
        .put("pooled", pooled ? 1 : 0)
        .put("horizon", horizon)
        .build();
  }

  @Override
  public Description describe() {
    Map<String, String> facts = new LinkedHashMap<>();
    facts.put("omega", shown(omega) + (pooled ? " of the trailing year's variance" : ""));
    facts.put("alpha", shown(alpha));
    facts.put("beta", shown(beta));
    return new Description(facts, List.of(), List.of(), List.of());
  }

  private static String shown(double value) {
    return String.format(Locale.ROOT, "%.4g", value);
  }
}
