package glad.forecast;

import static glad.forecast.Markets.NEXT_CLOSE;
import static glad.forecast.Markets.fit;
import static glad.forecast.Markets.forecaster;
import static glad.forecast.Markets.paths;
import static glad.forecast.Markets.ratio;
import static glad.forecast.Markets.windows;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import glad.api.ConfigException;
import glad.api.Kind;
import glad.api.forecast.FittedForecaster;
import glad.api.forecast.ForecastTask;
import glad.api.series.Field;
import glad.api.series.MarketWindow;
import glad.api.series.Series;
import glad.runtime.Catalog;
import glad.runtime.io.Json;
import glad.runtime.io.StateFile;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What all the forecasters have in common, and the baselines. */
class ForecastersTest {
  private static final ForecastTask THREE_BARS = new ForecastTask(9, 3, List.of(Field.values()));
  private static final String BRIEFLY = "'epochs': 1, 'stepsPerEpoch': 2";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "'last-value'",
        "{'type': 'seasonal', 'period': 2}",
        "{'type': 'ridge', 'inputs': 'all'}",
        "{'type': 'glad', 'decoder': {}, " + BRIEFLY + "}",
        "{'type': 'cost', 'inputs': 'all', 'levels': true, 'encoder': {'steps': 2}}",
        "{'type': 'glad', 'inputs': 'all', " + BRIEFLY + "}",
        "{'type': 'glad', 'backbone': {'distil': true}, " + BRIEFLY + "}",
        "{'type': 'glad-c', 'backbone': 'causal-cnn', " + BRIEFLY + "}",
        "{'type': 'transformer', " + BRIEFLY + "}"
      })
  void forecastsDependOnTheWindowAndTheStateAlone(String json) {
    Series series = Markets.climb(170);
    List<MarketWindow> windows = windows(THREE_BARS, series, 100);
    FittedForecaster model = fit(json, THREE_BARS, 100, series);
    double[][] together = paths(model, windows);

    assertThat(together).hasDimensions(67, 15);
    assertThat(Arrays.stream(together).flatMapToDouble(Arrays::stream)).allMatch(Double::isFinite);
    assertThat(model.describe().facts().getOrDefault("chosen epoch", "1 of 1")).isEqualTo("1 of 1");
    double[][] alone =
        windows.parallelStream().map(one -> paths(model, List.of(one))[0]).toArray(double[][]::new);
    assertThat(alone).isDeepEqualTo(together);
    assertThat(paths(fit(json, THREE_BARS, 100, series), windows)).isDeepEqualTo(together);
    assertThat(model.forecast(List.of())).isEmpty();

    byte[] saved = StateFile.toBytes(Json.object(), model.state());
    var restored = forecaster(json).restore(THREE_BARS, StateFile.fromBytes(saved).state());
    assertThat(paths(restored, windows)).isDeepEqualTo(together);
    assertThat(restored.explain(windows)).isEqualTo(model.explain(windows));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"glad", "glad-a", "glad-b", "glad-c", "informer", "transformer", "cost", "ridge"})
  void everyLearnerHasAContinuousSearch(String name) {
    var tuned = new Catalog.Defaults(false, true);
    var resolved = Markets.CATALOG.resolve(Kind.FORECASTER, Json.tree(name), "", tuned);
    assertThat(resolved.findValues("logUniform")).hasSize(1);
  }

  @Test
  void theLastValueRepeatsTheLastKnownOfEachField() {
    Series series = Markets.walk("A", 40, 50);
    double close = series.bars().close()[21];
    double[] bar = {close * 0.998, close * 1.004, close * 0.993, close, series.bars().volume()[20]};
    var model = fit("'last-value'", THREE_BARS, 20, series);

    assertThat(series.bars().volume()[21]).isNaN();
    double[] path = paths(model, windows(THREE_BARS, series, 21))[0];
    assertThat(path).startsWith(bar).endsWith(bar);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "'ridge'",
        "{'type': 'ridge', 'levels': true}",
        "{'type': 'cost', 'encoder': {'steps': 5}, 'head': {'penalty': 1}}"
      })
  void regressionsLearnCycles(String json) {
    Series series = Markets.cycles(400, 3);
    assertThat(ratio(fit(json, NEXT_CLOSE, 300, series), NEXT_CLOSE, series, 300)).isLessThan(0.5);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void pooledSymbolsMayHaveAnyPriceLevel(boolean levels) {
    Series cheap = Markets.walk("CHEAP", 120, 0.01);
    Series dear = Markets.walk("DEAR", 120, 1e7);
    String json = "{'type': 'ridge', 'inputs': 'all', 'levels': " + levels + "}";
    var model = fit(json, NEXT_CLOSE, 100, cheap, dear);

    double low = paths(model, windows(NEXT_CLOSE, cheap, 110))[0][0];
    double high = paths(model, windows(NEXT_CLOSE, dear, 110))[0][0];
    assertThat(low * 1e9).isCloseTo(high, withinPercentage(1e-4));
    assertThat(high).isCloseTo(dear.bars().close()[110], withinPercentage(2));
  }

  @Test
  void levelsCautionOncePerSymbolOutsideTheTrainingRange() {
    Series rising = Markets.cycles(300, 0);
    var levels = fit("{'type': 'ridge', 'levels': true}", NEXT_CLOSE, 150, rising);
    var relative = fit("'ridge'", NEXT_CLOSE, 150, rising);
    List<MarketWindow> later = windows(NEXT_CLOSE, rising, 200);

    assertThat(levels.caution(rising.window(100, 9, 9))).isEmpty();
    assertThat(later.stream().map(levels::caution).distinct())
        .singleElement()
        .asString()
        .startsWith("CYCLES leaves the range of its training prices");
    assertThat(later.stream().map(relative::caution)).containsOnly("");
    assertThat(levels.caution(Markets.walk("NEW", 20, 100).window(10, 9, 9)))
        .startsWith("NEW had no training rows");
  }

  @ParameterizedTest
  @ValueSource(strings = {"'ridge'", "'ridge', 'levels': true", "'glad', " + BRIEFLY})
  void flatPricesWithoutVolumeStayFlat(String type) {
    double[] close = new double[80];
    Arrays.fill(close, 0.1);
    Series flat = Markets.series("FLAT", close, t -> Double.NaN);
    var model = fit("{'inputs': 'all', 'type': " + type + "}", THREE_BARS, 60, flat);

    double[] path = paths(model, windows(THREE_BARS, flat, 70))[0];
    assertThat(path[THREE_BARS.finalIndex(Field.CLOSE)]).isCloseTo(0.1, withinPercentage(1e-3));
    assertThat(path[THREE_BARS.finalIndex(Field.VOLUME)]).isZero();
  }

  @Test
  void aClassifierIsNoHeadForAForecast() {
    assertThatThrownBy(() -> forecaster("{'type': 'ridge', 'head': 'logistic'}"))
        .isInstanceOf(ConfigException.class)
        .hasMessageContaining("/head: this head only classifies");
  }
}
