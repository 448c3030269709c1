package glad.forecast.baseline;

import glad.api.encode.Embeddings;
import glad.api.encode.Encoder;
import glad.api.encode.FittedEncoder;
import glad.api.series.TrainingSet;
import glad.api.series.Window;
import glad.api.state.State;
import java.util.List;
import java.util.random.RandomGenerator;

/** The encoder that learns nothing: a window's values are its embedding. */
final class Flatten implements Encoder, FittedEncoder {
  @Override
  public boolean deterministic() {
    return true;
  }

  @Override
  public FittedEncoder fit(TrainingSet training, RandomGenerator random) {
    return this;
  }

  @Override
  public FittedEncoder restore(State state) {
    return this;
  }

  @Override
  public State state() {
    return State.EMPTY;
  }

  @Override
  public Embeddings encode(List<Window> windows) {
    float[][] rows = new float[windows.size()][];
    for (int row = 0; row < rows.length; row++) {
      double[] values = windows.get(row).values();
      rows[row] = new float[values.length];
      for (int i = 0; i < values.length; i++) {
        rows[row][i] = (float) values[i];
      }
    }
    return Embeddings.wrap(rows, rows.length == 0 ? 0 : rows[0].length);
  }
}
