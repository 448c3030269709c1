package glad.eval.kind.classes;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.DoubleUnaryOperator;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScoreSortTest {
  @ParameterizedTest
  @ValueSource(ints = {0, 1, 256, 1000, 70_000})
  void sortsAsTheLibraryDoes(int size) {
    List<DoubleUnaryOperator> shapes =
        List.of(
            x -> x,
            x -> 1 / x,
            x -> 0.3,
            x -> Math.rint(3 * x),
            x -> x * Double.MAX_VALUE,
            x -> x * Double.MIN_NORMAL,
            x -> x > 0.9 ? Double.POSITIVE_INFINITY : x);
    for (DoubleUnaryOperator shape : shapes) {
      double[] scores = new SplittableRandom(size).doubles(size, -1, 1).map(shape).toArray();
      double[] expected = scores.clone();
      Arrays.sort(expected);
      ScoreSort.sort(scores);
      assertThat(scores).isEqualTo(expected);
    }
  }
}
