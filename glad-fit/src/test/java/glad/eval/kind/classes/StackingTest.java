package glad.eval.kind.classes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import glad.api.head.Prediction;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class StackingTest {
  private static final int ROWS = 4000;

  private static ClassPredictions head(IntToDoubleFunction logit) {
    return new ClassPredictions(
        ClassReadout.BY_MARGIN.read(
            IntStream.range(0, ROWS)
                .mapToObj(i -> Prediction.ofLogits(new double[] {0, logit.applyAsDouble(i)}))
                .toList()));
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
