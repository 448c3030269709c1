package glad.contrastive.loss;

import glad.api.series.Window;
import glad.api.train.Step;
import glad.tensor.Parameters;
import glad.tensor.Tensor;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;

/** A ring buffer of keys that remembers their windows. It starts as random unit vectors. */
final class KeyQueue {
  private final int capacity;
  private final int width;
  private final float[] keys;

  /** The windows of the first slots; the others still hold their random vectors. */
  private final List<Window> windows = new ArrayList<>();

  private int oldest;

  KeyQueue(int capacity, int width, RandomGenerator random) {
    this.capacity = capacity;
    this.width = width;
    keys =
        Parameters.seeded(random)
            .normal("keys", 1, capacity, width)
            .detach()
            .normalize(1)
            .toArray();
  }

  /** [capacity, width], valid until the next {@link #add}. */
  Tensor keys() {
    return Tensor.wrap(keys, capacity, width);
  }

  /** [rows, capacity]: the keys that are no negatives for each of the step's rows. */
  boolean[] overlaps(Step step) {
    int rows = step.rows().length;
    boolean[] known = step.overlaps(windows);
    boolean[] all = new boolean[rows * capacity];
    for (int row = 0; row < rows; row++) {
      System.arraycopy(known, row * windows.size(), all, row * capacity, windows.size());
    }
    return all;
  }

  /** Replaces the oldest keys with these, [sources, width]. */
  void add(float[] fresh, List<Window> sources) {
    for (int i = 0; i < sources.size(); i++) {
      System.arraycopy(fresh, i * width, keys, oldest * width, width);
      if (oldest == windows.size()) {
        windows.add(sources.get(i));
      } else {
        windows.set(oldest, sources.get(i));
      }
      oldest = (oldest + 1) % capacity;
    }
  }
}
