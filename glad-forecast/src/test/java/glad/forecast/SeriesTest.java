package glad.forecast;

import static glad.forecast.Markets.forecaster;
import static glad.forecast.Markets.paths;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import glad.api.forecast.FittedForecaster;
import glad.api.forecast.ForecastTask;
import glad.api.forecast.PathParts;
import glad.api.series.Bars;
import glad.api.series.MarketWindow;
import glad.api.series.Moments;
import glad.api.series.Series;
import glad.api.series.TimeScale;
import glad.runtime.io.Json;
import glad.runtime.io.StateFile;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The same forecasters, on hourly series that are no prices. */
class SeriesTest {
  private static final int ROWS = 900;
  private static final int TRAINING = 700;
  private static final ForecastTask ONE = ForecastTask.ofSeries(72, 6, List.of("a"));
  private static final ForecastTask TWO = ForecastTask.ofSeries(30, 4, List.of("a", "b"));
  private static final String SMALL =
      "{'type': 'glad', 'backbone': {'width': 16, 'layers': 1}, 'learningRate': 0.005, 'epochs': 4}";

  private static double trend(int t) {
    return -8 + 0.02 * t + 3 * Math.sin(t / 90.0);
  }

  private static double cycles(int t) {
    return 3 * Math.sin(2 * Math.PI * t / 23) + 1.5 * Math.sin(2 * Math.PI * t / 7);
  }

  private static Series table(String symbol, double noise, IntToDoubleFunction... columns) {
    Random random = new Random(2);
    TreeMap<String, double[]> values = new TreeMap<>();
    for (IntToDoubleFunction column : columns) {
      values.put(
          "abc".substring(values.size(), values.size() + 1),
          IntStream.range(0, ROWS)
              .mapToDouble(t -> column.applyAsDouble(t) + noise * random.nextGaussian())
              .toArray());
    }
    long[] hours = LongStream.range(0, ROWS).map(t -> t * TimeScale.DAY / 24).toArray();
    return new Series(Bars.ofColumns(symbol, TimeScale.LOCAL, hours, values), Map.of());
  }

  private static List<PathParts> parts(Series series) {
    return Markets.fit(SMALL, ONE, TRAINING, series)
        .explainPaths(Markets.windows(ONE, series, TRAINING));
  }

  private static double correlation(double[] found, IntToDoubleFunction truth) {
    double[] wanted = new double[found.length];
    Arrays.setAll(wanted, i -> truth.applyAsDouble(TRAINING + i + ONE.horizon()));
    Moments x = Moments.of(found);
    Moments y = Moments.of(wanted);
    return IntStream.range(0, found.length)
            .mapToDouble(i -> (found[i] - x.mean()) * (wanted[i] - y.mean()))
            .average()
            .orElseThrow()
        / (x.deviation() * y.deviation());
  }

  private static double[] global(List<PathParts> parts) {
    return parts.stream().mapToDouble(each -> each.global()[ONE.horizon() - 1]).toArray();
  }

  private static double[] local(List<PathParts> parts) {
    return parts.stream().mapToDouble(each -> each.local()[ONE.horizon() - 1]).toArray();
  }

  @Test
  void theGlobalPartHoldsTheTrendAndTheLocalPartTheCycles() {
    List<PathParts> both = parts(table("x", 0.3, t -> trend(t) + cycles(t)));
    assertThat(correlation(global(both), SeriesTest::trend)).isGreaterThan(0.9);
    assertThat(correlation(local(both), SeriesTest::cycles)).isGreaterThan(0.9);

    List<PathParts> smooth = parts(table("x", 0.3, SeriesTest::trend));
    assertThat(Moments.of(local(smooth)).deviation())
        .isLessThan(Moments.of(local(both)).deviation() / 5);
    assertThat(Moments.of(global(smooth)).deviation() / Moments.of(global(both)).deviation())
        .isCloseTo(1, within(0.2));
  }

  @Test
  void aRandomWalkLeavesTheNetworkUntrained() {
    Random random = new Random(4);
    double[] walk = new double[ROWS];
    Arrays.setAll(walk, t -> (t == 0 ? 0 : walk[t - 1]) + random.nextGaussian());
    Series series = table("x", 0, t -> walk[t]);
    FittedForecaster model = Markets.fit(SMALL, ONE, TRAINING, series);
    List<MarketWindow> windows = Markets.windows(ONE, series, TRAINING);

    assertThat(paths(model, windows)[0]).containsOnly(walk[TRAINING]);
    assertThat(model.explainPaths(windows)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "'seasonal'",
        "'ridge'",
        "{'type': 'ridge', 'joint': true, 'levels': true}",
        "{'type': 'cost', 'encoder': {'steps': 2}, 'head': {'penalty': 1}}",
        "{'type': 'glad', 'learningRate': 0.005, 'epochs': 2, 'backbone': {'layers': 1}}",
        "{'type': 'informer', 'joint': true, 'patch': 4, 'learningRate': 0.005, 'epochs': 2}",
        "{'type': 'glad-paper', 'learningRate': 0.005, 'epochs': 2, 'decoder': {'layers': 1, 'heads': 2},"
            + " 'backbone': {'width': 16, 'layers': 2, 'heads': 2}}"
      })
  void columnsOfAnySignAndSizeAreLearnedThroughTheirGaps(String json) {
    IntToDoubleFunction daily = t -> Math.sin(2 * Math.PI * t / 24);
    IntToDoubleFunction large = t -> -5e9 + 1e6 * daily.applyAsDouble(t + 6);
    Series series = table("x", 0.01, t -> t % 50 == 7 ? Double.NaN : daily.applyAsDouble(t), large);
    FittedForecaster model = Markets.fit(json, TWO, TRAINING, series);
    List<MarketWindow> windows = Markets.windows(TWO, series, TRAINING);
    double[][] paths = paths(model, windows);

    double[] errors = new double[2];
    for (int row = 0; row < paths.length; row++) {
      int t = TRAINING + row + TWO.horizon();
      errors[0] += Math.pow(paths[row][6] - daily.applyAsDouble(t), 2) / paths.length;
      errors[1] += Math.pow((paths[row][7] - large.applyAsDouble(t)) / 1e6, 2) / paths.length;
    }
    // The last value errs by 0.5.
    assertThat(errors).containsExactly(new double[2], within(0.1));

    byte[] saved = StateFile.toBytes(Json.object(), model.state());
    var restored = forecaster(json).restore(TWO, StateFile.fromBytes(saved).state());
    assertThat(paths(restored, windows.subList(7, 8))[0]).isEqualTo(paths[7]);
    for (PathParts parts : restored.explainPaths(windows.subList(7, 8))) {
      for (int i = 0; i < TWO.pathLength(); i++) {
        assertThat(parts.base()[i] + parts.global()[i] + parts.local()[i])
            .isCloseTo(paths[7][i], within(1e-5));
      }
    }
  }

  @Test
  void theSeasonIsFoundAndTheLastValueSkipsAGap() {
    Series series = table("x", 0, t -> t == 801 ? Double.NaN : t % 5, t -> -(t % 5));
    List<MarketWindow> window = List.of(series.window(801, TWO.window(), TWO.window()));
    FittedForecaster seasonal = Markets.fit("'seasonal'", TWO, TRAINING, series);

    assertThat(seasonal.describe().facts()).containsEntry("period", "5 steps");
    assertThat(paths(seasonal, window)[0]).containsExactly(2, -2, 3, -3, 4, -4, 0, 0);
    assertThat(paths(Markets.fit("'last-value'", TWO, TRAINING, series), window)[0])
        .containsExactly(0, -1, 0, -1, 0, -1, 0, -1);
  }

  @Test
  void aSymbolWithoutTrainingRowsIsForecastInItsOwnUnits() {
    Series known = table("x", 0.01, SeriesTest::cycles);
    Series unseen = table("y", 0, t -> 1e6 * cycles(t));
    double[] path =
        paths(Markets.fit("'ridge'", ONE, TRAINING, known), Markets.windows(ONE, unseen, 800))[0];
    assertThat(path[5]).isCloseTo(1e6 * cycles(806), within(1e5));
  }
}
