package glad.eval.deploy;

import glad.api.state.State;
import glad.eval.panel.MarketPanel;
import glad.eval.universe.Roster;
import glad.eval.universe.Universe;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * The symbols among which a model learnt to see each window. Among others, the same window gets
 * another answer.
 *
 * @param times those of training at which the number of symbols with a window changed, rising
 * @param counts that number from each time on; none if the model needs no peers, or does not say
 */
record TrainingPeers(Set<String> symbols, long[] times, long[] counts) {
  static final TrainingPeers ANY = new TrainingPeers(Set.of(), new long[0], new long[0]);

  /** Listings and delistings may change so much of a panel. */
  private static final double MOST_CHANGED = 0.1;

  /** Later dates are held to the median of so many last ones, of which one may be a holiday. */
  private static final int LAST_DATES = 21;

  static TrainingPeers of(MarketPanel panel, long firstForecast) {
    Roster all =
        new Roster(
            panel.series(), Universe.ALL, panel.framing().window(), panel.framing().lookBack());
    long[] times =
        LongStream.concat(
                Arrays.stream(all.sharedDates()).filter(time -> time < firstForecast),
                LongStream.of(firstForecast))
            .toArray();
    long[] counts =
        Arrays.stream(times)
            .map(time -> all.entriesBefore(time + 1) - all.entriesBefore(time))
            .toArray();
    int last = counts.length - 1;
    long[] latest = Arrays.stream(counts, Math.max(0, last - LAST_DATES), last).sorted().toArray();
    counts[last] = latest[latest.length / 2];
    int[] changes =
        IntStream.rangeClosed(0, last).filter(i -> i == 0 || counts[i] != counts[i - 1]).toArray();
    return new TrainingPeers(
        Set.copyOf(panel.symbols()),
        Arrays.stream(changes).mapToLong(i -> times[i]).toArray(),
        Arrays.stream(changes).mapToLong(i -> counts[i]).toArray());
  }

  static TrainingPeers restore(List<String> symbols, State state) {
    return new TrainingPeers(Set.copyOf(symbols), state.longs("times"), state.longs("counts"));
  }

  State state() {
    return State.builder().put("times", times).put("counts", counts).build();
  }

  boolean matter() {
    return times.length > 0;
  }

  /** Whether over a tenth of a time's symbols are new, or over a tenth of training's are gone. */
  boolean areUnlike(long time, List<String> present) {
    if (!matter()) {
      return false;
    }
    int found = Arrays.binarySearch(times, time);
    long usual = counts[found >= 0 ? found : Math.max(0, -found - 2)];
    long known = present.stream().filter(symbols::contains).count();
    return present.size() - known > MOST_CHANGED * present.size()
        || usual - known > MOST_CHANGED * usual;
  }
}
