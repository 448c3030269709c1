package glad.encoders.factors;

import static glad.api.series.Measure.GAP;
import static glad.api.series.Measure.LOWER_WICK;
import static glad.api.series.Measure.RANGE;
import static glad.api.series.Measure.RETURN;
import static glad.api.series.Measure.UPPER_WICK;

import glad.encoders.series.Recent;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/**
 * One named number about a symbol; only its order among symbols matters. None reads the level of
 * the price, which adjustment for later splits has changed. Stored models depend on {@link #ALL}.
 *
 * @param formula NaN where the symbol has no value
 */
record Factor(String name, ToDoubleFunction<FactorInputs> formula) {
  static final List<Factor> ALL =
      Stream.of(reversal(), momentum(), volatility(), liquidity(), beta(), candles(), priceVolume())
          .flatMap(List::stream)
          .flatMap(List::stream)
          .toList();

  private interface OverBars {
    double of(FactorInputs history, int bars);
  }

  private static List<List<Factor>> reversal() {
    return List.of(
        over("return", (h, n) -> h.growth(n, 0), 1, 5, 10, 21),
        over("overnight", (h, n) -> h.mean(GAP, n), 1, 5, 21),
        over("intraday", (h, n) -> h.mean(RETURN, n) - h.mean(GAP, n), 1, 5, 21),
        over("above_average", FactorInputs::aboveAverage, 5, 21, 63));
  }

  private static List<List<Factor>> momentum() {
    return List.of(
        over("momentum", (h, n) -> h.growth(n, 21), 63, 126, 252),
        one("month_a_year_ago", h -> h.growth(252, 231)),
        over("range_position", FactorInputs::rangePosition, 5, 21, 252));
  }

  private static List<List<Factor>> volatility() {
    return List.of(
        over("volatility", (h, n) -> h.size(RETURN, n), 5, 21, 63),
        one("usual_volatility", h -> h.window().unit()),
        one("volatility_change", h -> h.size(RETURN, 21) / h.window().unit()),
        over("range", (h, n) -> h.mean(RANGE, n), 1, 5, 21),
        over("range_change", (h, n) -> h.mean(RANGE, n) / h.window().unit(), 5),
        over("gap_volatility", (h, n) -> h.size(GAP, n), 21),
        over("largest_rise", (h, n) -> h.largestMove(1, n), 21),
        over("largest_fall", (h, n) -> h.largestMove(-1, n), 21),
        over("skew", FactorInputs::skew, 63));
  }

  private static List<List<Factor>> liquidity() {
    return List.of(
        over("traded_value", FactorInputs::tradedValue, 21),
        over("illiquidity", FactorInputs::illiquidity, 21),
        over("volume", (h, n) -> Recent.meanVolume(h.window(), 0, n), 1, 5, 21));
  }

  private static List<List<Factor>> beta() {
    return List.of(
        one("beta_63", h -> h.exposure().beta()),
        one("market_correlation_63", h -> h.exposure().correlation()),
        one("residual_volatility_63", h -> h.exposure().residualVariance()));
  }

  private static List<List<Factor>> candles() {
    return List.of(
        over("upper_wick", (h, n) -> h.mean(UPPER_WICK, n) / h.mean(RANGE, n), 1, 5),
        over("lower_wick", (h, n) -> h.mean(LOWER_WICK, n) / h.mean(RANGE, n), 1, 5),
        over("close_position", FactorInputs::rangePosition, 1));
  }

  private static List<List<Factor>> priceVolume() {
    return List.of(
        over("price_volume_correlation", FactorInputs::priceVolumeCorrelation, 10, 63),
        over("return_volume_correlation", FactorInputs::returnVolumeCorrelation, 21));
  }

  private static List<Factor> one(String name, ToDoubleFunction<FactorInputs> formula) {
    return List.of(new Factor(name, formula));
  }

  private static List<Factor> over(String name, OverBars formula, int... spans) {
    return Arrays.stream(spans)
        .mapToObj(bars -> new Factor(name + "_" + bars, history -> formula.of(history, bars)))
        .toList();
  }
}
