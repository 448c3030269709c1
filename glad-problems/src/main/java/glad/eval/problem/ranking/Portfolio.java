package glad.eval.problem.ranking;

import glad.api.series.Ranks;
import glad.api.series.TimeScale;
import glad.eval.explain.Digits;
import glad.eval.kind.Score;
import glad.eval.kind.ranking.Correlations;
import glad.eval.problem.Thinning;
import glad.eval.result.RankingView;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/**
 * Follows one ranking date by date. Each date buys its top decile and shorts its bottom one, in
 * equal weights, in place of the positions that were opened one holding period earlier.
 */
final class Portfolio {
  private static final int DECILES = Deciles.COUNT;

  /** Replacing both sides sells and buys each: four units of trading. */
  private static final int UNITS_TRADED = 4;

  private final int holding;
  private final double costs;
  private final Deque<Sides> open = new ArrayDeque<>();
  private final List<Day> days = new ArrayList<>();

  /** Each side's weights by symbol, which sum to 1. */
  private record Sides(Map<Integer, Double> top, Map<Integer, Double> bottom) {}

  /** {@code turnover} is NaN while there is nothing to replace. */
  private record Day(
      long time, double[] deciles, double uncappedSpread, double turnover, double[] rankIcs) {
    double spread() {
      return deciles[DECILES - 1] - deciles[0];
    }
  }

  Portfolio(int holding, double costs) {
    this.holding = holding;
    this.costs = costs;
  }

  /** Takes the next date, with a prediction for each of its rows. */
  void add(DateReturns date, double[] predicted) {
    double[] ranks = Ranks.centred(predicted);
    Deciles decile = new Deciles(ranks);
    Sides sides =
        new Sides(decile.weights(DECILES - 1, date.symbols()), decile.weights(0, date.symbols()));
    Sides closed = open.size() < holding ? null : open.removeFirst();
    open.addLast(sides);
    double[] uncapped = decile.means(date.returns());
    days.add(
        new Day(
            date.time(),
            decile.means(date.capped()),
            uncapped[DECILES - 1] - uncapped[0],
            closed == null
                ? Double.NaN
                : (replaced(closed.top(), sides.top()) + replaced(closed.bottom(), sides.bottom()))
                    / 2,
            Arrays.stream(date.delayedRanks())
                .mapToDouble(later -> Correlations.pearson(ranks, later))
                .toArray()));
  }

  /** The lines of {@code portfolio.csv}. */
  List<Score> scores() {
    List<Score> scores = new ArrayList<>();
    for (int decile = 0; decile < DECILES; decile++) {
      scores.add(Score.of("decile_" + (decile + 1), decileReturn(decile), ""));
    }
    String untraded = "the test ends before the first rebalancing";
    scores.add(Score.of("spread", mean(Day::spread), ""));
    scores.add(Score.of("spread_net", netSpread(), untraded));
    scores.add(Score.of("spread_uncapped", mean(Day::uncappedSpread), ""));
    scores.add(Score.of("turnover", mean(Day::turnover), untraded));
    scores.add(Score.of("break_even_cost", breakEvenCost(), "it earns no spread, or never trades"));
    for (int i = 0; i < DateReturns.DELAYS.length; i++) {
      scores.add(
          Score.of("rank_ic_delay_" + DateReturns.DELAYS[i], rankIc(i), "the data end too soon"));
    }
    return scores;
  }

  /** As one of so many views, which share the room for dates. */
  RankingView view(String arm, String head, TimeScale scale, int views) {
    double[] rankIc = sums(day -> day.rankIcs()[0]);
    double[] gross = sums(day -> day.spread() / holding);
    // The first positions replace nothing, which is half the trading.
    double[] net =
        sums(
            day ->
                (day.spread() - cost(Double.isNaN(day.turnover()) ? 0.5 : day.turnover()))
                    / holding);
    int[] drawn = Thinning.evenly(days.size(), views);
    int[] reached =
        IntStream.range(0, DateReturns.DELAYS.length)
            .filter(i -> !Double.isNaN(rankIc(i)))
            .toArray();
    return new RankingView(
        arm,
        head,
        days.size(),
        Arrays.stream(drawn).mapToObj(day -> scale.format(days.get(day).time())).toList(),
        Digits.brief(rankIc, drawn),
        Digits.brief(gross, drawn),
        Digits.brief(net, drawn),
        IntStream.range(0, DECILES).mapToDouble(this::decileReturn).map(Digits::brief).toArray(),
        Digits.brief(mean(Day::spread)),
        Digits.brief(netSpread()),
        Digits.brief(mean(Day::uncappedSpread)),
        Digits.brief(mean(Day::turnover)),
        costs,
        Double.isFinite(breakEvenCost()) ? Digits.brief(breakEvenCost()) : null,
        Arrays.stream(reached).map(i -> DateReturns.DELAYS[i]).toArray(),
        Digits.brief(reached, this::rankIc));
  }

  private double decileReturn(int decile) {
    return mean(day -> day.deciles()[decile]);
  }

  private double netSpread() {
    return mean(Day::spread) - cost(mean(Day::turnover));
  }

  private double cost(double turnover) {
    return costs * UNITS_TRADED * turnover;
  }

  private double breakEvenCost() {
    double spread = mean(Day::spread);
    return spread > 0 ? spread / (UNITS_TRADED * mean(Day::turnover)) : Double.NaN;
  }

  private double rankIc(int delay) {
    return mean(day -> delay < day.rankIcs().length ? day.rankIcs()[delay] : Double.NaN);
  }

  /** Over the days that have the value. */
  private double mean(ToDoubleFunction<Day> value) {
    return days.stream()
        .mapToDouble(value)
        .filter(x -> !Double.isNaN(x))
        .average()
        .orElse(Double.NaN);
  }

  private double[] sums(ToDoubleFunction<Day> value) {
    double[] sums = days.stream().mapToDouble(value).toArray();
    for (int day = 1; day < sums.length; day++) {
      sums[day] += sums[day - 1];
    }
    return sums;
  }

  /** Half the summed change of the weights. */
  private static double replaced(Map<Integer, Double> before, Map<Integer, Double> after) {
    double kept =
        before.entrySet().stream()
            .mapToDouble(held -> Math.min(held.getValue(), after.getOrDefault(held.getKey(), 0.0)))
            .sum();
    return Math.max(0, 1 - kept);
  }
}
