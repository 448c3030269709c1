package glad.eval.kind.classes;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ClassScoresTest {
  @Test
  void aucCountsTiesAsHalfAndNeedsBothClasses() {
    assertThat(ClassScores.auc(new double[] {3, 2}, new double[] {2, 1})).isEqualTo(0.875);
    assertThat(ClassScores.auc(new double[] {3, 2}, new double[0])).isNaN();
  }
}
