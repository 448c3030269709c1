package glad.eval.kind.ranking;

import static org.assertj.core.api.Assertions.assertThat;

import glad.api.series.Bars;
import glad.api.series.TimeScale;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HoldingTest {
  /** Bars stand at times 0, 1, 2 and 5. Each opens at 10 times its number, and closes 1 higher. */
  @ParameterizedTest
  @CsvSource({
    "0, 2, 30, 20", // From open to open.
    "0, 4, 31, 20", // Halted at the exit: the last price.
    "2, 9, 41, 40", // Halted at the entry, then delisted.
    "2, 4, 1, 1", // Never entered.
    "5, 9, 1, 1"
  })
  void aRankedReturnRunsFromTheNextOpenToTheLastPrice(
      long decided, long closed, double sold, double bought) {
    double[] open = {10, 20, 30, 40};
    double[] close = {11, 21, 31, 41};
    Bars bars =
        Bars.of("X", TimeScale.DATE, new long[] {0, 1, 2, 5}, open, close, open, close, open);
    assertThat(Holding.earned(bars, 0, decided, closed)).isEqualTo(sold / bought - 1);
  }

  @Test
  void theBarThatASearchStartsFromChangesNothing() {
    double[] prices = IntStream.rangeClosed(1, 70).asDoubleStream().toArray();
    Bars bars =
        Bars.of(
            "X",
            TimeScale.DATE,
            LongStream.range(0, 70).toArray(),
            prices,
            prices,
            prices,
            prices,
            prices);
    for (int from = 0; from <= 20; from++) {
      for (int closed = 21; closed < 80; closed++) {
        assertThat(Holding.earned(bars, from, 20, closed))
            .isEqualTo(prices[Math.min(closed, 69)] / prices[21] - 1);
      }
    }
  }
}
