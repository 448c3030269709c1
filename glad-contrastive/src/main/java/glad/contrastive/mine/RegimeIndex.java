package glad.contrastive.mine;

import glad.api.series.Window;
import glad.api.train.Anchors;
import glad.api.train.BatchOrder;
import glad.api.train.Miner;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** A bounded pool of training windows, sorted by trend so that a search visits few of them. */
final class RegimeIndex implements Miner.Mining {
  private record Entry(int row, Profile profile) {}

  private record Neighbor(Entry entry, double distance) {}

  private final List<Window> windows;
  private final int neighbors;
  private final List<Entry> entries;
  private final double slopeWeight;
  private final double volatilityWeight;
  private final double[] slopes;
  private final double[] volatilities;

  /** Each anchor returns every epoch, and its answer depends only on the rule. */
  private final Map<Integer, Integer> hardest = new HashMap<>();

  private Anchors.@Nullable Rule searchedUnder;

  RegimeIndex(List<Window> windows, int pool, int neighbors) {
    this.windows = windows;
    this.neighbors = neighbors;
    entries =
        Arrays.stream(BatchOrder.spread(windows.size(), pool))
            .mapToObj(row -> new Entry(row, Profile.of(windows.get(row))))
            .sorted(Comparator.comparingDouble(entry -> entry.profile.slope()))
            .toList();
    slopes = entries.stream().mapToDouble(entry -> entry.profile.slope()).toArray();
    volatilities = entries.stream().mapToDouble(entry -> entry.profile.volatility()).toArray();
    slopeWeight = standardizing(slopes);
    volatilityWeight = standardizing(volatilities);
  }

  @Override
  public int[] negatives(Anchors anchors, RandomGenerator random) {
    return Arrays.stream(anchors.rows()).map(row -> negative(anchors, row, random)).toArray();
  }

  private int negative(Anchors anchors, int row, RandomGenerator random) {
    if (!anchors.rule().equals(searchedUnder)) {
      searchedUnder = anchors.rule();
      hardest.clear();
    }
    int best = hardest.computeIfAbsent(row, anchor -> search(anchors, anchor));
    return best >= 0 ? best : anchors.randomNegative(row, windows.size(), random);
  }

  private int search(Anchors anchors, int row) {
    Profile anchor = Profile.of(windows.get(row));
    int best = -1;
    double farthest = -1;
    for (Neighbor neighbor : nearest(anchors, row, anchor)) {
      double distance = anchor.shapeDistance(neighbor.entry.profile);
      if (distance > farthest) {
        farthest = distance;
        best = neighbor.entry.row;
      }
    }
    return best;
  }

  /** Walks away from the anchor's trend on both sides, until trend alone is too different. */
  private PriorityQueue<Neighbor> nearest(Anchors anchors, int row, Profile anchor) {
    var nearest = new PriorityQueue<>(Comparator.comparingDouble(Neighbor::distance).reversed());
    int found = Arrays.binarySearch(slopes, anchor.slope());
    int above = found >= 0 ? found : -found - 1;
    int below = above - 1;
    double limit = Double.POSITIVE_INFINITY;
    while (below >= 0 || above < slopes.length) {
      boolean down =
          above == slopes.length
              || (below >= 0 && anchor.slope() - slopes[below] < slopes[above] - anchor.slope());
      int at = down ? below-- : above++;
      double trend = (slopes[at] - anchor.slope()) * slopeWeight;
      if (trend * trend >= limit) {
        break;
      }
      double volatility = (volatilities[at] - anchor.volatility()) * volatilityWeight;
      double distance = trend * trend + volatility * volatility;
      if (distance < limit && anchors.admits(row, entries.get(at).row)) {
        nearest.add(new Neighbor(entries.get(at), distance));
        if (nearest.size() > neighbors) {
          nearest.remove();
        }
        limit = nearest.size() == neighbors ? nearest.element().distance : limit;
      }
    }
    return nearest;
  }

  private static double standardizing(double[] values) {
    double deviation = Profile.deviation(values);
    return deviation > 0 ? 1 / deviation : 0;
  }
}
