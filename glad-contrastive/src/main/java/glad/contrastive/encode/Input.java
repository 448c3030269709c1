package glad.contrastive.encode;

import glad.api.encode.FittedEncoder;
import glad.api.series.Window;
import glad.api.state.State;
import glad.api.train.Batch;
import glad.api.train.Network;
import java.util.List;

/** The sequences that a backbone reads. */
sealed interface Input permits WindowInput, EncodedInput {
  /** The steps that the backbone is built for. */
  int length();

  int channels();

  /** The steps of this window's sequence. */
  int steps(Window window);

  /**
   * The batch, which may expire with the workspace step.
   *
   * @param spare an array that it may write over
   */
  Batch load(List<Window> windows, float[] spare);

  /** A network that first does whatever scaling {@link #load} left undone. */
  Network before(Network inner);

  /** The encoders that make it. */
  List<FittedEncoder> encoders();

  void save(State.Builder state);
}
