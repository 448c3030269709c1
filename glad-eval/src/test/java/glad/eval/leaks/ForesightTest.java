package glad.eval.leaks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ForesightTest {
  private static final int ROWS = 8000;

  private final Random random = new Random(1);

  private double[] noise() {
    return IntStream.range(0, ROWS).mapToDouble(row -> random.nextGaussian()).toArray();
  }

  private static double[] sum(double[] a, double[] b) {
    return IntStream.range(0, ROWS).mapToDouble(row -> a[row] + b[row]).toArray();
  }

  @Test
  void onlyWhatTheControlsDoNotKnowCounts() {
    double[] control = noise();
    double[] news = noise();
    Foresight foresight = new Foresight(IntStream.range(0, ROWS).toArray(), List.of(control));
    double[] future = foresight.unexplained(sum(sum(control, news), noise()));

    assertThat(foresight.of(foresight.unexplained(sum(control, noise())), future, 1).size())
        .isLessThan(0.03);
    assertThat(foresight.of(foresight.unexplained(sum(control, news)), future, 1).size())
        .isCloseTo(Math.sqrt(0.5), within(0.02));
  }

  @Test
  void symbolsThatMoveTogetherAreOneObservation() {
    double[] signal = noise();
    double[] future = sum(signal, noise());
    Foresight alone = new Foresight(IntStream.range(0, ROWS / 20).toArray(), List.of());
    Foresight copies =
        new Foresight(IntStream.range(0, ROWS).map(row -> row / 20).toArray(), List.of());
    double[] signals = IntStream.range(0, ROWS).mapToDouble(row -> signal[row / 20]).toArray();
    double[] futures = IntStream.range(0, ROWS).mapToDouble(row -> future[row / 20]).toArray();

    assertThat(copies.of(signals, futures, 1).errors())
        .isGreaterThan(4)
        .isCloseTo(alone.of(signal, future, 1).errors(), within(1e-9));
  }
}
