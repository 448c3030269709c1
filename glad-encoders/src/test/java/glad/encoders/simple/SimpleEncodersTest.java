package glad.encoders.simple;

import static glad.encoders.Fixtures.encode;
import static glad.encoders.Fixtures.fit;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import glad.api.ConfigException;
import glad.api.encode.Encoder;
import glad.api.encode.FittedEncoder;
import glad.api.series.Bars;
import glad.api.series.MarketWindow;
import glad.api.series.Series;
import glad.api.series.TrainingSet;
import glad.api.series.Window;
import glad.encoders.Fixtures;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SimpleEncodersTest {
  private static final Encoder CONTEXT = new Context().create(new Context.Config());
  private static final Encoder RAW = new Raw().create(new Raw.Config());

  /** Returns alternate between +1% and -1%, so the unit is 1%; the last is -3%. */
  private static Bars zigzag() {
    double[] returns =
        IntStream.range(0, 300).mapToDouble(i -> i % 2 == 0 ? 0.01 : -0.01).toArray();
    returns[299] = -0.03;
    return Fixtures.bars(returns);
  }

  private static float[] lastContext(Series series) {
    FittedEncoder fitted = CONTEXT.restore(fit(CONTEXT, Fixtures.market(series)).state());
    return encode(fitted, series.window(299, 32, CONTEXT.lookBack(32)));
  }

  @Test
  void contextFollowsItsFormulas() {
    Series series = new Series(zigzag(), Map.of());
    float[] features = lastContext(series);
    assertThat(features).hasSize(34);
    assertClose(features[0], Math.log(3.05));
    assertClose(features[7], Math.log(Math.sqrt(260.0 / 252) + 0.05));
    assertClose(features[9], Math.log(4.05));
    assertClose(features[18], MarketWindow.asinh(-3 / Math.sqrt(5)));
    MarketWindow window = series.window(299, 32, 257);
    assertClose(
        features[25],
        IntStream.range(0, 32).mapToDouble(window::relativeVolume).max().orElseThrow());
    assertClose(features[30], Math.log(0.05));
    assertClose(features[31], Math.log(Math.sqrt(11.0 / 5) + 0.05));
    assertClose(features[33], Math.log(0.01));
  }

  @Test
  void contextAppendsCovariatesAndExtraChannels() {
    Bars plain = zigzag();
    Bars bars =
        new Bars(
            "A",
            plain.scale(),
            plain.time(),
            plain.open(),
            plain.high(),
            plain.low(),
            plain.close(),
            plain.volume(),
            new TreeMap<>(Map.of("vix", new SplittableRandom(1).doubles(300).toArray())),
            new TreeMap<>());
    Series series =
        new Series(bars, Map.of("a", filled(0.02), "b", filled(-0.02), "c", filled(Double.NaN)));
    float[] features = lastContext(series);
    assertThat(features).hasSize(38);
    assertClose(features[34], Math.log(2.05));
    assertClose(features[35], 2 * Math.log(0.05) - Math.log(2.05));
    assertClose(features[36], 0);
    assertClose(features[37], series.window(299, 32, 257).values()[32 * 7 - 1]);
  }

  @Test
  void contextIsFiniteOnStillPricesAndRefusesCases() {
    for (float feature : lastContext(new Series(Fixtures.bars(filled(0)), Map.of()))) {
      assertThat(feature).isFinite();
    }
    TrainingSet cases = Fixtures.cases(List.of(Fixtures.series(1, 2, 3)), 1);
    assertThatThrownBy(() -> CONTEXT.check(cases.shape()))
        .isInstanceOf(ConfigException.class)
        .hasMessageContaining("labelled cases");
  }

  @Test
  void rawIsAMarketWindowsValuesAndStretchesOtherCases() {
    TrainingSet market = Fixtures.market(new Series(zigzag(), Map.of()));
    Window window = market.windows().get(0);
    float[] features = encode(fit(RAW, market), window);
    assertThat(features).hasSize(192);
    IntStream.range(0, 192).forEach(i -> assertClose(features[i], window.values()[i]));

    FittedEncoder cases = fit(RAW, Fixtures.cases(List.of(Fixtures.series(-1, 1, -1, 1)), 1));
    assertThat(encode(cases, Fixtures.series(0, 6))).containsExactly(0, 2, 4, 6);
  }

  private static double[] filled(double value) {
    double[] values = new double[300];
    Arrays.fill(values, value);
    return values;
  }

  private static void assertClose(float actual, double expected) {
    assertThat((double) actual).isCloseTo(expected, within(1e-5));
  }
}
