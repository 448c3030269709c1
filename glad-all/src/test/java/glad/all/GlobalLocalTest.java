package glad.all;

import static glad.all.Studies.GLAD;
import static glad.all.Studies.study;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import glad.api.Kind;
import glad.api.encode.Encoder;
import glad.api.series.Bars;
import glad.api.series.Moments;
import glad.api.series.Outcomes;
import glad.api.series.Series;
import glad.api.series.TimeScale;
import glad.api.series.TrainingSet;
import glad.api.series.Window;
import glad.api.series.WindowShape;
import glad.data.synth.SyntheticMarket;
import glad.data.synth.TrueVolatility;
import glad.eval.AuditReport;
import glad.eval.RunOptions;
import glad.eval.Study;
import glad.eval.model.Bar;
import glad.eval.model.Decision;
import glad.eval.model.FitRequest;
import glad.eval.model.Model;
import glad.eval.model.PanelFeed;
import glad.runtime.Catalog;
import glad.runtime.io.Json;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The encoders of long histories, on a market whose volatility is known. */
class GlobalLocalTest {
  private static final String KEYS = "'target': 'realised-volatility', 'heads': ['ridge']";
  private static final String TINY = "'input': {'length': 70}, 'steps': 6, 'batchSize': 64";

  @TempDir Path folder;

  @Test
  void aStressedWindowKeepsItsLongHistory() {
    Studies.market(folder, 1, 1300, 1, 0);
    Studies.GLAD.run(
        Studies.study(folder, KEYS, "'arms': ['lags'], 'stress': true"), folder.resolve("out"));

    Map<String, String> rescaled =
        Studies.rows(folder.resolve("out/stress.csv"), "arm", "lags", "scenario", "price-scale")
            .get(0);
    assertThat(Math.abs(Studies.number(rescaled, "lost"))).isLessThan(1e-6);
  }

  @Test
  @Tag("slow")
  void itLearnsTheEarningsCalendarAndEachPartOfItsForecastFollowsItsOwnTruth() throws IOException {
    SyntheticMarket market = market(200, 3000);
    String arms = "'arms': {'context': 'context', 'net': {'type': 'global-local', 'ensemble': 1}}";
    List<Bars> prices = market.generate();
    List<Decision.Value> net = forecasts(fit(arms, 2006), prices);
    Map<String, Integer> barOf = new HashMap<>();
    IntStream.range(0, 3000)
        .forEach(bar -> barOf.put(TimeScale.DATE.format(prices.get(0).time()[bar]), bar));
    List<TrueVolatility> truths =
        IntStream.range(0, 200).mapToObj(i -> market.truth(i).orElseThrow()).toList();
    List<double[]> rows = new ArrayList<>();
    for (Decision.Value each : net) {
      TrueVolatility truth = truths.get(Integer.parseInt(each.symbol().substring(3)) - 1);
      int bar = barOf.get(each.time());
      if (bar + 5 < 3000) {
        double[] own =
            IntStream.range(bar + 1, bar + 6)
                .mapToDouble(b -> truth.stock()[b] + truth.earnings()[b])
                .toArray();
        rows.add(
            new double[] {
              each.market(),
              each.stock(),
              week(Arrays.copyOfRange(truth.market(), bar + 1, bar + 6)),
              week(own),
              week(Arrays.copyOfRange(truth.earnings(), bar + 1, bar + 6))
            });
      }
    }

    assertThat(correlation(rows, 0, 2)).isGreaterThan(0.8);
    assertThat(correlation(rows, 1, 3)).isGreaterThan(0.8);
    assertThat(correlation(rows, 1, 4)).isGreaterThan(0.3);
    assertThat(correlation(rows, 0, 3)).isBetween(-0.2, 0.2);
    assertThat(correlation(rows, 1, 2)).isBetween(-0.2, 0.2);
  }

  @Test
  void aFeedAndTheLatestDecisionsEqualTheBatchThoughSymbolsComeAndGo() throws IOException {
    List<Bars> prices = new ArrayList<>(market(13, 1100).generate());
    Model model =
        fit("'arms': {'net': {'type': 'global-local', 'ensemble': 2, " + TINY + "}}", 2004);
    prices.replaceAll(bars -> bars.slice(0, 380));
    prices.set(0, prices.get(0).slice(0, 350));
    prices.set(1, prices.get(1).slice(250, 380));
    List<Decision> batch = new ArrayList<>();
    model.predict(prices, batch::add);
    PanelFeed feed = model.panelFeed();
    List<Decision> fed = new ArrayList<>();
    for (long time : prices.get(2).time()) {
      Map<String, Bar> date = new HashMap<>();
      for (Bars bars : prices) {
        int at = Arrays.binarySearch(bars.time(), time);
        if (at >= 0) {
          date.put(
              bars.symbol(),
              new Bar(
                  TimeScale.toDateTime(time),
                  bars.open()[at],
                  bars.high()[at],
                  bars.low()[at],
                  bars.close()[at],
                  bars.volume()[at],
                  Map.of()));
        }
      }
      fed.addAll(feed.add(date));
    }
    List<Decision.Value> last =
        batch.subList(batch.size() - 11, batch.size()).stream()
            .map(Decision.Value.class::cast)
            .toList();

    assertThat(model.barsRead()).isEqualTo(70 + 257);
    assertThat(fed).isEqualTo(batch);
    // The latest decisions alone say that a date is old, or that symbols have left.
    assertThat(model.latest(prices))
        .hasSize(12)
        .usingRecursiveFieldByFieldElementComparatorIgnoringFields("outside")
        .isSubsetOf(batch);
    assertThat(last.stream().mapToDouble(Decision.Value::stock).sum()).isCloseTo(0, within(1e-12));
    assertThat(last.get(0).stock()).isNotZero();
  }

  @ParameterizedTest
  @ValueSource(strings = {"global-local", "predictive"})
  void nothingPastTheLastTrainingWindowIsLearnedThoughItsOwnBarsAre(String preset) {
    Bars bars = new SyntheticMarket(1, 400, 1, 0.3, 0).generate().get(0);
    float[] learned = learned(preset, bars, 400);

    assertThat(learned(preset, bars, 321)).containsExactly(learned);
    assertThat(learned(preset, bars, 320)).isNotEqualTo(learned);
  }

  @Test
  void theAuditProvesThatOtherOutcomesAndKeysArePurged() throws IOException {
    AuditReport report = GLAD.audit(smallStudy(), folder.resolve("out"), RunOptions.defaults());

    assertThat(report.passed()).isTrue();
    assertThat(report.checks())
        .filteredOn(each -> each.check().equals("purge"))
        .extracting(AuditReport.Check::arm)
        .contains("net", "contrast");
  }

  @Test
  void shardsGiveTheSameTablesAndTheBestArmsPartsAddUp() throws IOException {
    Study study = smallStudy();
    Path whole = folder.resolve("whole");
    GLAD.run(study, whole);
    List<Path> shards = List.of(folder.resolve("1"), folder.resolve("2"));
    for (int i = 0; i < 2; i++) {
      GLAD.runShard(study, shards.get(i), i + 1, 2, RunOptions.defaults());
    }
    GLAD.merge(shards, folder.resolve("merged"), RunOptions.defaults());
    List<Map<String, String>> parts = Studies.rows(whole.resolve("parts.csv"));
    List<Map<String, String>> date =
        Studies.rows(whole.resolve("parts.csv"), "time", parts.get(0).get("time"));
    String best =
        Collections.min(
                Studies.rows(whole.resolve("scores.csv"), "metric", "mse", "symbol", ""),
                Comparator.comparingDouble(row -> number(row, "value")))
            .get("arm");

    assertThat(Studies.tables(folder.resolve("merged"))).isEqualTo(Studies.tables(whole));
    assertThat(parts)
        .hasSameSizeAs(Studies.rows(whole.resolve("predictions.csv"), "arm", best))
        .allSatisfy(
            row -> {
              assertThat(row).containsEntry("arm", best);
              assertThat(number(row, "market") + number(row, "stock"))
                  .isCloseTo(number(row, "predicted"), within(1e-12));
            });
    assertThat(date).hasSize(11).allMatch(row -> number(row, "stock") != 0);
    assertThat(date.stream().mapToDouble(row -> number(row, "stock")).sum())
        .isCloseTo(0, within(1e-12));
  }

  @ParameterizedTest
  @ValueSource(strings = {"realised-volatility", "volume"})
  @Tag("slow")
  void aLongWidePanelGetsTheNewArmsByDefault(String target) throws IOException {
    market(100, 2500);
    Study study = study(folder, "'target': '" + target + "', 'arms': null, 'heads': null");

    assertThat(GLAD.outline(study).toString())
        .contains("global-local", "predictive-untrained", "lags")
        .doesNotContain("boosted-trees");
  }

  private Study smallStudy() throws IOException {
    market(11, 500);
    String arms =
        "'split': {'folds': 1, 'start': '2001-10-01'}, 'arms': {'lags': 'lags', 'net': {'type': 'global-local', 'ensemble': 2, %s}, 'contrast': {'type': 'predictive', %<s}}"
            .formatted(TINY);
    return study(folder, KEYS, arms);
  }

  private static double number(Map<String, String> row, String column) {
    return Double.parseDouble(row.get(column));
  }

  /** The first weights after training on the windows up to bar 320, with later volumes doubled. */
  private static float[] learned(String preset, Bars bars, int doubledFrom) {
    Bars copy = bars.slice(0, bars.size());
    IntStream.range(doubledFrom, bars.size()).forEach(bar -> copy.volume()[bar] *= 2);
    Series series = new Series(copy, Map.of());
    int[] ends = IntStream.rangeClosed(260, 320).toArray();
    long[] times = Arrays.stream(ends).mapToLong(end -> bars.time()[end]).toArray();
    TrainingSet training =
        new TrainingSet(
            new WindowShape(32, 32, series.channelNames(), true, 5),
            Arrays.stream(ends).<Window>mapToObj(end -> series.window(end, 32, 257)).toList(),
            Outcomes.ofValues(
                    Arrays.stream(ends)
                        .mapToObj(end -> new double[] {end % 7})
                        .toArray(double[][]::new))
                .dated(times, times));
    String json = "{'type': '%s', 'ensemble': 1, %s}".formatted(preset, TINY).replace('\'', '"');
    Catalog catalog = GLAD.catalog();
    return catalog
        .build(
            Encoder.class,
            catalog.resolve(Kind.ENCODER, Json.parse(json), "", new Catalog.Defaults(false, false)),
            "")
        .fit(training, new SplittableRandom(1))
        .encode(training.windows().subList(0, 1))
        .row(0);
  }

  private SyntheticMarket market(int symbols, int bars) throws IOException {
    SyntheticMarket market = new SyntheticMarket(symbols, bars, 1, 0.3, 0, 0, true);
    market.write(folder.resolve("prices"));
    return market;
  }

  /** The arm "net", fitted on earlier years and read back from its file. */
  private Model fit(String arms, int year) {
    Path file = folder.resolve("model.glad");
    GLAD.fit(
            study(folder, KEYS, arms),
            FitRequest.of("net").withUntil(LocalDate.of(year, 1, 1).atStartOfDay()))
        .save(file);
    return GLAD.load(file);
  }

  private static List<Decision.Value> forecasts(Model model, List<Bars> prices) {
    List<Decision.Value> forecasts = new ArrayList<>();
    model.predict(prices, decision -> forecasts.add((Decision.Value) decision));
    forecasts.removeIf(Decision::inTraining);
    return forecasts;
  }

  /** The log of the root mean square of some bars' factors, from their logs. */
  private static double week(double[] logs) {
    return Math.log(Arrays.stream(logs).map(log -> Math.exp(2 * log)).average().orElseThrow()) / 2;
  }

  private static double correlation(List<double[]> rows, int first, int second) {
    Moments x = moments(rows, row -> row[first]);
    Moments y = moments(rows, row -> row[second]);
    return moments(rows, row -> (row[first] - x.mean()) * (row[second] - y.mean())).mean()
        / (x.deviation() * y.deviation());
  }

  private static Moments moments(List<double[]> rows, ToDoubleFunction<double[]> value) {
    return Moments.of(rows.stream().mapToDouble(value).toArray());
  }
}
