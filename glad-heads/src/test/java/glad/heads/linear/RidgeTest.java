package glad.heads.linear;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import glad.api.head.Examples;
import glad.api.head.FittedHead;
import glad.api.head.Head;
import glad.api.series.Outcomes;
import glad.heads.Samples;
import glad.heads.features.Design;
import java.util.List;
import java.util.SplittableRandom;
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
          products[j] += (targets[row][k] - predicted) * Design.of(examples).rows()[row][j];
        }
      }
      for (int j = 0; j <= width; j++) {
        assertThat(products[j]).isCloseTo(j < width ? penalty * weights[k][j] : 0, within(1e-7));
      }
    }
  }
}
