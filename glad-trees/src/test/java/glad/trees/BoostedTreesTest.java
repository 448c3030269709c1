package glad.trees;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import glad.api.InputException;
import glad.api.encode.Embeddings;
import glad.api.head.Examples;
import glad.api.head.FittedHead;
import glad.api.head.Head;
import glad.api.head.Prediction;
import glad.api.series.Outcomes;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BoostedTreesTest {
  private static Head head(int trees, int depth) {
    return new BoostedTrees().create(new BoostedTrees.Config(trees, depth, 0.3, 5, 5));
  }

  private static FittedHead fit(Head head, Examples examples) {
    return head.fit(examples, new SplittableRandom(0));
  }

  /** The outcome is an interaction, which no linear head sees. Some values tie, and some are -0. */
  private static Examples examples(String kind, long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    float[][] rows = new float[1500][];
    Arrays.setAll(
        rows,
        row ->
            new float[] {
              (float) random.nextGaussian(),
              (float) (1e-9 * random.nextGaussian()),
              random.nextInt(-1, 2) * (random.nextBoolean() ? 1f : -1f)
            });
    double[] signal =
        Arrays.stream(rows).mapToDouble(x -> x[0] * x[1] * 1e9 + (x[2] < 0 ? 0.5 : 0)).toArray();
    Outcomes outcomes =
        switch (kind) {
          case "two classes" ->
              Outcomes.ofClasses(Arrays.stream(signal).mapToInt(s -> s > 0 ? 1 : 0).toArray(), 2);
          case "three classes" ->
              Outcomes.ofClasses(
                  Arrays.stream(signal).mapToInt(s -> s > 0.5 ? 2 : s > 0 ? 1 : 0).toArray(), 3);
          default ->
              Outcomes.ofValues(
                  Arrays.stream(signal)
                      .mapToObj(s -> new double[] {1e-7 * s, 1e9 - s})
                      .map(both -> kind.equals("one number") ? new double[] {both[0]} : both)
                      .toArray(double[][]::new));
        };
    return new Examples(Embeddings.wrap(rows, 3), outcomes);
  }

  @ParameterizedTest
  @ValueSource(strings = {"two classes", "three classes", "one number", "two numbers"})
  void javaPredictsTheBitsThatXgboostDoes(String kind) {
    Examples examples = examples(kind, 1);
    TreeObjective objective = TreeObjective.of(examples.outcomes());
    int outputs = objective.start().length;
    Xgboost.Boosted boosted =
        Xgboost.boost(
            examples.embeddings(),
            objective,
            new float[examples.size() * outputs],
            new Growth(5, 0.3, 30, 1),
            21);
    Forest forest = Forest.restore(Forest.of(5, new float[outputs], boosted.trees()).state());
    assertThat(forest.size()).isEqualTo(21 * outputs);
    for (int row = 0; row < examples.size(); row++) {
      assertThat(forest.margins(examples.embeddings().sharedRow(row)))
          .containsExactly(
              Arrays.copyOfRange(boosted.margins(), row * outputs, (row + 1) * outputs));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"two classes", "three classes", "one number", "two numbers"})
  void aTrialDoesNotDependOnEarlierOnes(String kind) {
    Examples used = examples(kind, 1);
    fit(head(9, 2), used);
    for (int trees : List.of(3, 11, 30, 7)) {
      assertThat(fit(head(trees, 4), used))
          .usingRecursiveComparison()
          .isEqualTo(fit(head(trees, 4), examples(kind, 1)));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"two classes", "three classes"})
  void learnsAnInteractionOfClasses(String kind) {
    FittedHead fitted = head(1, 1).restore(fit(head(60, 4), examples(kind, 1)).state());
    Examples test = examples(kind, 2);
    double loss = 0;
    for (int row = 0; row < test.size(); row++) {
      Prediction prediction = fitted.predict(test.embeddings().sharedRow(row));
      loss -= Math.log(prediction.probabilities()[test.outcomes().label(row)]) / test.size();
    }
    assertThat(loss).isLessThan(0.25);
    assertThat(fitted.describe().warnings()).isEmpty();
  }

  @Test
  void learnsNumbersOfAnySizeAndOffset() {
    FittedHead fitted = head(1, 1).restore(fit(head(60, 4), examples("two numbers", 1)).state());
    Examples test = examples("two numbers", 2);
    double[] squares = new double[2];
    for (int row = 0; row < test.size(); row++) {
      double[] predicted = fitted.predict(test.embeddings().sharedRow(row)).scores();
      double[] actual = test.outcomes().values(row);
      Arrays.setAll(squares, k -> squares[k] + Math.pow(predicted[k] - actual[k], 2) / test.size());
    }
    assertThat(squares[0]).isLessThan(0.15e-14);
    assertThat(squares[1]).isLessThan(0.15);
  }

  @Test
  void constantFeaturesGiveTheBaseRateAndAnUnseenClassStaysPossible() {
    float[][] rows = new float[400][2];
    int[] labels = new int[400];
    Arrays.fill(labels, 0, 100, 2);
    FittedHead fitted =
        fit(head(50, 3), new Examples(Embeddings.wrap(rows, 2), Outcomes.ofClasses(labels, 3)));
    double[] probabilities = fitted.predict(new float[] {1e30f, -1}).probabilities();
    assertThat(probabilities).containsExactly(new double[] {0.75, 0, 0.25}, within(0.002));
    assertThat(probabilities[1]).isGreaterThan(1e-4);
    assertThat(fitted.describe().warnings()).singleElement().asString().contains("no split");
  }

  /** A library loads once per JVM, so this starts another, with nowhere to unpack it. */
  @Test
  void withoutTheLibraryTrainingIsRefusedWithTheRemedyButModelsPredict(@TempDir Path folder)
      throws Exception {
    Process java =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Djava.io.tmpdir=" + folder.resolve("missing"),
                "-cp",
                System.getProperty("java.class.path"),
                BoostedTreesTest.class.getName())
            .redirectErrorStream(true)
            .start();
    String printed = new String(java.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    assertThat(java.waitFor()).as(printed).isZero();
    assertThat(printed)
        .contains("predicted 7.0", "cannot train here", "java.io.tmpdir")
        .doesNotContain("\tat ", "SEVERE");
  }

  public static void main(String[] args) {
    Tree stump = new Tree(new int[1], new float[] {1}, new float[] {-3, 3});
    MarginReadout readout = new MarginReadout.Numbers(new double[] {1}, new double[] {2});
    FittedHead saved = new FittedTrees(1, Forest.of(1, new float[1], List.of(stump)), readout);
    System.out.println(
        "predicted " + head(1, 1).restore(saved.state()).predict(new float[] {1}).scores()[0]);
    try {
      head(1, 1).checkAvailable();
    } catch (InputException refusal) {
      System.out.println(refusal.getMessage());
    }
  }

  @Test
  void theRemedyFitsThePlatform() {
    assertThat(Xgboost.remedy("Linux", "aarch64")).contains("glibc", "libgomp1");
    assertThat(Xgboost.remedy("Windows 11", "aarch64"))
        .contains("not built for")
        .doesNotContain("tmpdir");
  }
}
