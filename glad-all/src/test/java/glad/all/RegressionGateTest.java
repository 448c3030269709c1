package glad.all;

import static glad.all.Studies.GLAD;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import glad.eval.result.RunResults.GateResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A {@code noRegression} gate compares the rows that both runs scored, and no others. */
class RegressionGateTest {
  private static final String GATE = "'gates': [{'noRegression': 'before', 'tolerance': 9}]";

  @TempDir Path folder;
  private Path file;

  @BeforeEach
  void writePrices() {
    file = Studies.market(folder, 1, 1000, 1, 0).get(0);
  }

  private List<GateResult> run(String out, String keys) {
    return GLAD.run(Studies.study(folder, keys), folder.resolve(out)).gates();
  }

  private String date(int bar) throws IOException {
    return Files.readAllLines(file).get(1 + bar).split(",", -1)[0];
  }

  /** The earlier run's data end at a bar, and both runs make one test period from bar 650. */
  private List<GateResult> afterGrowing(int end, String keys, String earlier, String now)
      throws IOException {
    String split = keys + ", 'split': {'folds': 1, 'start': '" + date(650) + "'}, ";
    run("before", split + "'data': {'path': 'prices', 'to': '" + date(end) + "'}" + earlier);
    return run("now", split + now);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          'target': 'volatility'                                            | log_loss  | auc
          'target': 'triple-barrier'                                        | log_loss  | accuracy
          'target': 'realised-volatility', 'heads': ['ridge']               | mse       | qlike
          'target': 'close', 'heads': null, 'arms': ['ridge']               | mse_ratio | coverage
          """)
  void theSameModelScoresTheSameOnSharedRows(String keys, String one, String other)
      throws IOException {
    String gates =
        "'gates': [{'noRegression': 'before', 'metric': '%s'}, {'noRegression': 'before', 'metric': '%s'}]";

    assertThat(afterGrowing(850, keys, ", 'predictions': 'gzip'", gates.formatted(one, other)))
        .hasSize(2)
        .allMatch(GateResult::passed)
        .allSatisfy(
            gate -> assertThat(gate.found()).matches("(\\S+), was \\1, on the (19|20)\\d rows.*"));
  }

  @ParameterizedTest
  @CsvSource({
    "volatility, logistic, log_loss",
    "volatility, linear-svm, auc",
    "realised-volatility, ridge, mse"
  })
  void aWideTableServesToo(String target, String head, String metric) throws IOException {
    String keys = "'target': '%s', 'heads': ['%s'], 'seeds': [1, 2]".formatted(target, head);
    String gate = "'gates': [{'noRegression': 'before', 'metric': '%s'}]".formatted(metric);
    assertThat(afterGrowing(850, keys, ", 'predictions': 'wide'", gate))
        .singleElement()
        .matches(
            each ->
                each.passed() && each.found().matches("(\\S+), was \\1, on the (19|20)\\d rows.*"));
  }

  @Test
  void aWorseModelFailsOnSharedRows() throws IOException {
    String worse =
        "'arms': {'context': 'raw'}, 'heads': [{'type': 'logistic', 'c': 100}], 'gates': [{'noRegression': 'before'}]";

    assertThat(afterGrowing(850, "'seeds': [1]", "", worse))
        .singleElement()
        .matches(gate -> !gate.passed() && gate.found().contains("rows that both runs scored"));
  }

  @Test
  void tooFewSharedRowsFail() throws IOException {
    assertThat(afterGrowing(710, "'seeds': [1]", "", GATE))
        .singleElement()
        .matches(gate -> !gate.passed() && gate.found().contains("too few shared test rows"));
  }

  @Test
  void anotherStockFailsWhateverItsName() throws IOException {
    run("before", "");
    Files.delete(file);
    Studies.market(folder, 1, 1000, 2, 0);
    assertThat(run("now", GATE))
        .singleElement()
        .matches(gate -> !gate.passed() && gate.found().contains("other outcomes"));

    Files.move(file, file.resolveSibling("OTHER.csv"));
    assertThat(run("now", GATE))
        .singleElement()
        .matches(gate -> !gate.passed() && gate.found().contains("rows: 0"));
  }

  @Test
  void aRunWithoutPredictionsServesOnlyForItsOwnRows() {
    run("before", "'predictions': 'none'");

    assertThat(run("now", GATE)).singleElement().matches(GateResult::passed);
    assertThatThrownBy(() -> run("now", "'split': {'folds': 3}, " + GATE))
        .hasMessageContainingAll("/gates/0/noRegression", "predictions.csv");
  }
}
