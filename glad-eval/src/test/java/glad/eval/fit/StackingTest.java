package glad.eval.fit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import glad.api.head.Prediction;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntToDoubleFunction;
import org.junit.jupiter.api.Test;

class StackingTest {
  private static final int ROWS = 4000;

  private static Answers head(IntToDoubleFunction logit) {
    Answers answers = Answers.ofClasses(ROWS, 2);
    for (int i = 0; i < ROWS; i++) {
      answers.set(i, Prediction.ofLogits(new double[] {0, logit.applyAsDouble(i)}));
    }
    return answers;
  }

  @Test
  void weightGoesToTheBranchThatKnowsAndNeverBelowZero() {
    SplittableRandom random = new SplittableRandom(1);
    double[] truth = random.doubles(ROWS, -3, 3).toArray();
    int[] labels =
        Arrays.stream(truth)
            .mapToInt(z -> random.nextDouble() < 1 / (1 + Math.exp(-z)) ? 1 : 0)
            .toArray();

    double[] weights =
        Stacking.weights(
            List.of(head(i -> random.nextDouble(-3, 3)), head(i -> truth[i]), head(i -> -truth[i])),
            labels);

    assertThat(weights[1]).isGreaterThan(0.93);
    assertThat(Arrays.stream(weights).min().orElseThrow()).isNotNegative();
    assertThat(Arrays.stream(weights).sum()).isCloseTo(1, within(1e-12));
  }
}
