package glad.encoders.context;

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
import glad.api.series.TimeScale;
import glad.api.series.TrainingSet;
import glad.api.state.State;
import glad.encoders.Fixtures;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ContextTest {
  private static final long DAY = TimeScale.DAY;
  private static final long HOUR = DAY / 24;
  private static final Encoder CONTEXT = new Context().create(new Context.Config(true));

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
    assertThat(features).hasSize(37);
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
    assertThat(features).hasSize(43);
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
  void aStateOfFormatOneKeepsItsColumnsAndTheirBits() {
    TrainingSet panel = Fixtures.lastDate(panel(12, symbol -> symbol));
    FittedEncoder stored = CONTEXT.restore(State.builder().put("width", 35).build());
    Series series = spaced(DAY, Fixtures.returns(300, 1), Map.of("x", Fixtures.returns(300, 2)));
    assertThat(stored.needsPeers()).isFalse();
    assertThat(encode(stored, panel.windows().get(0))).hasSize(35);
    // The hash is that of the release which wrote such states.
    assertThat(Arrays.hashCode(encode(stored, series.window(299, 32, 257)))).isEqualTo(-1254000040);
  }

  @ParameterizedTest
  @ValueSource(longs = {HOUR, DAY})
  void aTailGivesTheBitsOfTheWholeSeries(long step) {
    Series whole = spaced(step, Fixtures.returns(600, 1), Map.of("x", Fixtures.returns(600, 2)));
    Series tail = new Series(whole.bars().slice(300, 557), Map.of());
    FittedEncoder fitted = fit(CONTEXT, Fixtures.market(whole));
    assertThat(encode(fitted, tail.window(256, 32, 257)))
        .isEqualTo(encode(fitted, whole.window(556, 32, 500)));
  }

  @Test
  void anExtraKeepsItsLevelAndUnknownIsNotZero() {
    double[] sizes = {1e12 + 1, 1e12 + 2, 1e12 + 4, 1e300, Double.NaN, 0};
    TrainingSet panel = Fixtures.lastDate(panel(sizes.length, symbol -> sizes[symbol]));
    List<Map<String, Double>> rows =
        panel.windows().stream().map(window -> Fixtures.named(CONTEXT, panel, window)).toList();
    assertThat(IntStream.of(5, 0, 1, 2, 3).mapToObj(row -> rows.get(row).get("size_level")))
        .isSorted()
        .doesNotHaveDuplicates()
        .allMatch(Double::isFinite);
    assertThat(rows)
        .extracting(row -> row.get("size_unknown"))
        .containsExactly(0.0, 0.0, 0.0, 0.0, 1.0, 0.0);
  }

  @Test
  void intradayBarsGetTheClockAndTheirSlotsPastVolatility() {
    // The five returns after 06:00 are three times the size of the rest.
    double[] returns = new double[24 * 20 + 7];
    Arrays.setAll(returns, i -> (i % 2 * 2 - 1) * (i % 24 > 6 && i % 24 < 12 ? 0.03 : 0.01));
    TrainingSet last = Fixtures.lastDate(List.of(spaced(HOUR, returns, Map.of())));
    Map<String, Double> features = Fixtures.named(CONTEXT, last, last.windows().get(0));
    assertThat(features.get("slot_volatility")).isCloseTo(Math.log(3.05), within(1e-5));
    assertThat(features.get("weekly_slot_range")).isCloseTo(Math.log(5.05), within(1e-5));
    assertThat(features.get("clock_sin_1")).isCloseTo(1, within(1e-6));
    assertThat(features.get("clock_cos_2")).isCloseTo(-1, within(1e-6));
    assertThat(features).containsEntry("wednesday", 1.0).containsEntry("thursday", 0.0);
    assertThat(features).doesNotContainKey("rhythm_gap");
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 5, 6})
  void theRhythmSeesAQuarterlyMoveThatIsDueWithinAWeek(int due) {
    double[] returns = new double[300];
    Arrays.setAll(returns, i -> (299 + due - i) % 63 == 0 ? 0.11 : (i % 2 * 2 - 1) * 0.01);
    TrainingSet days = Fixtures.lastDate(List.of(spaced(DAY, returns, Map.of())));
    assertThat(Fixtures.named(CONTEXT, days, days.windows().get(0)).get("rhythm_volatility"))
        .isCloseTo(Math.log(due >= 1 && due <= 5 ? 5.05 : 1.05), within(1e-5));
    TrainingSet weeks = Fixtures.lastDate(List.of(spaced(7 * DAY, returns, Map.of())));
    assertThat(fit(CONTEXT, weeks).columnNames()).hasSize(34);
  }

  @Test
  void peersAreTheDatesMeansWhereThereAreEnough() {
    TrainingSet panel = Fixtures.lastDate(panel(10, symbol -> 0));
    List<Map<String, Double>> rows =
        panel.windows().stream().map(window -> Fixtures.named(CONTEXT, panel, window)).toList();
    float[] means = ((MarketWindow) panel.windows().get(3)).across(new PeerMeans(0));
    for (String name : PeerMeans.NAMES) {
      double sum = rows.stream().mapToDouble(row -> row.get(name.replace("peer_", ""))).sum();
      assertThat((double) means[PeerMeans.NAMES.indexOf(name)])
          .as(name)
          .isCloseTo(sum / 10, within(1e-6));
    }
    Encoder alone = new Context().create(new Context.Config(false));
    assertThat(alone.restore(fit(CONTEXT, panel).state()).needsPeers()).isTrue();
    assertThat(fit(alone, panel).needsPeers()).isFalse();
    assertThat(fit(CONTEXT, Fixtures.lastDate(panel(9, symbol -> 0))).needsPeers()).isFalse();
  }

  private static Series spaced(long step, double[] returns, Map<String, double[]> extras) {
    return Fixtures.series(Fixtures.bars(returns), "A", bar -> bar * step, extras);
  }

  private static List<Series> panel(int symbols, IntToDoubleFunction size) {
    return IntStream.range(0, symbols)
        .mapToObj(
            i ->
                spaced(
                    DAY, Fixtures.returns(300, i), Map.of("size", filled(size.applyAsDouble(i)))))
        .toList();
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
