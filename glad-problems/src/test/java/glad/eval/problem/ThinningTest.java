package glad.eval.problem;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ThinningTest {
  @Test
  void runningSumsKeepEveryDateWhileThereIsRoom() {
    assertThat(Thinning.evenly(4365, 40)).hasSize(4365);
    assertThat(Thinning.evenly(4365, 400))
        .hasSize(500)
        .isSorted()
        .doesNotHaveDuplicates()
        .startsWith(0)
        .endsWith(4364);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 12, 100, 999, 1000})
  void keepsTheEndsAndEveryCurvesExtremesWithinItsRoom(int most) {
    SplittableRandom random = new SplittableRandom(most);
    List<double[]> curves = Stream.generate(() -> random.doubles(1000).toArray()).limit(5).toList();
    int[] kept = Thinning.within(most, curves);
    assertThat(kept).isSorted().startsWith(0).endsWith(999);
    assertThat(kept.length).isBetween(most / 2, Math.max(most, 2 + 2 * curves.size()));
    for (double[] curve : curves) {
      var whole = Arrays.stream(curve).summaryStatistics();
      assertThat(Arrays.stream(kept).mapToDouble(i -> curve[i]))
          .contains(whole.getMin(), whole.getMax());
    }
  }
}
