package glad.forecast.attention;

import glad.api.train.Batch;
import glad.tensor.Linear;
import glad.tensor.Parameters;
import glad.tensor.Pass;
import glad.tensor.Tensor;

/** The sum of a convolution of the values, a sinusoidal position and a map of the date. */
final class Embedding {
  private final Sizes sizes;
  private final CircularConv values;
  private final Linear calendar;
  private final Tensor usualPositions;

  Embedding(Parameters scope, Sizes sizes, int channels, int length) {
    this.sizes = sizes;
    values = new CircularConv(scope.scope("values"), channels, sizes.width());
    calendar = Linear.withoutBias(scope.scope("calendar"), Batch.CALENDAR_FEATURES, sizes.width());
    usualPositions = positions(length, sizes.width());
  }

  Tensor apply(Batch batch, Pass pass) {
    int steps = batch.steps();
    return values
        .apply(batch.values(), batch.lengths())
        .add(calendar.apply(batch.calendar()))
        .add(
            steps <= usualPositions.size(0)
                ? usualPositions.slice(0, 0, steps)
                : positions(steps, sizes.width()))
        .dropout(sizes.dropout(), pass);
  }

  /** [steps, width]: {@code sin(t / 10000^(2i / width))} in column 2i, the cosine in the next. */
  static Tensor positions(int steps, int width) {
    float[] table = new float[steps * width];
    for (int column = 0; column < width; column++) {
      double period = StrictMath.pow(10_000, (column - column % 2) / (double) width);
      for (int step = 0; step < steps; step++) {
        double angle = step / period;
        table[step * width + column] =
            (float) (column % 2 == 0 ? StrictMath.sin(angle) : StrictMath.cos(angle));
      }
    }
    return Tensor.wrap(table, steps, width);
  }
}
