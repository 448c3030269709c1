package glad.eval.fit;

import glad.api.encode.Embeddings;
import glad.api.series.Window;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** At least one window that several pipelines predict; each encoder embeds them once. */
public final class WindowBatch {
  private final List<Window> windows;

  @SuppressWarnings(
      "IdentityHashMapUsage") // Two fits are never the same fit, whatever equals says.
  private final Map<CheckedEncoder, Embeddings> embedded = new IdentityHashMap<>();

  public WindowBatch(List<? extends Window> windows) {
    this.windows = List.copyOf(windows);
  }

  public List<Window> windows() {
    return windows;
  }

  /** These encoders' embeddings, side by side. */
  public Embeddings embed(List<CheckedEncoder> encoders) {
    return CheckedEncoder.concatenate(
        encoders.stream()
            .map(encoder -> embedded.computeIfAbsent(encoder, e -> e.embed(windows)))
            .toList());
  }
}
