package glad.all;

import static glad.all.Studies.cells;
import static glad.all.Studies.figures;
import static glad.all.Studies.number;
import static glad.all.Studies.table;
import static java.lang.Math.log;
import static java.lang.Math.sqrt;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import glad.eval.AuditReport;
import glad.eval.RunOptions;
import glad.eval.Study;
import glad.eval.model.FitRequest;
import glad.eval.result.ArmCard;
import glad.eval.result.RunResults;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Studies of labelled cases, whose values here are the probabilities that get scored. */
class LabelledCasesTest {
  private static final String ECHO =
      "'arms': ['given'], 'heads': ['echo'], 'budget': {'trials': 1}";

  @TempDir Path folder;

  private RunResults run(String train, String test, String keys) throws IOException {
    Files.writeString(folder.resolve("Set_TRAIN.tsv"), train.replace(' ', '\t'));
    Files.writeString(folder.resolve("Set_TEST.tsv"), test.replace(' ', '\t'));
    return Scripted.GLAD.run(study(keys), folder.resolve("out"));
  }

  private Study study(String keys) {
    String json =
        "{'data': {'train': 'Set_TRAIN.tsv', 'test': 'Set_TEST.tsv'}, 'seeds': [1], " + keys + "}";
    return Study.parse(json.replace('\'', '"'), folder);
  }

  private Map<String, Double> scores(String arm) {
    return figures(folder.resolve("out/scores.csv"), "arm", arm, "symbol", "");
  }

  @Test
  void twoClassesAreScoredAsByHand() throws IOException {
    String test =
        """
        2 0.25 0.75
        2 0.375 0.625
        2 0.75 0.25
        1 0.375 0.625
        1 0.875 0.125
        """;
    RunResults results = run(test.repeat(4), test, ECHO);

    Map<String, Double> scores = scores("given");
    // Of six pairs, four are in order and one is tied.
    assertThat(scores.get("auc")).isCloseTo(4.5 / 6, within(1e-12));
    assertThat(scores.get("log_loss"))
        .isCloseTo(-log(0.75 * 0.625 * 0.25 * 0.375 * 0.875) / 5, within(1e-12));
    assertThat(scores.get("brier")).isCloseTo((4 + 9 + 36 + 25 + 1) / 64.0 / 5, within(1e-12));
    assertThat(scores.get("accuracy")).isEqualTo(0.6);
    assertThat(scores("base-rate").get("auc")).isEqualTo(0.5);
    assertThat(
            cells(
                folder.resolve("out/predictions.csv"),
                "given",
                "time,actual,predicted,score,probability"))
        .containsExactly(
            "1,2,2,0.5,0.75",
            "2,2,2,0.25,0.625",
            "3,2,1,-0.5,0.25",
            "4,1,2,0.25,0.625",
            "5,1,1,-0.75,0.125");
    assertThat(folder.resolve("out/probabilities.csv")).doesNotExist();
    assertThat(results.verdicts()).as("undated cases get none").isEmpty();
  }

  @Test
  void classesSortAsNumbersAndOneThatTrainingLacksIsNamed() throws IOException {
    String train = "2 0.5 0.25 0.25\n10 0.25 0.5 0.25\n".repeat(4);
    RunResults results = run(train, "2 0.5 0.25 0.25\n10 0.25 0.5 0.25\n30 0.5 0.25 0.25\n", ECHO);
    assertThat(cells(folder.resolve("out/predictions.csv"), "given", "actual,predicted"))
        .containsExactly("2,2", "10,10", "30,2");
    assertThat(results.warnings()).anyMatch(text -> text.contains("class 30 (1 of 3 test cases)"));
  }

  @Test
  void testLabelsInAnotherCaseAreTheSameClasses() throws IOException {
    String train = "Down 0.75 0.25\nUp 0.25 0.75\n".repeat(4);
    run(train, "down 0.75 0.25\nUP 0.25 0.75\n", ECHO);
    assertThat(scores("given").get("accuracy")).isEqualTo(1);
  }

  @Test
  void threeClassesAreScoredAsByHand() throws IOException {
    String test =
        """
        1 0.5 0.25 0.25
        2 0.25 0.625 0.125
        3 0.125 0.25 0.625
        3 0.5 0.125 0.375
        """;
    run(test.repeat(4), test, ECHO);

    Map<String, Double> scores = scores("given");
    // Class 1 ties with one of three others; classes 2 and 3 are ranked without fault.
    assertThat(scores.get("auc")).isCloseTo((2.5 / 3 + 1 + 1) / 3, within(1e-12));
    assertThat(scores.get("log_loss"))
        .isCloseTo(-log(0.5 * 0.625 * 0.625 * 0.375) / 4, within(1e-12));
    assertThat(scores.get("brier")).isCloseTo((24 + 14 + 14 + 42) / 64.0 / 4, within(1e-12));
    assertThat(scores.get("accuracy")).isEqualTo(0.75);
    assertThat(cells(folder.resolve("out/predictions.csv"), "given", "predicted,probability"))
        .containsExactly("1,0.5", "2,0.625", "3,0.625", "1,0.5");
    assertThat(cells(folder.resolve("out/probabilities.csv"), "given", "time,class,probability"))
        .hasSize(12)
        .startsWith("1,1,0.5", "1,2,0.25", "1,3,0.25")
        .endsWith("4,1,0.5", "4,2,0.125", "4,3,0.375");
  }

  @Test
  void builtInEncodersTellABumpFromADip() throws IOException {
    SplittableRandom random = new SplittableRandom(1);
    RunResults results =
        run(
            bumpsAndDips(random),
            bumpsAndDips(random),
            """
            'budget': {'trials': 2},
            'arms': [{'type': 'shapelets', 'count': 8, 'candidates': 60},
                     {'type': 'minirocket', 'features': 168}]
            """);

    assertThat(results.passed()).isTrue();
    assertThat(scores("base-rate").get("accuracy")).isEqualTo(0.5);
    assertThat(scores("shapelets").get("accuracy")).isGreaterThan(0.9);
    assertThat(scores("minirocket").get("accuracy")).isGreaterThan(0.9);
    assertThat(table(folder.resolve("out/trials.csv")))
        .filteredOn(row -> row.get("arm").equals("minirocket"))
        .hasSize(2)
        .allMatch(row -> row.get("status").equals("ok") && number(row, "loss") < log(2));
  }

  private static String bumpsAndDips(SplittableRandom random) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < 40; i++) {
      int centre = random.nextInt(6, 26);
      text.append(1 + i % 2);
      for (int step = 0; step < 32; step++) {
        double shape = Math.max(0, 4 - Math.abs(step - centre));
        text.append(' ').append((i % 2 == 0 ? shape : -shape) + 0.1 * random.nextGaussian());
      }
      text.append('\n');
    }
    return text.toString();
  }

  /** Standardised, the training cases are the corners (x, x, y) with x and y of 1 or -1. */
  @Test
  void theProjectionAndTheNeighboursAreAsByHand() throws IOException {
    String corners =
        """
        1 -1 -10 -3
        1 -1 -10 3
        2 1 10 -3
        2 1 10 3
        """;
    String test =
        """
        2 2 20 3
        1 0.5 5 -3
        1 -1 -10 6
        """;
    ArmCard card = run(corners.repeat(4), test, "'arms': ['given']").cards().get(0);

    ArmCard.Projection projection = card.projection();
    assertThat(projection.explained())
        .containsExactly(new double[] {2 / 3.0, 1 / 3.0}, within(1e-9));
    assertThat(firstPositive(projection.x()))
        .containsExactly(new double[] {2 * sqrt(2), sqrt(2) / 2, -sqrt(2)}, within(1e-3));
    assertThat(firstPositive(projection.y()))
        .containsExactly(new double[] {1, -1, 2}, within(1e-3));
    assertThat(projection.outcomes()).containsExactly("2", "1", "1");

    assertThat(
            card.neighbours().stream()
                .mapToDouble(each -> each.nearest().get(0).distance())
                .toArray())
        .containsExactly(new double[] {sqrt(2 / 3.0), sqrt(0.5 / 3), sqrt(1 / 3.0)}, within(1e-9));
    assertThat(card.falseNeighbours())
        .filteredOn(each -> each.reason().equals("another outcome"))
        .singleElement()
        .satisfies(each -> assertThat(each.window().time()).isEqualTo("2"))
        .satisfies(each -> assertThat(each.nearest().get(0).window().outcome()).isEqualTo("2"));
  }

  /** An axis has no preferred direction. */
  private static double[] firstPositive(double[] coordinates) {
    return Arrays.stream(coordinates).map(value -> value * Math.signum(coordinates[0])).toArray();
  }

  @Test
  void casesCanBeAuditedButMakeNoModel() throws IOException {
    SplittableRandom random = new SplittableRandom(1);
    String keys = "'arms': ['raw'], 'budget': {'trials': 1}";
    run(bumpsAndDips(random), bumpsAndDips(random), keys);

    AuditReport audit =
        Scripted.GLAD.audit(study(keys), folder.resolve("out"), RunOptions.defaults());
    assertThat(audit.checks())
        .allMatch(AuditReport.Check::passed)
        .extracting(AuditReport.Check::check)
        .containsOnly("flip-labels", "batch");
    assertThat(audit.warnings()).isEmpty();
    assertThatThrownBy(() -> Scripted.GLAD.fit(study(keys), FitRequest.of("raw")))
        .hasMessageContaining("labelled cases");
  }
}
