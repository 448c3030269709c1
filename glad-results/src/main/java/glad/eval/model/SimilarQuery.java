package glad.eval.model;

import glad.api.InputException;
import java.time.LocalDateTime;
import org.jspecify.annotations.Nullable;

/**
 * Which window to find the like of.
 *
 * <p>Experimental: it may change in a later release.
 *
 * @param time its last bar; null for the symbol's latest
 * @param window its closes; a model uses its own
 * @param horizon the bars that a forward return covers; a model uses its own
 */
public record SimilarQuery(
    String symbol, @Nullable LocalDateTime time, int window, int horizon, int count) {
  private static final int MOST = 1000;

  public SimilarQuery {
    requireWithin("window", window, 3);
    requireWithin("horizon", horizon, 1);
    requireWithin("count", count, 1);
  }

  private static void requireWithin(String name, int value, int least) {
    if (value < least || value > MOST) {
      throw new InputException(
          "%s: expected %d to %d, found %d".formatted(name, least, MOST, value));
    }
  }

  /** Ten matches for the symbol's latest 32 closes, with the 5 bars that followed each. */
  public static SimilarQuery of(String symbol) {
    return new SimilarQuery(symbol, null, 32, 5, 10);
  }

  public SimilarQuery at(LocalDateTime lastBar) {
    return new SimilarQuery(symbol, lastBar, window, horizon, count);
  }

  public SimilarQuery withWindow(int closes) {
    return new SimilarQuery(symbol, time, closes, horizon, count);
  }

  public SimilarQuery withHorizon(int bars) {
    return new SimilarQuery(symbol, time, window, bars, count);
  }

  public SimilarQuery withCount(int matches) {
    return new SimilarQuery(symbol, time, window, horizon, matches);
  }
}
