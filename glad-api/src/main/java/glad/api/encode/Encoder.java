package glad.api.encode;

import glad.api.Component;
import glad.api.Kind;
import glad.api.series.MarketWindow;
import glad.api.series.TrainingSet;
import glad.api.series.WindowShape;
import glad.api.state.Footprint;
import glad.api.state.State;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;

/** Learns to turn windows into vectors. */
@Component(Kind.ENCODER)
public interface Encoder {
  /** The bars, the last included, that this encoder reads for a market window of this length. */
  default int lookBack(int windowLength) {
    return MarketWindow.scaledLookBack(windowLength);
  }

  /** Whether {@link #fit} ignores its generator, so that one fit can serve every seed. */
  default boolean deterministic() {
    return false;
  }

  /**
   * Whether fitting costs the same however many rows there are, as when a network draws batches. It
   * then gets every training row, not the sample that {@code budget.rows} allows.
   */
  default boolean drawsFromEveryRow() {
    return false;
  }

  /**
   * For an encoder that comes already trained: the last date whose outcomes it learned from. The
   * host refuses to test it on or before that date.
   */
  default Optional<LocalDate> outcomesSeenUntil() {
    return Optional.empty();
  }

  /**
   * Whether {@link #fit} may learn from the outcomes. If not, a head on its embeddings can be tuned
   * on held-out parts of the very rows that it was fitted on.
   */
  default boolean readsOutcomes() {
    return true;
  }

  /**
   * The columns of {@code data.join} that it reads, in which {@code *} stands for any text. Only
   * declared columns are loaded, and its stored results are keyed by their files.
   */
  default List<String> joinedColumns() {
    return List.of();
  }

  /** Throws a {@link glad.api.ConfigException} if such windows cannot be encoded. */
  default void check(WindowShape shape) {}

  /** About how many values an embedding has, so that a study's memory is known before it starts. */
  default int expectedWidth(WindowShape shape) {
    return 256;
  }

  /** The memory of a fit, if it is more than a few megabytes, judged from a few training rows. */
  default Footprint footprint(TrainingSet sample) {
    return Footprint.NONE;
  }

  /** Learns from these rows alone, on the calling thread, with no other source of randomness. */
  FittedEncoder fit(TrainingSet training, RandomGenerator random);

  FittedEncoder restore(State state);

  /**
   * What the key {@code ensemble} makes of it: so many fits, each with a random stream of its own,
   * whose embeddings stand side by side. Override it only to let the members share work.
   */
  default Encoder ensemble(int members) {
    return new Ensemble(this, members);
  }
}
