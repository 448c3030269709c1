package glad.api.train;

import glad.api.encode.Embeddings;
import glad.api.series.Moments;
import glad.api.series.Outcomes;
import glad.api.series.WithinDates;
import glad.tensor.Tensor;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What losses know of some rows beside their windows, for every network that learns from them.
 * Outcomes come as classes or as numbers, and each form is made on first use.
 */
final class Supervision {
  final Embeddings side;
  private final Outcomes outcomes;
  private final Map<Object, Object> derived = new HashMap<>();
  private @Nullable Outcomes classes;
  private float @Nullable [] numbers;

  Supervision(Outcomes outcomes) {
    this(outcomes, Embeddings.onDemand(outcomes.size(), 0, (row, into, at) -> {}));
  }

  Supervision(Outcomes outcomes, Embeddings side) {
    this.outcomes = outcomes;
    this.side = side;
  }

  synchronized <T> T derived(Object key, Class<T> type, Supplier<T> compute) {
    // Not computeIfAbsent, since one result may be derived from another.
    Object value = derived.get(key);
    if (value == null) {
      value = compute.get();
      derived.put(key, value);
    }
    return type.cast(value);
  }

  Tensor side(int[] rows) {
    return Tensor.wrap(side.select(rows).flat(), rows.length, side.width());
  }

  int classCount() {
    return outcomes.classCount() > 0 ? outcomes.classCount() : WithinDates.CLASSES;
  }

  int label(int row) {
    return classes().label(row);
  }

  private synchronized Outcomes classes() {
    if (classes == null) {
      classes = WithinDates.classes(outcomes);
    }
    return classes;
  }

  int targetWidth() {
    return Math.max(1, outcomes.classCount());
  }

  Tensor targets(int[] rows) {
    int width = targetWidth();
    float[] targets = new float[rows.length * width];
    for (int i = 0; i < rows.length; i++) {
      if (outcomes.classCount() > 0) {
        targets[i * width + outcomes.label(rows[i])] = 1;
      } else {
        targets[i] = numbers()[rows[i]];
      }
    }
    return Tensor.wrap(targets, rows.length, width);
  }

  private synchronized float[] numbers() {
    if (numbers == null) {
      double[] centred = WithinDates.centred(outcomes);
      double deviation = Moments.of(centred).deviation();
      numbers = new float[centred.length];
      for (int row = 0; deviation > 0 && row < centred.length; row++) {
        numbers[row] = (float) (centred[row] / deviation);
      }
    }
    return numbers;
  }
}
