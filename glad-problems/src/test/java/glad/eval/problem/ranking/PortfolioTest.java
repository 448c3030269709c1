package glad.eval.problem.ranking;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import glad.api.series.Ranks;
import glad.eval.kind.Score;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PortfolioTest {
  private static final int SYMBOLS = 20;

  private static double[] each(IntToDoubleFunction ofSymbol) {
    return IntStream.range(0, SYMBOLS).mapToDouble(ofSymbol).toArray();
  }

  private static DateReturns date(double[] returns) {
    return new DateReturns(
        0,
        IntStream.range(0, SYMBOLS).toArray(),
        returns,
        DateReturns.capped(returns),
        new double[][] {Ranks.centred(returns)});
  }

  private static Map<String, Double> scores(Portfolio portfolio) {
    return portfolio.scores().stream().collect(Collectors.toMap(Score::name, Score::value));
  }

  @Test
  void costsFollowWhatIsReplacedAHoldingPeriodLater() {
    Portfolio portfolio = new Portfolio(2, 0.001);
    DateReturns rising = date(each(i -> i / 100.0));
    portfolio.add(rising, each(i -> i));
    portfolio.add(rising, each(i -> -i));
    // Against the first date, one of the top two is replaced and the bottom two are kept.
    portfolio.add(rising, each(i -> i == 17 ? 18.5 : i));

    Map<String, Double> scores = scores(portfolio);
    double spread = (0.18 - 0.18 + 0.175) / 3;
    assertThat(scores.get("turnover")).isEqualTo(0.25);
    assertThat(scores.get("decile_1")).isCloseTo((0.005 + 0.185 + 0.005) / 3, within(1e-12));
    assertThat(scores.get("spread")).isCloseTo(spread, within(1e-12));
    assertThat(scores.get("spread_net")).isCloseTo(spread - 0.001, within(1e-12));
    assertThat(scores.get("break_even_cost")).isCloseTo(spread, within(1e-12));
    assertThat(scores.get("rank_ic_delay_1")).isNaN();
  }

  @Test
  void oneAbsurdReturnDoesNotDecideTheSpread() {
    Portfolio portfolio = new Portfolio(1, 0);
    for (int day = 0; day < 20; day++) {
      boolean splice = day == 7;
      portfolio.add(date(each(i -> splice && i == 0 ? 225 : i / 1000.0)), each(i -> i));
    }
    assertThat(scores(portfolio).get("spread")).isBetween(0.013, 0.018);
    assertThat(scores(portfolio).get("spread_uncapped")).isLessThan(-5);
  }

  @Test
  void equalPredictionsShareTheirDeciles() {
    Portfolio portfolio = new Portfolio(1, 0);
    portfolio.add(date(each(i -> i / 100.0)), each(i -> i < 5 ? 1 : 0));
    assertThat(scores(portfolio).get("decile_10")).isCloseTo(0.02, within(1e-12));
    assertThat(scores(portfolio).get("decile_1")).isCloseTo(0.12, within(1e-12));
  }
}
