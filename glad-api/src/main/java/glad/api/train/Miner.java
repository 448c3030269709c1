package glad.api.train;

import glad.api.Component;
import glad.api.Kind;
import glad.api.series.Window;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;

/** Chooses the negative of each triplet. It sees training windows, and none of their outcomes. */
@Component(Kind.MINER)
public interface Miner {
  /** What messages and reports call it. */
  String name();

  /** Prepares for one fit, in no more than a pass over the windows. */
  Mining prepare(List<Window> windows);

  /** A miner at work on one fit's windows. */
  @FunctionalInterface
  interface Mining {
    /** For each anchor a row that it {@linkplain Anchors#admits admits}, or -1 if none is found. */
    int[] negatives(Anchors anchors, RandomGenerator random);
  }

  /** The miner that draws any admissible row. */
  static Miner random() {
    return new Miner() {
      @Override
      public String name() {
        return "random";
      }

      @Override
      public Mining prepare(List<Window> windows) {
        return (anchors, random) ->
            Arrays.stream(anchors.rows())
                .map(anchor -> anchors.randomNegative(anchor, windows.size(), random))
                .toArray();
      }
    };
  }
}
