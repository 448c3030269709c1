package glad.contrastive.encode;

import glad.api.encode.Embeddings;
import glad.api.encode.FittedEncoder;
import glad.api.encode.SequenceEncoder;
import glad.api.series.Window;
import glad.api.state.State;
import glad.api.train.Batch;
import glad.api.train.Network;
import glad.tensor.Tensor;
import java.util.List;

/** What a {@link SequenceEncoder} makes of the window, as it is. */
record EncodedInput(SequenceEncoder source, FittedEncoder fitted) implements Input {
  private static final String KEY = "input";

  @Override
  public int length() {
    return source.steps();
  }

  @Override
  public int channels() {
    return source.channels().size();
  }

  @Override
  public int steps(Window window) {
    return length();
  }

  @Override
  public Batch load(List<Window> windows, float[] spare) {
    Embeddings rows = fitted.encode(windows);
    int width = length() * channels();
    if (rows.width() != width) {
      throw new IllegalStateException(
          "the input gave %d values, not %d steps of %d channels"
              .formatted(rows.width(), length(), channels()));
    }
    return Batch.of(
        Tensor.written(
            values -> {
              for (int row = 0; row < windows.size(); row++) {
                rows.copyRow(row, values, row * width);
              }
            },
            windows.size(),
            length(),
            channels()));
  }

  @Override
  public Network before(Network inner) {
    return inner;
  }

  @Override
  public List<FittedEncoder> encoders() {
    return List.of(fitted);
  }

  @Override
  public void save(State.Builder state) {
    state.put(KEY, fitted.state());
  }

  static EncodedInput restore(State state, SequenceEncoder source) {
    return new EncodedInput(source, source.restore(state.child(KEY)));
  }
}
