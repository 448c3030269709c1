package glad.api.series;

import java.util.List;

/**
 * What a study's windows look like, known before any training.
 *
 * @param length the steps of a market window, or of the longest training case; a test case may be
 *     longer
 * @param shortest the steps of the shortest training window; a test case may be shorter
 * @param channels the channels' names, in order
 * @param market whether windows are {@link MarketWindow}s
 * @param horizon the bars from a decision to its outcome
 */
public record WindowShape(
    int length, int shortest, List<String> channels, boolean market, int horizon) {
  public WindowShape {
    channels = List.copyOf(channels);
  }

  /** Windows whose outcome follows at once, such as labelled cases. */
  public WindowShape(int length, int shortest, List<String> channels, boolean market) {
    this(length, shortest, channels, market, 1);
  }
}
