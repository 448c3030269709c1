package glad.eval.problem.numbers;

import static org.assertj.core.api.Assertions.assertThat;

import glad.eval.data.DataSize;
import glad.eval.problem.Problem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VolatilityDefaultsTest {
  private static final Problem PROBLEM = new VolatilityRegression(null, 0.9);

  @Test
  void aWideAndLongPanelGetsTheLongWindow() {
    Problem.Defaults defaults = PROBLEM.defaults(new DataSize(100, 2500, 250_000));
    assertThat(defaults.window()).isEqualTo(256);
    assertThat(defaults.arms()).contains("patched-cnn").doesNotContain("contrastive");
  }

  @ParameterizedTest
  @CsvSource({"22, 6000, 132000", "300, 1200, 360000", "100, 6000, 30000"})
  void anyOtherGetsTheShortOneAndTheReason(int symbols, int dates, long bars) {
    Problem.Defaults defaults = PROBLEM.defaults(new DataSize(symbols, dates, bars));
    assertThat(defaults.window()).isEqualTo(32);
    assertThat(defaults.note()).contains("not 256", symbols + ", " + dates + " and " + bars);
  }
}
