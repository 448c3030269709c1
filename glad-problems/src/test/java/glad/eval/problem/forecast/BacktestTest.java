package glad.eval.problem.forecast;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

class BacktestTest {
  private static double figure(Backtest backtest, String name) {
    return backtest.metrics(252).stream()
        .filter(m -> m.name().equals(name))
        .findFirst()
        .orElseThrow()
        .value();
  }

  @Test
  void theAdditiveFiguresMatchAWorkedExample() {
    Backtest rule =
        new Backtest(new double[] {1, 1, -1}, new double[] {0.1, -0.1, 90 / 99.0 - 1}, 0);
    assertThat(rule.additiveNetValue())
        .containsExactly(new double[] {1.095310, 0.989950, 1.085260}, within(1e-6));
    assertThat(figure(rule, "additive_volatility")).isCloseTo(0.094597, within(1e-6));
    assertThat(figure(rule, "additive_max_drawdown")).isCloseTo(0.096192, within(1e-6));
    assertThat(figure(rule, "net_value")).isCloseTo(1.08, within(1e-12));
  }

  @Test
  void aShortThroughAPriceSpikeIsRuinedForGood() {
    Backtest rule = new Backtest(new double[] {-1, -1}, new double[] {20 / 3.0 - 1, 2}, 0);
    assertThat(rule.netValue()).containsExactly(0, 0);
    assertThat(figure(rule, "ruined")).isOne();
    assertThat(figure(rule, "max_drawdown")).isOne();
  }

  @Test
  void aLossOnTheFirstDayIsADrawdown() {
    assertThat(figure(new Backtest(new double[] {1}, new double[] {-0.25}, 0), "max_drawdown"))
        .isEqualTo(0.25);
  }

  @Test
  void costsFallOnChangesOfPosition() {
    assertThat(new Backtest(new double[] {1, 1, -1}, new double[3], 0.01).netValue())
        .containsExactly(new double[] {0.99, 0.99, 0.99 * 0.98}, within(1e-12));
  }
}
