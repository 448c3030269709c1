package glad.encoders.backbone;

import glad.api.train.Batch;
import glad.tensor.Tensor;
import java.util.Arrays;

/** Joins neighbouring steps into one, so that a long window costs what a short one does. */
final class Patches {
  static final String DOC = "Steps that are joined into one before the first layer.";

  private Patches() {}

  /**
   * [batch, ⌈time / size⌉, size · channel]. Each row's last patch ends on its last step, so that a
   * place in a patch is always the same lag; zeros fill up the first one.
   */
  static Batch of(Batch batch, int size) {
    if (size == 1) {
      return batch;
    }
    int patches = (batch.steps() + size - 1) / size;
    int[] starts = Arrays.stream(batch.lengths()).map(length -> (length - 1) % size + 1).toArray();
    Tensor values = batch.values();
    if (batch.steps() % size != 0 || Arrays.stream(starts).anyMatch(start -> start != size)) {
      Tensor margin = Tensor.zeros(batch.size(), size, batch.channels());
      values = Tensor.concat(1, margin, values, margin).crop(starts, patches * size);
    }
    return batch.encoded(values.reshape(batch.size(), patches, size * batch.channels()), size);
  }
}
