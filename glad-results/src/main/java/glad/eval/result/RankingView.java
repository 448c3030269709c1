package glad.eval.result;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How one arm's ranking did under one head and the first seed. Returns are simple ones over the
 * horizon, and the spread is that of the top decile over the bottom one.
 *
 * <p>Experimental: it may change in a later release.
 *
 * @param dates how many test dates there were; null, like {@code cost}, in runs of format 2
 * @param times all of them or, if they are too many, evenly spaced ones
 * @param rankIcSum at each of those times, the sum of every daily RankIC so far
 * @param spreadSum at each, what the spread has earned so far, not compounded, when an equal part
 *     of the money is traded on each date of the horizon
 * @param netSpreadSum the same after costs
 * @param deciles the mean return of each tenth, the lowest predictions first
 * @param uncappedSpread before costs, and without the cap on extreme returns that the rest have
 * @param turnover the share of each side that a rebalancing replaces
 * @param cost the share of value paid per unit traded
 * @param breakEvenCost the cost per unit traded that would eat the spread; null if it earns none
 * @param delays how many dates late a position is entered, for each of {@code delayedRankIc}
 */
public record RankingView(
    String arm,
    String head,
    @Nullable Integer dates,
    List<String> times,
    double[] rankIcSum,
    double[] spreadSum,
    double[] netSpreadSum,
    double[] deciles,
    double spread,
    double netSpread,
    double uncappedSpread,
    double turnover,
    @Nullable Double cost,
    @Nullable Double breakEvenCost,
    int[] delays,
    double[] delayedRankIc) {}
