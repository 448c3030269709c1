package glad.eval.fit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class TrialChoiceTest {
  private static final double[] LOSSES = {0.60, 0.61, 0.62};
  private static final List<double[]> LEVELS =
      List.of(new double[] {2, -2}, new double[] {1, -1}, new double[] {0, 0});

  @Test
  void aFewDatesDoNotJustifyTheBoldestTrial() {
    assertThat(TrialChoice.of(LOSSES, LEVELS, 200)).isOne();
  }

  @Test
  void manyDatesDo() {
    assertThat(TrialChoice.of(LOSSES, LEVELS, 5000)).isZero();
  }
}
