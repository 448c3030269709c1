package glad.eval.fit;

import glad.api.encode.Embeddings;
import glad.api.head.Prediction;
import glad.api.series.Window;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** At least one window that several pipelines predict; each encoder and head sees them once. */
@SuppressWarnings("IdentityHashMapUsage") // Two fits are never the same fit, whatever equals says.
public final class WindowBatch {
  private final List<Window> windows;
  private final Embedder embedder;
  private final Calls calls;
  private final Map<CheckedEncoder, Embeddings> embedded;
  private final Map<CheckedHead, List<Prediction>> answered;

  /** Gives what {@link CheckedEncoder#embed} would. */
  public interface Embedder {
    Embeddings embed(CheckedEncoder encoder, List<Window> windows, Calls calls);

    /** Gives what {@code predict} would, which is the answer of this branch alone. */
    default Predictions predictions(Branches.Branch branch, Supplier<Predictions> predict) {
      return predict.get();
    }
  }

  /** For work that has no deadline. */
  public WindowBatch(List<? extends Window> windows) {
    this(windows, Calls.direct());
  }

  public WindowBatch(List<? extends Window> windows, Calls calls) {
    this(
        List.copyOf(windows),
        CheckedEncoder::embed,
        calls,
        new IdentityHashMap<>(),
        new IdentityHashMap<>());
  }

  private WindowBatch(
      List<Window> windows,
      Embedder embedder,
      Calls calls,
      Map<CheckedEncoder, Embeddings> embedded,
      Map<CheckedHead, List<Prediction>> answered) {
    this.windows = windows;
    this.embedder = embedder;
    this.calls = calls;
    this.embedded = embedded;
    this.answered = answered;
  }

  public WindowBatch embeddedBy(Embedder other) {
    return new WindowBatch(windows, other, calls, embedded, answered);
  }

  /** The same batch, with all that is known of it, for another cell on this thread. */
  public WindowBatch under(Calls other) {
    return new WindowBatch(windows, embedder, other, embedded, answered);
  }

  List<Prediction> answers(Branches.Branch branch) {
    return answered.computeIfAbsent(
        branch.head(), head -> head.predict(embed(branch.encoders()), calls));
  }

  Predictions predictions(Branches.Branch branch, Readout readout) {
    return embedder.predictions(branch, () -> readout.read(answers(branch)));
  }

  public List<Window> windows() {
    return windows;
  }

  /** How components are to be called on these windows. */
  public Calls calls() {
    return calls;
  }

  /** These encoders' embeddings, side by side. */
  public Embeddings embed(List<CheckedEncoder> encoders) {
    return Embeddings.sideBySide(
        encoders.stream()
            .map(
                encoder ->
                    embedded.computeIfAbsent(encoder, e -> embedder.embed(e, windows, calls)))
            .toList());
  }
}
