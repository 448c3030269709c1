package glad.all;

import static glad.all.Studies.GLAD;
import static glad.all.Studies.market;
import static glad.all.Studies.study;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import glad.eval.result.RunResults;
import glad.eval.result.Verdict;
import glad.eval.result.Verdict.Finding;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VerdictTest {
  @TempDir Path folder;

  private RunResults run(String keys, String out) {
    return GLAD.run(study(folder, keys), folder.resolve(out));
  }

  @Test
  void anArmNeverBeatsACopyOfItself() {
    market(folder, 2, 1200, 1, 0.8);
    RunResults results = run("'arms': {'a': 'raw', 'b': 'raw'}, 'baseline': 'a'", "out");
    assertThat(results.verdicts())
        .filteredOn(verdict -> verdict.baseline().equals("a"))
        .singleElement()
        .satisfies(verdict -> assertThat(verdict.p()).isOne())
        .satisfies(verdict -> assertThat(verdict.finding()).isEqualTo(Finding.INCONCLUSIVE));
  }

  /** The penalty is scaled with the rows, so that both studies fit the same model. */
  @Test
  void tenClonesOfASymbolAreNoMoreEvidenceThanOne() throws IOException {
    Path file = market(folder, 1, 1500, 1, 0.8).get(0);
    Verdict one = run("'heads': [{'type': 'logistic', 'c': 0.01}]", "one").verdicts().get(0);
    for (int copy = 1; copy < 10; copy++) {
      Files.copy(file, file.resolveSibling("copy" + copy + ".csv"));
    }
    Verdict ten =
        run(
                "'arms': [{'type': 'context', 'peers': false}], 'heads': [{'type': 'logistic', 'c': 0.001}]",
                "ten")
            .verdicts()
            .get(0);

    assertThat(ten.detectable()).isCloseTo(one.detectable(), within(0.02 * one.detectable()));
    assertThat(Math.log(ten.p())).isCloseTo(Math.log(one.p()), within(0.2));
  }

  @Test
  void risingPricesHaveNoAucAndSayWhy() throws IOException {
    double[] price = {100};
    Studies.edit(
        market(folder, 1, 700, 1, 0).get(0),
        cells -> {
          Arrays.fill(cells, 1, 6, Double.toString(++price[0]));
          return cells;
        });
    assertThat(run("'heads': ['logistic', 'linear-svm']", "out").passed()).isTrue();
    assertThat(Studies.table(folder.resolve("out/scores.csv")))
        .filteredOn(row -> row.get("metric").equals("auc"))
        .isNotEmpty()
        .allMatch(row -> row.get("value").isEmpty() && row.get("note").contains("single class"));
  }

  @Test
  void fewTestDatesGiveNoVerdict() {
    market(folder, 1, 700, 1, 0);
    assertThat(run("'target': {'type': 'direction', 'horizon': 20}", "out").verdicts())
        .extracting(Verdict::finding)
        .containsExactly(Finding.INSUFFICIENT_DATA);
  }

  @Test
  void gatesPassAndFail() {
    market(folder, 2, 2000, 1, 0);
    String predictable = "'target': 'volatility', ";
    run(predictable + "'gates': []", "before");
    RunResults results =
        run(
            predictable
                + """
            'gates': [{'metric': 'auc', 'min': 0.6}, {'metric': 'auc', 'min': 0.95},
                      {'arm': 'context', 'verdict': 'benefit'},
                      {'arm': 'context', 'verdict': ['inconclusive', 'harm']},
                      {'noRegression': 'before'}]
            """,
            "now");
    assertThat(results.gates())
        .extracting(RunResults.GateResult::passed)
        .containsExactly(true, false, true, false, true);
    assertThat(results.passed()).isFalse();

    String overfitted = "'arms': {'context': 'raw'}, 'heads': [{'type': 'logistic', 'c': 100}], ";
    assertThat(
            run(predictable + overfitted + "'gates': [{'noRegression': 'before'}]", "worse")
                .passed())
        .isFalse();
  }

  @Test
  void aVerdictGateJudgesTheBaselineToo() {
    market(folder, 1, 900, 1, 0);
    assertThat(run("'arms': ['context', 'raw'], 'gates': [{'verdict': 'benefit'}]", "out").gates())
        .extracting(RunResults.GateResult::gate)
        .containsExactly(
            "context with logistic: benefit against base-rate",
            "raw with logistic: benefit against context");
  }

  @Test
  void aRegressionGateNeedsAnotherRunOfTheSameTarget() {
    market(folder, 1, 700, 1, 0);
    run("", "before");
    String gate = "'gates': [{'noRegression': 'before'}]";
    assertThatThrownBy(() -> run(gate, "before")).hasMessageContaining("would replace it");
    assertThatThrownBy(() -> run("'target': {'type': 'direction', 'horizon': 2}, " + gate, "now"))
        .hasMessageContainingAll("/gates/0/noRegression", "another target");
  }

  @Test
  void aNameThatLooksLikeAFormulaStaysText() {
    market(folder, 1, 700, 1, 0);
    run("'arms': {'=1+1': 'context'}", "out");
    for (String file : List.of("predictions", "scores", "trials", "verdicts", "stability")) {
      assertThat(Studies.table(folder.resolve("out/" + file + ".csv")))
          .extracting(row -> row.get("arm"))
          .contains("'=1+1")
          .doesNotContain("=1+1");
    }
  }
}
