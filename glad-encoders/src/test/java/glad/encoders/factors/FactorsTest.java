package glad.encoders.factors;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import glad.api.encode.Encoder;
import glad.api.series.Bars;
import glad.api.series.MarketWindow;
import glad.api.series.Series;
import glad.api.series.TimeScale;
import glad.api.series.TrainingSet;
import glad.encoders.Fixtures;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FactorsTest {
  private static final Encoder FACTORS = new Factors().create(new Factors.Config());
  private static final double[] MARKET = Fixtures.returns(300, 1);

  /** Symbol {@code i} has {@code i + 1} times the market's returns, and a little noise. */
  private static List<Series> leveraged() {
    List<Series> panel = new ArrayList<>();
    for (int i = 0; i < 10; i++) {
      double[] returns = Fixtures.returns(300, 10 + i);
      double beta = i + 1;
      Arrays.setAll(returns, bar -> beta * MARKET[bar] + returns[bar] / 1000);
      panel.add(new Series(Fixtures.bars(returns), Map.of()));
    }
    return panel;
  }

  private static List<Map<String, Double>> ranks(List<Series> panel) {
    TrainingSet date = Fixtures.lastDate(panel);
    return date.windows().stream().map(window -> Fixtures.named(FACTORS, date, window)).toList();
  }

  @Test
  void factorsAreRankedWithinTheDate() {
    List<Map<String, Double>> ranks = ranks(leveraged());
    for (int i = 0; i < 10; i++) {
      for (String name : List.of("beta_63", "volatility_21", "range_5", "largest_fall_21")) {
        assertThat(ranks.get(i).get(name)).as(name).isCloseTo(i / 10.0 - 0.45, within(1e-6));
      }
    }
    assertThat(ranks.get(9).get("return_1"))
        .isCloseTo(Math.copySign(0.45, MARKET[299]), within(1e-6));
    assertThat(ranks.get(0)).hasSameSizeAs(Factor.ALL);
  }

  @Test
  void aLaterSplitChangesNoFactor() {
    List<Series> split = leveraged();
    split.set(3, rescaled(split.get(3).bars(), price -> price / 64, volume -> volume * 64));
    List<Map<String, Double>> before = ranks(leveraged());
    List<Map<String, Double>> after = ranks(split);
    // The fixture's symbols share their volumes, and rounding breaks such ties.
    List.of(before.get(3), after.get(3))
        .forEach(row -> row.keySet().removeIf(n -> n.startsWith("volume_")));
    assertThat(after.get(3)).isEqualTo(before.get(3));
  }

  @Test
  void aSymbolWithoutVolumeTakesTheMiddleRank() {
    List<Series> panel = leveraged();
    panel.set(9, rescaled(panel.get(9).bars(), price -> price, volume -> Double.NaN));
    assertThat(ranks(panel).get(9))
        .containsEntry("traded_value_21", 0.0)
        .containsEntry("illiquidity_21", 0.0)
        .containsEntry("return_volume_correlation_21", 0.0);
  }

  @Test
  void betaMatchesReturnsByDateAcrossAHoliday() {
    double[] skipping =
        IntStream.range(0, 300).filter(bar -> bar != 295).mapToDouble(bar -> MARKET[bar]).toArray();
    List<Series> panel =
        List.of(
            new Series(Fixtures.bars(MARKET), Map.of()),
            Fixtures.series(
                Fixtures.bars(skipping),
                "B",
                bar -> (bar < 295 ? bar : bar + 1) * TimeScale.DAY,
                Map.of()));
    List<MarketWindow> windows =
        Fixtures.lastDate(panel).windows().stream().map(MarketWindow.class::cast).toList();
    assertThat(MarketReturns.of(windows).exposure(1).beta()).isCloseTo(1, within(1e-9));
  }

  @Test
  void tooFewSymbolsAreWarnedOf() {
    assertThat(Fixtures.fit(FACTORS, Fixtures.lastDate(leveraged())).describe().warnings())
        .isEmpty();
    assertThat(
            Fixtures.fit(FACTORS, Fixtures.lastDate(leveraged().subList(0, 3)))
                .describe()
                .warnings())
        .singleElement()
        .asString()
        .contains("fewer than 10 symbols");
  }

  private static Series rescaled(Bars bars, DoubleUnaryOperator price, DoubleUnaryOperator volume) {
    return new Series(
        Bars.of(
            "A",
            bars.scale(),
            bars.time(),
            Arrays.stream(bars.open()).map(price).toArray(),
            Arrays.stream(bars.high()).map(price).toArray(),
            Arrays.stream(bars.low()).map(price).toArray(),
            Arrays.stream(bars.close()).map(price).toArray(),
            Arrays.stream(bars.volume()).map(volume).toArray()),
        Map.of());
  }
}
