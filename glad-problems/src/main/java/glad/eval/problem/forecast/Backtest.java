package glad.eval.problem.forecast;

import glad.eval.kind.Score;
import glad.eval.kind.Statistics;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Positions, each held from its fill to the next one. Borrowing is free.
 *
 * @param positions -1, 0 or 1 for each bar
 * @param returns the price's simple return while each is held
 * @param cost the share of value paid per unit of position changed
 */
public record Backtest(double[] positions, double[] returns, double cost) {

  /** Compounded wealth after each bar, from 1. Once it reaches 0 it stays there. */
  public double[] netValue() {
    double[] value = new double[returns.length];
    double wealth = 1;
    for (int bar = 0; bar < value.length; bar++) {
      wealth *= Math.max(0, 1 + simpleReturn(bar));
      value[bar] = wealth;
    }
    return value;
  }

  /** The GLAD paper's 1 plus the running sum of log returns. It is not wealth. */
  public double[] additiveNetValue() {
    double[] value = logReturns();
    double sum = 1;
    for (int bar = 0; bar < value.length; bar++) {
      sum += value[bar];
      value[bar] = sum;
    }
    return value;
  }

  double[] simpleReturns() {
    return IntStream.range(0, returns.length).mapToDouble(this::simpleReturn).toArray();
  }

  double[] logReturns() {
    return IntStream.range(0, returns.length)
        .mapToDouble(bar -> positions[bar] * StrictMath.log1p(returns[bar]) - charge(bar))
        .toArray();
  }

  private double simpleReturn(int bar) {
    return positions[bar] * returns[bar] - charge(bar);
  }

  private double charge(int bar) {
    return cost * Math.abs(positions[bar] - (bar == 0 ? 0 : positions[bar - 1]));
  }

  /** The fall from the running peak, which starts at 1, as a share of that peak. */
  static double[] drawdown(double[] value) {
    double[] drawdown = new double[value.length];
    double peak = 1;
    for (int bar = 0; bar < value.length; bar++) {
      peak = Math.max(peak, value[bar]);
      drawdown[bar] = 1 - value[bar] / peak;
    }
    return drawdown;
  }

  /** Every figure of {@code risk.csv}; only the additive ones are not annualised. */
  public List<Score> metrics(double barsPerYear) {
    double[] value = netValue();
    double[] additive = additiveNetValue();
    double[] simple = simpleReturns();
    double[] logs = logReturns();
    double years = Math.sqrt(barsPerYear);
    String idle = "it never trades";
    return List.of(
        Score.of("net_value", value[value.length - 1], ""),
        Score.of("volatility", deviation(simple) * years, ""),
        Score.of("sharpe", Statistics.mean(simple) / deviation(simple) * years, idle),
        Score.of("max_drawdown", Arrays.stream(drawdown(value)).max().orElseThrow(), ""),
        Score.of("ruined", value[value.length - 1] == 0 ? 1 : 0, ""),
        Score.of("additive_net_value", additive[additive.length - 1], ""),
        Score.of("additive_volatility", deviation(logs), ""),
        Score.of("additive_sharpe", Statistics.mean(logs) / deviation(logs), idle),
        Score.of(
            "additive_max_drawdown", Arrays.stream(drawdown(additive)).max().orElseThrow(), ""));
  }

  private static double deviation(double[] values) {
    return Math.sqrt(Statistics.variance(values) * (values.length - 1) / values.length);
  }
}
