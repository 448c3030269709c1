package glad.all;

import static glad.all.Studies.GLAD;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import glad.eval.result.RunResults;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;

/** Known results on the real prices and benchmark sets in {@code GLAD_DATA}. */
@EnabledIfEnvironmentVariable(named = "GLAD_DATA", matches = ".+")
class RealDataTest {
  private static final String SP500 =
      """
      'data': {'path': 'indices/sp500.csv', 'from': '2000-01-01', 'to': '2020-12-31'},
      'split': {'folds': 5}, 'budget': {'trials': 6},
      'arms': {'context': 'context', 'raw': 'raw', 'shapelets': 'shapelets', 'cnn': 'contrastive'},
      """;

  @TempDir Path out;

  private RunResults run(String keys) {
    return GLAD.run(Studies.study(Path.of(System.getenv("GLAD_DATA")), keys), out);
  }

  private static double score(RunResults results, String arm, String symbol, String metric) {
    return results.matrix().stream()
        .filter(summary -> summary.arm().equals(arm) && summary.symbol().equals(symbol))
        .findFirst()
        .flatMap(summary -> summary.score(metric))
        .orElseThrow()
        .mean();
  }

  @Test
  void volatilityIsPredictable() {
    RunResults results = run(SP500 + "'target': 'volatility'");
    Map.of("context", 0.74, "raw", 0.70, "shapelets", 0.70, "cnn", 0.70)
        .forEach(
            (arm, floor) ->
                assertThat(score(results, arm, "", "auc")).as(arm).isBetween(floor, 0.88));
  }

  @Test
  void directionIsNot() {
    assertThat(run(SP500 + "'target': 'direction'").matrix())
        .hasSize(5)
        .allSatisfy(
            summary -> assertThat(summary.score("auc").orElseThrow().mean()).isBetween(0.44, 0.58));
  }

  @Test
  void theLastValueHasItsKnownErrorOnFourIndices() {
    RunResults results =
        run(
            """
            'data': {'path': 'indices', 'from': '2010-01-01', 'to': '2020-12-31'}, 'per': 'symbol',
            'target': 'close', 'heads': null, 'split': 'holdout', 'arms': ['ridge']
            """);
    Map.of("sp500", 0.00899, "nikkei225", 0.00418, "hangseng", 0.02412, "csi300", 0.00710)
        .forEach(
            (index, mse) ->
                assertThat(score(results, "last-value", index, "mse_standardised"))
                    .isCloseTo(mse, withinPercentage(2)));
    // One carried-forward row of the Nikkei and two of the Hang Seng are no bars.
    assertThat(results.overview().testRows()).isEqualTo(831 + 807 + 813 + 803);
  }

  @Test
  void miniRocketIsNearItsPublishedAccuracy() {
    RunResults results =
        run(
            """
            'data': {'sets': 'ucr', 'only': ['GunPoint', 'ItalyPowerDemand']}, 'target': null,
            'split': null, 'stress': null, 'arms': ['minirocket'], 'heads': ['ridge']
            """);
    assertThat(score(results, "minirocket", "", "accuracy"))
        .isGreaterThan((0.993 + 0.963) / 2 - 0.015);
  }
}
