package glad.eval.model;

import java.util.List;
import java.util.Locale;

/**
 * The earlier windows most like one, and what followed them.
 *
 * <p>Experimental: it may change in a later release.
 *
 * @param time the query's last bar, as ISO text
 * @param measure what was compared, in words
 * @param closes the query's, oldest first
 * @param nearest at least one, the nearest first
 * @param searched how many windows were compared
 * @param usual for each bar of the horizon, the returns of any of those windows up to it
 * @param luck the mean forward return of as many windows as matches, drawn at random
 */
public record Matches(
    String symbol,
    String time,
    String measure,
    double[] closes,
    List<Match> nearest,
    long searched,
    List<Spread> usual,
    Spread luck) {

  /**
   * One earlier window.
   *
   * @param closes its own, and then those of the horizon
   * @param forwardReturn the simple return from its last close to the close at the horizon
   */
  public record Match(
      String symbol, String time, double distance, double[] closes, double forwardReturn) {}

  /** The 5th, 25th, 50th, 75th and 95th percentiles of some returns. */
  public record Spread(
      double low, double lowerQuartile, double median, double upperQuartile, double high) {}

  public int horizon() {
    return usual.size();
  }

  public double meanForwardReturn() {
    return nearest.stream().mapToDouble(Match::forwardReturn).average().orElseThrow();
  }

  /** How little the matches prove, in a few sentences. */
  public String caution() {
    double mean = meanForwardReturn();
    return String.format(
        Locale.ROOT,
        "After %s, the matches had returned %+.1f%% on average. As many windows drawn at random average between %+.1f%% and %+.1f%% nine times in ten, so %s Among %,d windows, some resemble any path by chance. So few matches are an illustration and no forecast: to test a pattern, run a study.",
        horizon() == 1 ? "one bar" : horizon() + " bars",
        100 * mean,
        100 * luck.low(),
        100 * luck.high(),
        mean >= luck.low() && mean <= luck.high()
            ? "this is what luck gives."
            : "this is unusual, but one search in ten is, and more where the matches share their dates or are volatile.",
        searched);
  }
}
