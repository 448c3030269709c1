package glad.heads;

import static glad.heads.Samples.fit;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import glad.api.ConfigException;
import glad.api.encode.Embeddings;
import glad.api.head.Examples;
import glad.api.head.FittedHead;
import glad.api.head.Head;
import glad.api.head.Prediction;
import glad.api.series.Outcomes;
import glad.heads.kernel.RbfSvm;
import glad.heads.linear.LinearSvm;
import glad.heads.linear.Logistic;
import glad.heads.linear.Ridge;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What every head promises. */
class HeadsTest {
  private static Head head(String name, double c, List<Double> weights, boolean balanced) {
    return switch (name) {
      case "logistic" -> new Logistic().create(new Logistic.Config(c, weights, balanced));
      case "linear-svm" -> new LinearSvm().create(new LinearSvm.Config(c, weights, balanced));
      case "ridge" -> new Ridge().create(new Ridge.Config(1 / c, weights, balanced));
      default -> new RbfSvm().create(new RbfSvm.Config(c, 0, true, 1000, weights, balanced));
    };
  }

  private static Head head(String name, double c) {
    return head(name, c, List.of(), false);
  }

  @ParameterizedTest
  @ValueSource(strings = {"logistic", "linear-svm", "ridge", "rbf-svm"})
  void learnsThreeClassesSilentlyAndRoundTrips(String name) {
    Examples test = Samples.dated(300, 6, 3, 2, 0.2, 0.3, 0.5);
    PrintStream out = System.out;
    PrintStream err = System.err;
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    FittedHead fitted;
    try (PrintStream capture = new PrintStream(printed, true, StandardCharsets.UTF_8)) {
      System.setOut(capture);
      System.setErr(capture);
      fitted = fit(head(name, 1), Samples.dated(400, 6, 3, 1, 0.2, 0.3, 0.5));
    } finally {
      System.setOut(out);
      System.setErr(err);
    }
    assertThat(printed.size()).isZero();
    assertThat(Samples.logLoss(fitted, test)).isLessThan(0.2);
    float[] row = test.embeddings().sharedRow(0);
    assertThat(head(name, 1).restore(fitted.state()).predict(row))
        .usingRecursiveComparison()
        .isEqualTo(fitted.predict(row));
  }

  @ParameterizedTest
  @ValueSource(strings = {"logistic", "linear-svm", "ridge", "rbf-svm"})
  void aTrialDoesNotDependOnEarlierOnes(String name) {
    Examples used = Samples.dated(200, 6, 1, 1, 0.4, 0.6);
    fit(head(name, 1), used);
    fit(head(name, 0.01, List.of(3.0, 1.0), true), used);
    Examples fresh = Samples.dated(200, 6, 1, 1, 0.4, 0.6);
    assertThat(Samples.probabilities(fit(head(name, 0.1), used), fresh, 1))
        .isEqualTo(Samples.probabilities(fit(head(name, 0.1), fresh), fresh, 1));
  }

  @ParameterizedTest
  @ValueSource(strings = {"logistic", "linear-svm", "ridge", "rbf-svm"})
  void aClassWithoutRowsRanksLastButStaysPossible(String name) {
    for (double[] shares : new double[][] {{0.5, 0, 0.5}, {0, 0, 1}}) {
      Examples examples = Samples.dated(60, 4, 2, 1, shares);
      FittedHead fitted = head(name, 1).restore(fit(head(name, 1), examples).state());
      Prediction prediction = fitted.predict(examples.embeddings().sharedRow(0));
      assertThat(prediction.scores()[1]).isFinite().isLessThan(prediction.scores()[2]);
      assertThat(prediction.probabilities()[1]).isBetween(0.001, 0.01);
      assertThat(Arrays.stream(prediction.probabilities()).sum()).isCloseTo(1, within(1e-12));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"logistic", "linear-svm", "ridge", "rbf-svm"})
  void constantFeaturesGiveTheBaseRateWhateverTheyBecome(String name) {
    float[][] rows = new float[40][];
    Arrays.fill(rows, new float[] {0.1f, 0, 4e9f});
    int[] labels = IntStream.range(0, 40).map(row -> row % 4 == 0 ? 1 : 0).toArray();
    Examples flat = new Examples(Embeddings.wrap(rows, 3), Outcomes.ofClasses(labels, 2));
    assertThat(fit(head(name, 1), flat).predict(new float[] {7, -1e9f, 0}).probabilities()[1])
        .isCloseTo(0.25, within(1e-3));
  }

  @ParameterizedTest
  @ValueSource(strings = {"logistic", "linear-svm", "ridge", "rbf-svm"})
  void weightsMoveDecisionsButNotProbabilities(String name) {
    Examples examples = Samples.dated(800, 4, 1, 1, 0.85, 0.15);
    int plain = positives(fit(head(name, 0.3), examples), examples);
    for (Head weighted :
        List.of(head(name, 0.3, List.of(), true), head(name, 0.3, List.of(1.0, 6.0), false))) {
      FittedHead fitted = fit(weighted, examples);
      assertThat(positives(fitted, examples)).isGreaterThan(plain + 100);
      assertThat(Arrays.stream(Samples.probabilities(fitted, examples, 1)).average().orElseThrow())
          .isCloseTo(0.15, within(0.03));
    }
    assertThatThrownBy(() -> fit(head(name, 1, List.of(1.0, 2.0, 3.0), false), examples))
        .isInstanceOf(ConfigException.class)
        .hasMessageContaining("classWeights: has 3 weights, but the data has 2 classes");
  }

  @ParameterizedTest
  @ValueSource(strings = {"linear-svm", "ridge", "rbf-svm"})
  void calibrationOnEighteenRowsKeepsTheRankingAndStaysModest(String name) {
    double loss = 0;
    for (int seed = 0; seed < 30; seed++) {
      FittedHead fitted = fit(head(name, 1), Samples.balanced(18, 5, 2, 0, seed));
      Examples test = Samples.balanced(40, 5, 2, 0, 100 + seed);
      List<Double> byScore =
          IntStream.range(0, test.size())
              .mapToObj(row -> fitted.predict(test.embeddings().sharedRow(row)))
              .sorted(Comparator.comparingDouble(p -> p.scores()[1] - p.scores()[0]))
              .map(p -> p.probabilities()[1])
              .toList();
      assertThat(byScore).isSorted().doesNotHaveDuplicates();
      loss += Samples.logLoss(fitted, test) / 30;
    }
    assertThat(loss).isLessThan(0.85);
  }

  @ParameterizedTest
  @ValueSource(strings = {"linear-svm", "ridge", "rbf-svm"})
  void overfittedNoiseIsCalibratedToTheBaseRate(String name) {
    FittedHead fitted = fit(head(name, 10), Samples.dated(1000, 100, 0, 1, 0.7, 0.3));
    double[] probabilities = Samples.probabilities(fitted, Samples.dated(500, 100, 0, 2, 1), 1);
    assertThat(Arrays.stream(probabilities).map(p -> Math.abs(p - 0.3)).sum() / 500)
        .isLessThan(0.04);
  }

  /** Under a strong penalty, margins grow with the rows; the rehearsal has a quarter fewer. */
  @ParameterizedTest
  @ValueSource(strings = {"linear-svm", "ridge"})
  void calibrationCarriesOverToTheFitOnAllRows(String name) {
    FittedHead fitted = fit(head(name, 1e-7), Samples.dated(20_000, 2, 1.5, 1, 0.5, 0.5));
    Examples test = Samples.dated(20_000, 2, 1.5, 2, 0.5, 0.5);
    double[] probabilities = Samples.probabilities(fitted, test, 1);
    double excessConfidence = 0;
    for (int row = 0; row < test.size(); row++) {
      double p = probabilities[row];
      excessConfidence += Math.signum(p - 0.5) * (p - test.outcomes().label(row)) / test.size();
    }
    assertThat(excessConfidence).isCloseTo(0, within(0.012));
  }

  @ParameterizedTest
  @ValueSource(strings = {"linear-svm", "ridge", "rbf-svm"})
  void oneRowPerClassIsLearnedButNotTrusted(String name) {
    Examples examples = Samples.balanced(3, 5, 3, 5, 1);
    FittedHead fitted = fit(head(name, 10), examples);
    Prediction prediction = fitted.predict(examples.embeddings().sharedRow(0));
    assertThat(prediction.predictedClass()).isEqualTo(1);
    assertThat(prediction.probabilities()[1]).isBetween(1.0 / 3, 0.35);
    assertThat(fitted.describe().warnings()).singleElement().asString().contains("too few");
  }

  @ParameterizedTest
  @ValueSource(strings = {"logistic", "linear-svm", "ridge", "rbf-svm"})
  void featuresFarBeyondTrainingDoNotMakeNoiseCertain(String name) {
    FittedHead fitted = fit(head(name, 0.01), Samples.dated(2000, 4, 0, 1, 0.5, 0.5));
    for (float far : new float[] {-1e30f, 1e6f}) {
      assertThat(fitted.predict(new float[] {far, -far, far, far}).probabilities()[1])
          .isBetween(0.2, 0.8);
    }
  }

  /** A filter holds for a whole JVM, so this starts another. */
  @Test
  void everyHeadFitsWhereJavaSerializationIsForbidden() throws Exception {
    Process java =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Djdk.serialFilter=!*",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                HeadsTest.class.getName())
            .redirectErrorStream(true)
            .start();
    String printed = new String(java.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    assertThat(java.waitFor()).as(printed).isZero();
  }

  public static void main(String[] args) {
    for (String name : List.of("logistic", "linear-svm", "ridge", "rbf-svm")) {
      fit(head(name, 1), Samples.dated(60, 4, 1, 1, 0.5, 0.5));
    }
  }

  private static int positives(FittedHead head, Examples examples) {
    return IntStream.range(0, examples.size())
        .map(row -> head.predict(examples.embeddings().sharedRow(row)).predictedClass())
        .sum();
  }
}
