package glad.all;

import static glad.all.Studies.figures;
import static glad.all.Studies.number;
import static glad.all.Studies.rows;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import tools.jackson.databind.JsonNode;

/** The charts' ends, highs and lows are those of the CSV files, also where curves are thinned. */
@EnabledIfEnvironmentVariable(named = "GLAD_BROWSER", matches = ".+")
class DrawnValuesTest extends InBrowser {
  /** More test dates than any chart keeps. */
  private static final int BARS = 12_500;

  private static final String LONG_TEST = "'split': {'type': 'holdout', 'train': 0.15}, ";

  @Test
  void forecastsNetValuesAndDrawdowns() throws IOException {
    Studies.market(folder, 1, BARS, 1, 0);
    show(LONG_TEST + "'target': 'close', 'heads': null, 'arms': ['ridge']");
    var forecasts = rows(file("forecasts"), "arm", "ridge", "field", "close");
    assertThat(drawn("Levels, test period", 0).length).isLessThan(forecasts.size());
    // The third series is the band's area, and its edges follow.
    Map.of("actual", 0, "predicted", 1, "low", 3, "high", 4)
        .forEach(
            (name, curve) -> {
              assertDrawn("Levels, test period", curve, column(forecasts, name));
              double[] changes = each(forecasts, row -> number(row, name) - number(row, "last"));
              double price = Arrays.stream(column(forecasts, name)).max().orElseThrow();
              assertThat(outline(drawn("Changes, test period", curve)))
                  .containsExactly(outline(changes), within(2e-6 * price));
            });

    List<List<String>> rules =
        List.of(
            List.of("buy-and-hold", "net_value", "0.0"),
            List.of("ridge", "net_value", "0.0"),
            List.of("ridge", "net_value_after_costs", "0.001"));
    for (int curve = 0; curve < rules.size(); curve++) {
      List<String> rule = rules.get(curve);
      double[] value = column(rows(file("net_value"), "arm", rule.get(0)), rule.get(1));
      assertDrawn("Net value, test period", curve, value);
      double deepest =
          rows(file("risk"), "arm", rule.get(0), "metric", "max_drawdown").stream()
              .filter(row -> number(row, "cost") == Double.parseDouble(rule.get(2)))
              .mapToDouble(row -> number(row, "value"))
              .findFirst()
              .orElseThrow();
      assertThat(Arrays.stream(drawn("Drawdown, test period", curve)).min().orElseThrow())
          .isCloseTo(-deepest, within(1e-6));
    }
    assertThat(last(drawn("Net value, test period", 5)))
        .isCloseTo(
            number(rows(file("risk"), "metric", "net_value_95").get(0), "value"), within(1e-4));
  }

  @Test
  void pathsAndTheirErrorsByStep() throws IOException {
    Studies.market(folder, 1, 400, 1, 0);
    show(
        "'target': {'type': 'series', 'columns': ['Low', 'High'], 'horizon': 4}, 'window': 16,"
            + "'split': {'folds': 1}, 'heads': null, 'stress': null, 'arms': ['ridge']");
    pickLast("paths", "Signal");
    browser.evaluate("pick('paths', 'Column', 'Low')");
    var paths = rows(file("paths"), "arm", "ridge", "field", "Low");
    var latest = paths.subList(paths.size() - 4, paths.size());
    String title = "A path and its interval";
    assertThat(words(title)).contains("step of its outcome", latest.get(0).get("time"));
    double[] actual = drawn(title, 0);
    assertThat(Arrays.copyOfRange(actual, 16, actual.length))
        .containsExactly(column(latest, "actual"), within(1e-3));
    Map.of("predicted", 1, "low", 3, "high", 4)
        .forEach((name, curve) -> assertDrawn(title, curve, column(latest, name)));

    var steps = rows(file("steps"), "arm", "ridge", "field", "Low");
    assertDrawn("Error by step", 1, column(steps, "mse_standardised"));
    assertDrawn("Coverage by step", 1, column(steps, "coverage"));
  }

  @Test
  void predictedNumbersAndTheGainOverTime() throws IOException {
    Path prices = Studies.market(folder, 1, BARS, 1, 0).get(0);
    Studies.addAnswerColumn(prices, "up");
    show(
        LONG_TEST
            + "'target': {'type': 'column', 'name': 'up', 'numeric': true, 'horizon': 1},"
            + "'heads': ['ridge'], 'arms': ['context', 'raw'], 'baseline': 'context'");
    browser.evaluate("pick('numbers', 'Arm', 'raw')");
    String title = "Predictions against what happened";
    var raw = rows(file("predictions"), "arm", "raw");
    assertThat(drawn(title, 0).length).isLessThan(raw.size());
    assertDrawn(title, 0, column(raw, "actual"));
    assertDrawn(title, 1, column(rows(file("predictions"), "arm", "context"), "predicted"));
    assertDrawn(title, 2, column(raw, "predicted"));

    double loss = figures(file("scores"), "arm", "context", "symbol", "").get("mse");
    assertThat(last(drawn("Gain accumulated over time", 0)) * loss)
        .isCloseTo(number(rows(file("increments"), "arm", "raw").get(0), "gain"), within(1e-8));
  }

  @Test
  void volatilityIsThatOfThePricesInAYear() throws IOException {
    var bars = Studies.table(Studies.market(folder, 1, 900, 1, 0).get(0));
    show("'target': {'type': 'realised-volatility', 'horizon': 1}, 'heads': ['ridge']");
    double[] close = column(bars, "Close");
    double[] drawn = drawn("Volatility forecasts against what happened", 0);
    double weekdays = 365.25 * 5 / 7;
    double[] moves =
        IntStream.range(close.length - drawn.length, close.length)
            .mapToDouble(
                bar -> Math.abs(Math.log(close[bar] / close[bar - 1])) * Math.sqrt(weekdays))
            .toArray();
    assertThat(drawn).containsExactly(moves, within(0.003));
  }

  @Test
  void rankIcAndDeciles() throws IOException {
    Studies.market(folder, 30, 900, 1, 0);
    show(LONG_TEST.replace("0.15", "0.4") + "'target': 'rank', 'heads': ['ridge'], 'window': 16");
    Map<String, Double> portfolio = figures(file("portfolio"), "arm", "context");
    assertThat(drawn("Return by decile", 0))
        .containsExactly(
            IntStream.rangeClosed(1, 10).mapToDouble(i -> portfolio.get("decile_" + i)).toArray(),
            within(1e-8));
    long dates = Studies.cells(file("predictions"), "context", "time").stream().distinct().count();
    assertThat(last(drawn("RankIC over time", 0)) / dates)
        .isCloseTo(
            figures(file("scores"), "arm", "context", "symbol", "").get("rank_ic"), within(1e-7));
    assertThat(5 * last(drawn("The spread after costs", 0)) / dates)
        .isCloseTo(portfolio.get("spread"), within(1e-8));
  }

  private static double[] drawn(String title, int curve) {
    JsonNode values = browser.evaluate("drawnValues('%s', %s)".formatted(title, curve));
    return values.valueStream().mapToDouble(JsonNode::asDouble).toArray();
  }

  private static void assertDrawn(String title, int curve, double[] written) {
    double[] expected = outline(written);
    double[] found = outline(drawn(title, curve));
    for (int i = 0; i < expected.length; i++) {
      assertThat(found[i])
          .as("%s, curve %s", title, curve)
          .isCloseTo(expected[i], within(1e-6 * Math.abs(expected[i])));
    }
  }

  /** The first, lowest, highest and last value. */
  private static double[] outline(double[] values) {
    var range = Arrays.stream(values).summaryStatistics();
    return new double[] {values[0], range.getMin(), range.getMax(), last(values)};
  }

  private static double last(double[] values) {
    return values[values.length - 1];
  }

  private static double[] column(List<Map<String, String>> rows, String name) {
    return each(rows, row -> number(row, name));
  }

  private static double[] each(
      List<Map<String, String>> rows, ToDoubleFunction<Map<String, String>> value) {
    return rows.stream().mapToDouble(value).toArray();
  }
}
