package glad.eval.result;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One symbol's forecasts under the first seed; only the first symbols have one. Prices are in price
 * units.
 *
 * @param training the latest training decisions of the first fold
 * @param test every test decision or, if they are too many, those of every curve's ends, highs and
 *     lows
 * @param testRows how many there were; null in runs of format 1, which kept only the latest
 * @param curveTimes the decisions of every net value curve, thinned in the same way
 * @param valueTimes when the position of each was closed, and so its net value reached; null before
 *     format 3
 * @param coinFlipLow with {@code coinFlipHigh}, the 5% and 95% points of random long/short rules
 * @param risk the sign rule of each arm under each seed in turn, then {@code buy-and-hold}; in runs
 *     of format 1, means over seeds
 * @param cost the share of value paid per unit of position changed
 * @param intervalLevel the intended coverage of the intervals
 */
public record ForecastView(
    String symbol,
    Period training,
    Period test,
    @Nullable Integer testRows,
    List<Track> tracks,
    List<String> curveTimes,
    @Nullable List<String> valueTimes,
    NetValue buyAndHold,
    double[] coinFlipLow,
    double[] coinFlipHigh,
    List<RiskSummary> risk,
    double cost,
    double intervalLevel) {

  /**
   * Decisions: each one's time, its close, and the close that came at the horizon.
   *
   * @param outcomeTimes those of the closes at the horizon; null before format 3
   */
  public record Period(
      List<String> times, @Nullable List<String> outcomeTimes, double[] last, double[] actual) {}

  /**
   * One arm's forecasts.
   *
   * @param fitted forecasts over the training period
   * @param predicted forecasts over the test period, as are the four arrays after it
   * @param global empty, like {@code local}, if the model has no branches
   */
  public record Track(
      String arm,
      double[] fitted,
      double[] predicted,
      double[] low,
      double[] high,
      double[] global,
      double[] local,
      NetValue beforeCosts,
      NetValue afterCosts) {}

  /** Compounded wealth from 1, and its fall from the running peak as a share from 0 to 1. */
  public record NetValue(double[] value, double[] drawdown) {}

  /**
   * A rule's figures: compounded, annualised and before costs, unless named otherwise.
   *
   * @param sharpe NaN, like {@code sharpeAfterCosts}, if it never trades
   * @param maxDrawdownAfterCosts null before format 3
   * @param additiveNetValue the GLAD paper's 1 plus the sum of log returns, which is not wealth
   * @param ruined whether it lost everything
   */
  public record RiskSummary(
      String rule,
      double netValue,
      double netValueAfterCosts,
      double volatility,
      double sharpe,
      double sharpeAfterCosts,
      double maxDrawdown,
      @Nullable Double maxDrawdownAfterCosts,
      double additiveNetValue,
      boolean ruined) {}
}
