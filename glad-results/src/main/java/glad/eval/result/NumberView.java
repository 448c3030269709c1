package glad.eval.result;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Predicted numbers beside what happened, under the first seed and head. Only the first few symbols
 * have one.
 *
 * <p>Experimental: it may change in a later release.
 *
 * @param symbol empty for each date's mean over all symbols
 * @param volatility whether the values are annualised volatility, and not the target's own
 * @param dates how many test dates there were
 * @param times all of them or, if they are too many, those of every curve's ends, highs and lows
 * @param market the market's part of one arm's predictions for a symbol; null without a market
 */
public record NumberView(
    String symbol,
    boolean volatility,
    int dates,
    List<String> times,
    double[] actual,
    List<Track> tracks,
    @Nullable Track market) {

  /** One arm's predictions. */
  public record Track(String arm, double[] predicted) {}
}
