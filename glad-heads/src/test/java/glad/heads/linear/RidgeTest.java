package glad.heads.linear;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import glad.api.encode.Embeddings;
import glad.api.head.Examples;
import glad.api.head.FittedHead;
import glad.api.head.Head;
import glad.api.series.Outcomes;
import glad.heads.Samples;
import glad.heads.features.DesignMatrix;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RidgeTest {
  /** At the optimum, residuals sum to 0 and their product with a feature is its penalty's pull. */
  @ParameterizedTest
  @CsvSource({"150,7,3", "21,90,3", "40,40,0.001", "300,280,1e9"})
  void regressionSatisfiesTheNormalEquations(int rows, int width, double penalty) {
    SplittableRandom random = new SplittableRandom(1);
    double[][] targets = new double[rows][];
    for (int row = 0; row < rows; row++) {
      targets[row] = new double[] {random.nextGaussian(), 1000 + random.nextGaussian()};
    }
    Examples examples =
        new Examples(
            Samples.balanced(rows, width, 2, 0, 1).embeddings(), Outcomes.ofValues(targets));
    Head ridge = new Ridge().create(new Ridge.Config(penalty, List.of(), false));
    FittedHead head = ridge.restore(Samples.fit(ridge, examples).state());
    double[][] weights = LinearModel.restore(head.state().child("regression")).weights();
    for (int k = 0; k < 2; k++) {
      double[] products = new double[width + 1];
      for (int row = 0; row < rows; row++) {
        double predicted = head.predict(examples.embeddings().sharedRow(row)).scores()[k];
        for (int j = 0; j <= width; j++) {
          products[j] +=
              (targets[row][k] - predicted) * DesignMatrix.of(examples).rows().get(row, j);
        }
      }
      for (int j = 0; j <= width; j++) {
        assertThat(products[j]).isCloseTo(j < width ? penalty * weights[k][j] : 0, within(1e-7));
      }
    }
  }

  /** Indicators that sum to the constant, and near copies, are the worst case for rounding. */
  @ParameterizedTest
  @CsvSource({"1,1", "10,1", "10,4", "1e6,4"})
  void float32ProductsPredictWhatExactOnesDo(double penalty, double heavier) {
    SplittableRandom random = new SplittableRandom(1);
    int size = 20_000;
    float[][] rows = new float[size][21];
    double[][] targets = new double[size][];
    for (int row = 0; row < size; row++) {
      double level = random.nextGaussian();
      rows[row][row % 5] = 1;
      for (int j = 5; j < 21; j++) {
        rows[row][j] = (float) (level + 1e-4 * j * random.nextGaussian());
      }
      targets[row] = new double[] {1e6 + level + row % 5 + random.nextGaussian(), level};
    }
    double[] weights =
        IntStream.range(0, size).mapToDouble(r -> r % 3 == 0 ? heavier : 1).toArray();
    DesignMatrix design =
        DesignMatrix.of(new Examples(Embeddings.wrap(rows, 21), Outcomes.ofValues(targets)));
    LinearModel quick =
        new LinearModel(
            design.standardiser(),
            new TallSystem(design.rows(), weights, targets).solve(penalty).orElseThrow());
    LinearModel exact =
        new LinearModel(
            design.standardiser(), new RidgeSystem(design.rows(), weights, targets).solve(penalty));
    for (int row = 0; row < size; row += 97) {
      assertThat(quick.outputs(rows[row])).containsExactly(exact.outputs(rows[row]), within(1e-3));
    }
  }

  @Test
  void aBadTickDoesNotBlowUpARegressionButLevelsAreExtrapolated() {
    float[][] rows = new float[100][];
    double[][] targets = new double[100][];
    Arrays.setAll(rows, row -> new float[] {row % 2});
    Arrays.setAll(targets, row -> new double[] {row % 2});
    long[] times = LongStream.range(0, 100).toArray();
    Examples examples =
        new Examples(Embeddings.wrap(rows, 1), Outcomes.ofValues(targets).dated(times, times));
    Head ridge = new Ridge().create(new Ridge.Config(1e-6, List.of(), false));
    float[] far = {1000};
    assertThat(ridge.restore(Samples.fit(ridge, examples).state()).predict(far).scores()[0])
        .isCloseTo(0.5 + 5 * 0.5, within(0.01));
    assertThat(
            ridge.restore(Samples.fit(ridge, examples.asLevels()).state()).predict(far).scores()[0])
        .isCloseTo(1000, within(0.01));
  }
}
