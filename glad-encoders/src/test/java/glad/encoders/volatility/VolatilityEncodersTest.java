package glad.encoders.volatility;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import glad.api.encode.Encoder;
import glad.api.series.MarketWindow;
import glad.api.series.Series;
import glad.api.series.TimeScale;
import glad.api.series.TrainingSet;
import glad.encoders.Fixtures;
import glad.encoders.context.Context;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class VolatilityEncodersTest {
  private static final TrainingSet ZIGZAG = zigzag();

  /** Returns alternate between +1% and -1%, so the unit is 1%; the last is 3%. */
  private static TrainingSet zigzag() {
    double[] returns = new double[300];
    Arrays.setAll(returns, i -> i == 299 ? 0.03 : (i % 2 * 2 - 1) * 0.01);
    return Fixtures.lastDate(List.of(new Series(Fixtures.bars(returns), Map.of())));
  }

  private static Map<String, Double> features(Encoder encoder) {
    return Fixtures.named(encoder, ZIGZAG, ZIGZAG.windows().get(0));
  }

  @Test
  void harsTermsAreThoseOfContextUnderTheSameNames() {
    assertThat(features(new Context().create(new Context.Config(false))))
        .containsAllEntriesOf(features(new Har().create(new Har.Config())));
  }

  @Test
  void ewmaWeighsTheLastReturnByWhatDecays() {
    assertThat(features(new Ewma().create(new Ewma.Config(0.9))).get("ewma_volatility"))
        .isCloseTo(Math.log(Math.sqrt(0.1 * 9 + 0.9) + 0.05), within(1e-6));
  }

  @Test
  void garchForecastsTheMeanVarianceOverTheHorizon() {
    // In units, the variance rests at 1 until the last return lifts it to 1.8; then it is 1.72.
    GarchModel model = new GarchModel(1e-5, 0.1, 0.8, false, 2);
    assertThat((double) Fixtures.encode(model, ZIGZAG.windows().get(0))[0])
        .isCloseTo(Math.log(Math.sqrt(1.76) + 0.05), within(1e-6));
  }

  @Test
  void garchFindsThePeakOfTheLikelihood() {
    // Where a grid search of the whole series' likelihood peaks, for this sample.
    GarchModel model = new GarchLikelihood(simulated("A", 1e-5, 1).toList()).maximise(1);
    assertThat(model.alpha()).isCloseTo(0.13, within(0.005));
    assertThat(model.beta()).isCloseTo(0.74, within(0.01));
    assertThat(model.omega()).isCloseTo(1.5e-5, within(1e-6));
  }

  @Test
  void onAPanelEachSymbolRevertsToItsOwnLevel() {
    List<MarketWindow> windows =
        Stream.concat(simulated("A", 1e-6, 1), simulated("B", 1e-4, 2)).toList();
    GarchModel model = new GarchLikelihood(windows).maximise(1);
    assertThat(model.alpha()).isCloseTo(0.12, within(0.025));
    assertThat(model.omega() + model.alpha() + model.beta()).isCloseTo(1, within(0.02));
    assertThat(model.beta()).isCloseTo(0.8, within(0.05));
  }

  private static Stream<MarketWindow> simulated(String symbol, double omega, long seed) {
    double[] returns = Fixtures.returns(6000, seed);
    double variance = omega / 0.08;
    for (int bar = 0; bar < returns.length; bar++) {
      returns[bar] *= 100 * Math.sqrt(variance);
      variance = omega + 0.12 * returns[bar] * returns[bar] + 0.8 * variance;
    }
    Series series =
        Fixtures.series(Fixtures.bars(returns), symbol, bar -> bar * TimeScale.DAY, Map.of());
    return Fixtures.market(series).windows().stream().map(MarketWindow.class::cast);
  }
}
