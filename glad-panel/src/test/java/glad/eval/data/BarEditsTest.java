package glad.eval.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import glad.api.series.Bars;
import glad.api.series.TimeScale;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class BarEditsTest {
  private static final double[] CLOSE = {100, 110, 99, 198, 99};
  private static final Bars BARS =
      Bars.of(
          "A",
          TimeScale.DATE,
          LongStream.range(0, 5).map(day -> day * TimeScale.DAY).toArray(),
          CLOSE,
          CLOSE,
          CLOSE,
          CLOSE,
          new double[] {1, 2, 3, 4, 5});

  private static double[] growth(Bars bars) {
    return IntStream.range(1, 5).mapToDouble(i -> bars.close()[i] / bars.close()[i - 1]).toArray();
  }

  @Test
  void aShuffleKeepsEachMoveWithItsVolume() {
    Bars shuffled = BarEdits.shuffled(BARS, 2);
    double[] byVolume = {1.1, 0.9, 2, 0.5};
    assertThat(shuffled.volume())
        .containsExactlyInAnyOrder(BARS.volume())
        .isNotEqualTo(BARS.volume());
    assertThat(growth(shuffled))
        .containsExactly(
            IntStream.range(1, 5)
                .mapToDouble(i -> byVolume[(int) shuffled.volume()[i] - 2])
                .toArray(),
            within(1e-12));
  }

  @Test
  void aRepeatedBarChangesOneMoveAndNotTheLastPrice() {
    Bars repeated = BarEdits.repeated(BARS, 3, 2);
    assertThat(growth(repeated)).containsExactly(new double[] {1.1, 2, 2, 0.5}, within(1e-12));
    assertThat(repeated.close()[4]).isEqualTo(99);
  }

  @Test
  void aRewrittenFutureTurnsTheNextMoveAndLeavesThePast() {
    Bars rewritten = BarEdits.rewrittenAfter(BARS, 2 * TimeScale.DAY);
    assertThat(rewritten.close()).startsWith(100, 110, 99);
    assertThat(rewritten.close()[3]).isLessThan(99);
    assertThat(BarEdits.truncatedAfter(BARS, 2 * TimeScale.DAY).close())
        .containsExactly(100, 110, 99);
  }
}
