package glad.all;

import static org.assertj.core.api.Assertions.assertThat;

import glad.eval.result.RunResults;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** No plugin's bug reaches another cell. */
class IsolationTest {
  @TempDir static Path folder;
  private static List<Map<String, String>> clean;

  @BeforeAll
  static void runWithoutThePlugin() {
    Studies.market(folder, 1, 700, 3, 0);
    run("clean", "");
    clean = predictions("clean", "logistic");
    assertThat(clean).isNotEmpty();
  }

  private static RunResults run(String out, String keys) {
    return Unruly.GLAD.run(Studies.study(folder, keys), folder.resolve(out));
  }

  private static List<Map<String, String>> predictions(String out, String head) {
    return Studies.rows(folder.resolve(out).resolve("predictions.csv"), "head", head);
  }

  @ParameterizedTest
  @CsvSource({
    "writes,",
    "interrupts,",
    "error, java.lang.Error: plain",
    "io, java.io.IOException: no such table",
    "null, returned null",
    "undescribed, returned null",
    "hangs, outlasted budget.seconds (5)"
  })
  void theOtherHeadPredictsAsIfAloneThenAndLater(String bug, String failure) {
    RunResults results =
        run(
            bug,
            """
            'budget': {'trials': 2, 'seconds': 5},
            'heads': [{'type': 'unruly', 'bug': '%s', 'trial': {'choice': [0, 1]}}, 'logistic']
            """
                .formatted(bug));

    assertThat(predictions(bug, "logistic")).isEqualTo(clean);
    assertThat(results.failures())
        .hasSize(failure == null ? 0 : 2)
        .allMatch(cell -> cell.head().equals("unruly") && cell.message().contains(failure));
    run(bug, "");
    assertThat(predictions(bug, "logistic")).isEqualTo(clean);
  }

  @Test
  void trialsThatOutlastTheBudgetOnlyTogetherFailTheirCell() {
    RunResults results =
        run(
            "slow",
            """
            'budget': {'trials': 4, 'seconds': 1},
            'heads': [{'type': 'unruly', 'bug': 'dawdles', 'trial': {'choice': [0, 1, 2, 3]}}]
            """);

    assertThat(results.failures())
        .hasSize(2)
        .allMatch(cell -> cell.message().contains("outlasted"));
  }

  @Test
  void reusedArraysAndATargetThatWritesChangeNoPrediction() {
    String study =
        """
        'target': {'type': 'rise', 'bug': '%s'}, 'arms': [{'type': 'last', 'bug': '%2$s'}],
        'heads': [{'type': 'unruly', 'bug': '%2$s'}, 'logistic']
        """;
    run("careful", study.formatted("none", "none"));
    run("careless", study.formatted("writes", "reuses"));

    for (String head : List.of("unruly", "logistic")) {
      assertThat(predictions("careless", head))
          .isNotEmpty()
          .isEqualTo(predictions("careful", head));
    }
  }
}
