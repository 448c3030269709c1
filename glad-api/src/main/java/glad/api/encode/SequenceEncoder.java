package glad.api.encode;

import java.util.List;

/**
 * An encoder whose embedding is a sequence, {@code [steps, channels]} flattened, oldest step first.
 * A network can read it in place of the window, and takes its values as they are, so each channel
 * should have a mean near 0 and a deviation near 1.
 *
 * <p>Experimental: it may change in a later release.
 */
public interface SequenceEncoder extends Encoder {
  int steps();

  /** The channels' names, in order. */
  List<String> channels();
}
