package glad.eval.fit;

import glad.api.encode.Embeddings;
import glad.api.head.Prediction;
import glad.api.series.Window;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** At least one window that several pipelines predict; each encoder and head sees them once. */
@SuppressWarnings("IdentityHashMapUsage") // Two fits are never the same fit, whatever equals says.
public final class WindowBatch {
  private final List<Window> windows;
  private final Embedder embedder;
  private final Map<CheckedEncoder, Embeddings> embedded = new IdentityHashMap<>();
  private final Map<CheckedHead, List<Prediction>> answered = new IdentityHashMap<>();

  /** Gives what {@link CheckedEncoder#embed} would. */
  public interface Embedder {
    Embeddings embed(CheckedEncoder encoder, List<Window> windows);
  }

  public WindowBatch(List<? extends Window> windows) {
    this(windows, CheckedEncoder::embed);
  }

  public WindowBatch(List<? extends Window> windows, Embedder embedder) {
    this.windows = List.copyOf(windows);
    this.embedder = embedder;
  }

  List<Prediction> answers(Branches.Branch branch) {
    return answered.computeIfAbsent(branch.head(), head -> head.predict(embed(branch.encoders())));
  }

  public List<Window> windows() {
    return windows;
  }

  /** These encoders' embeddings, side by side. */
  public Embeddings embed(List<CheckedEncoder> encoders) {
    return Embeddings.sideBySide(
        encoders.stream()
            .map(encoder -> embedded.computeIfAbsent(encoder, e -> embedder.embed(e, windows)))
            .toList());
  }
}
