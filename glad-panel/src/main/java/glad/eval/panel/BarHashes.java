package glad.eval.panel;

import glad.api.series.Bars;
import glad.eval.data.Snapshots;
import java.util.ArrayList;
import java.util.List;

/** Fingerprints of a stretch's first bars. Whole blocks are hashed once, however many folds ask. */
final class BarHashes {
  private static final int BLOCK = 1024;

  private final Bars bars;
  private final List<String> blocks = new ArrayList<>();

  BarHashes(Bars bars) {
    this.bars = bars;
  }

  /** Of the first {@code count} bars, or of all if there are fewer. */
  synchronized String ofFirst(int count) {
    int end = Math.min(bars.size(), count);
    int whole = end / BLOCK;
    while (blocks.size() < whole) {
      blocks.add(hash(blocks.size() * BLOCK, (blocks.size() + 1) * BLOCK));
    }
    return String.join("", blocks.subList(0, whole)) + hash(whole * BLOCK, end);
  }

  private String hash(int from, int to) {
    return Snapshots.hash(Snapshots.of(bars.slice(from, to)));
  }

  Bars bars() {
    return bars;
  }
}
