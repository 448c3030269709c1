package glad.api.train;

import glad.api.series.Moments;
import glad.api.series.Outcomes;
import glad.api.series.WithinDates;
import glad.tensor.Tensor;
import org.jspecify.annotations.Nullable;

/** Outcomes as classes or as numbers, whichever a loss asks for. Each form is made on first use. */
final class Supervision {
  private final Outcomes outcomes;
  private @Nullable Outcomes classes;
  private float @Nullable [] numbers;

  Supervision(Outcomes outcomes) {
    this.outcomes = outcomes;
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
