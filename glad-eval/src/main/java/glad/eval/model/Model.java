package glad.eval.model;

import glad.api.series.Bars;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.List;
import java.util.function.Consumer;

/** A fitted arm, ready to deploy. It is immutable and safe to use from many threads. */
public interface Model {
  ModelInfo info();

  /** Writes one checksummed file, atomically. It replaces only another model file. */
  void save(Path file);

  /**
   * Refuses bars of another size, or with other prices or channels, than the model was trained on.
   */
  void check(Bars bars);

  /** Hands over a decision for every window of a stretch, oldest first. */
  void predict(Bars bars, Consumer<Decision> decisions);

  /** The decision at the last bar. */
  Decision latest(Bars bars);

  /** Hands over every window's embedding, oldest first; a fused arm's are side by side. */
  void embed(Bars bars, Consumer<Embedding> embeddings);

  /**
   * The training windows nearest to the window that ends at this time, nearest first. None overlaps
   * it or another. The first call embeds the training history, which may take seconds.
   */
  List<Neighbour> neighbours(Bars bars, LocalDateTime time, int count);

  /** Starts taking one symbol's bars one at a time. */
  default Feed feed(String symbol) {
    return new Feed(this, symbol);
  }

  /** The vector of the window that ends at {@code time}, which is ISO text. */
  record Embedding(String symbol, String time, float[] values) {}

  /**
   * A training window and what followed it.
   *
   * @param distance root mean square over the standardised embedding
   * @param forwardReturn the simple return from its close to the close at the horizon
   */
  record Neighbour(
      String symbol, String time, double distance, String outcome, double forwardReturn) {}
}
