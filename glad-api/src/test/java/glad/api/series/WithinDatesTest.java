package glad.api.series;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WithinDatesTest {
  @Test
  void theLevelOfADateDoesNotReachItsRows() {
    Outcomes panel = panel(2, 10, row -> row < 10 ? row : 1019 - row);
    assertThat(labels(WithinDates.classes(panel)))
        .containsExactly(0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 4, 3, 3, 2, 2, 1, 1, 0, 0);
    assertThat(WithinDates.centred(panel)).startsWith(-4.5, -3.5).endsWith(-3.5, -4.5);
    assertThat(WithinDates.classes(panel).knownAt(19)).isEqualTo(2);
  }

  @Test
  void rowsOfThinDatesAreComparedWithAllRows() {
    Outcomes pair = panel(5, 2, row -> row);
    assertThat(labels(WithinDates.classes(pair))).containsExactly(0, 0, 1, 1, 2, 2, 3, 3, 4, 4);
    assertThat(WithinDates.centred(pair)).startsWith(-4.5).endsWith(4.5);
  }

  @Test
  void equalNumbersShareAClass() {
    assertThat(labels(WithinDates.classes(panel(1, 10, row -> row < 8 ? 0 : 1))))
        .containsExactly(2, 2, 2, 2, 2, 2, 2, 2, 4, 4);
  }

  private static Outcomes panel(int dates, int symbols, IntToDoubleFunction value) {
    int rows = dates * symbols;
    return Outcomes.ofValues(
            IntStream.range(0, rows)
                .mapToObj(row -> new double[] {value.applyAsDouble(row)})
                .toArray(double[][]::new))
        .dated(
            IntStream.range(0, rows).mapToLong(row -> row / symbols).toArray(),
            IntStream.range(0, rows).mapToLong(row -> row / symbols + 1).toArray());
  }

  private static int[] labels(Outcomes outcomes) {
    return IntStream.range(0, outcomes.size()).map(outcomes::label).toArray();
  }
}
