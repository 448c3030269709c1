package glad.data.targets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import glad.api.series.Bars;
import glad.api.series.Field;
import glad.api.series.Measure;
import glad.api.series.Series;
import glad.api.series.TimeScale;
import glad.api.target.ClassTarget;
import glad.api.target.NumericTarget;
import glad.api.target.PriceTarget;
import glad.api.target.VolatilityTarget;
import glad.data.synth.SyntheticMarket;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class TargetsTest {
  private static final Bars MARKET = new SyntheticMarket(1, 400, 3, 0, 0).generate().get(0);
  private static final ClassTarget COLUMN =
      (ClassTarget) new LabelColumn().create(new LabelColumn.Config("y", 1, false));
  private static final NumericTarget NUMBERS =
      (NumericTarget) new LabelColumn().create(new LabelColumn.Config("y", 1, true));

  static List<ClassTarget> fromPrices() {
    return List.of(direction(5), volatility(7), barrier(5, 20));
  }

  @ParameterizedTest
  @MethodSource("fromPrices")
  void aLabelReadsExactlyItsLookBackAndHorizon(ClassTarget target) {
    int[] whole = labels(target, MARKET);
    int last = target.lookBack() - 1;
    for (int bar = 300; bar < 340; bar++) {
      Bars needed = MARKET.slice(bar - last, bar + target.horizon() + 1);
      int[] labels = labels(target, needed);
      assertThat(labels[last]).isEqualTo(whole[bar]).isNotNegative();
      assertThat(Arrays.stream(labels).filter(label -> label >= 0)).hasSize(1);
      Map<String, double[]> known = target.covariates(needed.slice(0, last + 1));
      for (var covariate : target.covariates(MARKET).entrySet()) {
        assertThat(known.get(covariate.getKey())[last]).isEqualTo(covariate.getValue()[bar]);
      }
    }
  }

  @Test
  void anUnchangedCloseHasNoDirection() {
    assertThat(labels(direction(2), flat(1, 2, 3, 2, 1))).containsExactly(1, -1, 0, -1, -1);
    assertThat(labels(direction(1), flat(20.1, (float) 20.1, 20.1001))).containsExactly(-1, 1, -1);
  }

  @Test
  void realisedVolatilityIsTheLogOfTheComingReturnsInUnits() {
    double[] close = IntStream.range(0, 259).mapToDouble(i -> i % 2 == 0 ? 100 : 101).toArray();
    close[257] = 100;
    close[258] = 110;
    var target =
        (VolatilityTarget) new RealisedVolatility().create(new RealisedVolatility.Config(2));
    double[] values = target.values(flat(close));
    double coming = Math.log(1.1) / Math.sqrt(2);
    assertThat(Arrays.stream(values).filter(Double::isFinite)).hasSize(1);
    assertThat(values[256]).isCloseTo(Math.log(coming / Math.log(1.01) + 0.05), within(1e-8));
    var window = new Series(flat(close), Map.of()).window(256, 32, target.lookBack());
    assertThat(target.perBar(values[256], window)).isCloseTo(coming, within(1e-9));
    assertThat(target.perBar(-9, window)).isZero();
  }

  @Test
  void volumeIsTheComingKnownVolumesAgainstTheTrailingMedian() {
    Bars bars = MARKET.slice(0, 300);
    Arrays.fill(bars.volume(), 100);
    System.arraycopy(
        new double[] {400, Double.NaN, Double.NaN, 1e9, 1e9}, 0, bars.volume(), 291, 5);
    double[] values =
        ((NumericTarget) new TradedVolume().create(new TradedVolume.Config(2))).values(bars);

    assertThat(Arrays.copyOfRange(values, 288, 291))
        .containsExactly(new double[] {0, Math.log(2), Math.log(4)}, within(1e-12));
    assertThat(values[291]).isNaN();
    assertThat(values[293]).isEqualTo(4);
    assertThat(values[298]).isNaN();
  }

  @Test
  void rangeAndLargestGapAreThoseOfTheComingBarsInUnits() {
    Series series = new Series(MARKET, Map.of());
    double unit = series.window(300, 32, 257).unit();
    var later = series.window(302, 32, 257);
    double range = (later.measure(Measure.RANGE, 0) + later.measure(Measure.RANGE, 1)) / 2;
    double gap =
        Math.max(Math.abs(later.measure(Measure.GAP, 0)), Math.abs(later.measure(Measure.GAP, 1)));

    assertThat(
            ((NumericTarget) new MeanRange().create(new MeanRange.Config(2))).values(MARKET)[300])
        .isCloseTo(Math.log(range / unit + 0.05), within(1e-8));
    assertThat(
            ((NumericTarget) new LargestGap().create(new LargestGap.Config(2))).values(MARKET)[300])
        .isCloseTo(Math.log(gap / unit + 0.05), within(1e-8));
  }

  @Test
  void aNumericColumnIsReadHoweverItWasSaved() {
    double[] expected = {-0.5, Double.NaN, 1234.5, Double.NaN, 0.002, Double.NaN};
    assertThat(NUMBERS.values(labelled("-0.5", "", "1,234.5", "#N/A", "2e-3", "7")))
        .containsExactly(expected);
    assertThat(NUMBERS.values(labelled("-0,5", "NaN", "1.234,5", "-", "0,002", "7")))
        .containsExactly(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "0.5|high|not a number",
        "0.5|inf|not a number",
        "0.5|0,5|not a number",
        "1|1,234|thousands separator",
        "1|1e300|beyond"
      })
  void aCellThatIsNoClearNumberIsRefusedByItsDate(String first, String second, String problem) {
    assertThatThrownBy(() -> NUMBERS.values(labelled(first, second, "1")))
        .hasMessageContainingAll("X at 2000-01-04", second, problem);
  }

  @Test
  void volatilityIsComparedWithItsTrailingMedian() {
    double[] close = IntStream.range(0, 257).mapToDouble(i -> i % 2 == 0 ? 100 : 101).toArray();
    close[255] = 100;
    close[256] = 110;
    assertThat(labels(volatility(2), flat(close))).endsWith(-1, 0, 1, -1, -1);
    assertThat(volatility(2).covariates(flat(close)).get("threshold")[254])
        .isCloseTo(Math.log(1.01), within(1e-12));
  }

  /** The entry is 100, and the barriers are 110 and 90.9. */
  @ParameterizedTest
  @CsvSource({
    "100, 109, 92, 105, neither",
    "100, 111, 92, 95, up",
    "100, 109, 90, 105, down",
    "100, 111, 90, 101, up",
    "100, 111, 90, 99, down",
    "100, 111, 90, 100, neither",
    "111, 111, 90, 90, up",
    "90, 111, 90, 111, down"
  })
  void barriersTreatBothSidesAlike(double open, double high, double low, double close, String is) {
    Bars bars =
        Bars.of(
            "X",
            TimeScale.DATE,
            new long[] {0, 1, 2, 3},
            new double[] {100, 110, 100, open},
            new double[] {100, 110, 100, high},
            new double[] {100, 110, 100, low},
            new double[] {100, 110, 100, close},
            new double[4]);
    ClassTarget target = barrier(1, 2);
    assertThat(target.classes(List.of(bars)).get(labels(target, bars)[2])).isEqualTo(is);
  }

  @Test
  void columnLabelsKeepTheirMeaning() {
    assertThat(labels(COLUMN, labelled("1.0", "0", "", "NaN", "1", "0")))
        .containsExactly(1, 0, -1, -1, 1, -1);
    assertThat(COLUMN.classes(List.of(labelled("10", "-1", "2")))).containsExactly("-1", "2", "10");
    assertThat(COLUMN.classes(List.of(labelled("up", "none")))).containsExactly("none", "up");
    assertThat(labels(COLUMN, labelled("TRUE", "False", "true"))).containsExactly(1, 0, -1);
  }

  @Test
  void aContinuousOrConstantColumnIsRefused() {
    String[] returns = IntStream.range(0, 30).mapToObj(i -> "0.0" + i).toArray(String[]::new);
    assertThatThrownBy(() -> labels(COLUMN, labelled(returns)))
        .hasMessageContaining("not a set of classes");
    assertThatThrownBy(() -> labels(COLUMN, labelled("1", ""))).hasMessageContaining("only 1");
  }

  @Test
  void closeForecastsOneFieldOrAll() {
    var one = (PriceTarget) new Close().create(new Close.Config(1, Close.Outputs.CLOSE));
    var all = (PriceTarget) new Close().create(new Close.Config(1, Close.Outputs.ALL));
    assertThat(one.outputs()).containsExactly(Field.CLOSE);
    assertThat(all.outputs()).containsExactly(Field.values());
  }

  private static ClassTarget direction(int horizon) {
    return (ClassTarget) new Direction().create(new Direction.Config(horizon));
  }

  private static ClassTarget volatility(int horizon) {
    return (ClassTarget) new Volatility().create(new Volatility.Config(horizon));
  }

  private static ClassTarget barrier(int horizon, int span) {
    return (ClassTarget) new TripleBarrier().create(new TripleBarrier.Config(horizon, 1, span));
  }

  private static int[] labels(ClassTarget target, Bars bars) {
    return target.labels(bars, target.classes(List.of(bars)));
  }

  private static Bars flat(double... close) {
    long[] time = LongStream.range(0, close.length).toArray();
    return Bars.of("X", TimeScale.DATE, time, close, close, close, close, close);
  }

  private static Bars labelled(String... cells) {
    Bars bars = MARKET.slice(0, cells.length);
    double[] close = bars.close();
    var labels = new TreeMap<>(Map.of("y", cells));
    return new Bars(
        "X", bars.scale(), bars.time(), close, close, close, close, close, new TreeMap<>(), labels);
  }
}
