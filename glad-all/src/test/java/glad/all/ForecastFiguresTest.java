package glad.all;

import static glad.all.Studies.cells;
import static glad.all.Studies.figures;
import static glad.all.Studies.number;
import static glad.all.Studies.rows;
import static glad.all.Studies.study;
import static java.lang.Math.log;
import static java.lang.Math.pow;
import static java.lang.Math.sqrt;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Every figure of a forecast study, worked by hand. The 120 test days repeat one cycle 30 times,
 * and each day opens at the last close:
 *
 * <pre>
 * last close   98  100  104  102
 * forecast     99  101  103  103
 * next close  100  104  102   98
 * position      1    1   -1    1
 * </pre>
 */
class ForecastFiguresTest {
  private static final Offset<Double> CLOSELY = within(1e-9);
  private static final double[] EARNED = {2 / 98.0, 4 / 100.0, 2 / 104.0, -4 / 102.0};
  private static final double[] LOGS = {
    log(100 / 98.0), log(104 / 100.0), -log(102 / 104.0), log(98 / 102.0)
  };
  private static final double CYCLE =
      Arrays.stream(EARNED).map(r -> 1 + r).reduce(1, (a, b) -> a * b);

  @TempDir static Path folder;
  private static Path out;

  @BeforeAll
  static void run() throws IOException {
    int[] closes = {100, 104, 102, 98};
    StringBuilder text = new StringBuilder("Date,Open,High,Low,Close,Volume\n");
    for (int bar = 0; bar < 400; bar++) {
      text.append(LocalDate.of(2020, 1, 1).plusDays(bar))
          .append("," + closes[(bar + 3) % 4] + ",105,97," + closes[bar % 4] + ",1000\n");
    }
    Files.writeString(Files.createDirectory(folder.resolve("prices")).resolve("X.csv"), text);
    out = folder.resolve("out");
    String keys =
        """
        'target': 'close', 'heads': null, 'split': 'holdout', 'budget': {'trials': 1},
        'costs': 0.01, 'arms': {'a': {'type': 'toward', 'price': 103}}
        """;
    assertThat(Scripted.GLAD.run(study(folder, keys), out).passed()).isTrue();
  }

  @Test
  void scores() {
    Map<String, Double> scores = figures(out.resolve("scores.csv"), "arm", "a", "symbol", "");
    // The errors are -1, -3, 1 and 5; the closes have a variance of 5.
    assertThat(scores.get("mse")).isCloseTo(9, CLOSELY);
    assertThat(scores.get("mae")).isCloseTo(2.5, CLOSELY);
    assertThat(scores.get("mse_standardised")).isCloseTo(9 / 5.0, CLOSELY);
    assertThat(scores.get("mae_standardised")).isCloseTo(2.5 / sqrt(5), CLOSELY);
    assertThat(scores.get("mse_ratio")).isCloseTo(9 / 10.0, CLOSELY);
    assertThat(scores.get("direction_accuracy")).isEqualTo(0.75);
    assertThat(scores.get("return_mse"))
        .isCloseTo(
            (pow(1 / 98.0, 2) + pow(3 / 100.0, 2) + pow(1 / 104.0, 2) + pow(5 / 102.0, 2)) / 4,
            within(1e-12));
  }

  /** The opens run through the same cycle a day later, so they have the same errors. */
  @Test
  void otherFieldsAreScoredInTheirOwnDeviations() {
    String keys =
        """
        'target': {'type': 'close', 'outputs': 'all'}, 'heads': null, 'split': 'holdout',
        'budget': {'trials': 1}, 'arms': {'a': {'type': 'toward', 'price': 103}}
        """;
    Scripted.GLAD.run(study(folder, keys), folder.resolve("all"));
    Map<String, Double> scores =
        figures(folder.resolve("all/scores.csv"), "arm", "a", "symbol", "");
    assertThat(scores.get("mse_standardised_open")).isCloseTo(9 / 5.0, CLOSELY);
    assertThat(scores.get("mae_standardised_open")).isCloseTo(2.5 / sqrt(5), CLOSELY);
    assertThat(scores.get("mse_standardised_high")).as("it never varies").isNaN();
  }

  @Test
  void forecastsAndTheirIntervals() {
    assertThat(cells(out.resolve("forecasts.csv"), "a", "symbol,time,field,last,actual,predicted"))
        .hasSize(120)
        .startsWith("X,2020-10-06,close,98.0,100.0,99.0", "X,2020-10-07,close,100.0,104.0,101.0")
        .endsWith("X,2021-02-02,close,102.0,98.0,103.0");
    assertThat(
            cells(out.resolve("predictions.csv"), "a", "time,actual,predicted,score,probability"))
        .startsWith("2020-10-06,100.0,99.0,,");
    // Every window moves alike, so the extreme residuals count as shares of their last close.
    Map<String, String> first = rows(out.resolve("forecasts.csv"), "arm", "a").get(0);
    assertThat(number(first, "low")).isCloseTo(99 - 98 * 5 / 102.0, CLOSELY);
    assertThat(number(first, "high")).isCloseTo(99 + 98 * 3 / 100.0, CLOSELY);
  }

  @Test
  void risk() {
    Map<String, Double> risk = figures(out.resolve("risk.csv"), "arm", "a", "cost", "0.0");
    assertThat(risk.get("net_value")).isCloseTo(pow(CYCLE, 30), CLOSELY);
    assertThat(risk.get("volatility")).isCloseTo(deviation(EARNED) * sqrt(365.25), CLOSELY);
    assertThat(risk.get("sharpe"))
        .isCloseTo(mean(EARNED) / deviation(EARNED) * sqrt(365.25), CLOSELY);
    assertThat(risk.get("max_drawdown")).isCloseTo(4 / 102.0, CLOSELY);
    assertThat(risk.get("ruined")).isZero();
    assertThat(risk.get("additive_net_value")).isCloseTo(1 + 120 * mean(LOGS), CLOSELY);
    assertThat(risk.get("additive_volatility")).isCloseTo(deviation(LOGS), CLOSELY);
    assertThat(risk.get("additive_sharpe")).isCloseTo(mean(LOGS) / deviation(LOGS), CLOSELY);
    assertThat(risk.get("additive_max_drawdown"))
        .as("the first cycle's fall, from the lowest peak")
        .isCloseTo(-LOGS[3] / (1 + LOGS[0] + LOGS[1] + LOGS[2]), CLOSELY);
  }

  @Test
  void theRulesThatNeedNoForecast() {
    Map<String, Double> held =
        figures(out.resolve("risk.csv"), "arm", "buy-and-hold", "cost", "0.0");
    assertThat(held.get("net_value")).isCloseTo(1, CLOSELY);
    assertThat(held.get("max_drawdown")).isCloseTo(6 / 104.0, CLOSELY);
    assertThat(figures(out.resolve("risk.csv"), "arm", "last-value", "cost", "0.01"))
        .containsEntry("net_value", 1.0)
        .containsEntry("sharpe", Double.NaN);

    // The log of a coin's wealth is near normal: 1.645 deviations of 0.343 around -0.059.
    Map<String, Double> coin = figures(out.resolve("risk.csv"), "arm", "coin-flip", "cost", "0.0");
    assertThat(log(coin.get("net_value_5"))).isCloseTo(-0.623, within(0.07));
    assertThat(log(coin.get("net_value_95"))).isCloseTo(0.505, within(0.07));
  }

  @Test
  void netValues() {
    List<Map<String, String>> curve = rows(out.resolve("net_value.csv"), "arm", "a");
    assertThat(curve)
        .extracting(row -> row.get("position"))
        .hasSize(120)
        .startsWith("1", "1", "-1", "1");
    assertThat(number(curve.get(3), "net_value")).isCloseTo(CYCLE, CLOSELY);
    assertThat(number(curve.get(3), "additive_net_value")).isCloseTo(1 + 4 * mean(LOGS), CLOSELY);

    // Entering costs 1% once, and each turn twice that.
    double rest = (1 + EARNED[1]) * (0.98 + EARNED[2]) * (0.98 + EARNED[3]);
    double first = (0.99 + EARNED[0]) * rest;
    assertThat(number(curve.get(3), "net_value_after_costs")).isCloseTo(first, CLOSELY);
    assertThat(figures(out.resolve("risk.csv"), "arm", "a", "cost", "0.01").get("net_value"))
        .isEqualTo(number(curve.get(119), "net_value_after_costs"))
        .isCloseTo(first * pow((1 + EARNED[0]) * rest, 29), CLOSELY);
  }

  private static double mean(double[] values) {
    return Arrays.stream(values).average().orElseThrow();
  }

  private static double deviation(double[] values) {
    return sqrt(mean(Arrays.stream(values).map(value -> pow(value - mean(values), 2)).toArray()));
  }
}
