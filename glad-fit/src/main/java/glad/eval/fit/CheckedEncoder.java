package glad.eval.fit;

import glad.api.Kind;
import glad.api.encode.Embeddings;
import glad.api.encode.Encoder;
import glad.api.encode.FittedEncoder;
import glad.api.series.Joined;
import glad.api.series.MarketWindow;
import glad.api.series.Window;
import glad.api.state.Description;
import glad.api.state.State;
import glad.eval.cores.Cores;
import glad.runtime.Catalog;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * A fitted encoder with its configuration, held to its contract.
 *
 * @param joined the joined columns that it declared, and so may read
 * @param ofFold where a joined table has other rows for each fold, those of its own; else null
 */
public record CheckedEncoder(
    JsonNode config, FittedEncoder fitted, List<String> joined, @Nullable Joined ofFold) {
  /** The most windows that a component is given at once. */
  public static final int BATCH = 2048;

  public CheckedEncoder(JsonNode config, FittedEncoder fitted, List<String> joined) {
    this(config, fitted, joined, null);
  }

  static CheckedEncoder restore(JsonNode config, State saved, Catalog catalog) {
    Encoder encoder = catalog.build(Encoder.class, config, "/arm");
    return new CheckedEncoder(
        config,
        ComponentFailure.guard(Kind.ENCODER, config, () -> encoder.restore(saved)),
        ComponentFailure.guard(Kind.ENCODER, config, encoder::joinedColumns));
  }

  /** Only declared columns enter a cell's key, so a window must serve no others. */
  static List<Window> declaring(
      List<String> joined, @Nullable Joined ofFold, List<? extends Window> windows) {
    return windows.get(0) instanceof MarketWindow first
            && !first.joinedNames(List.of("*")).isEmpty()
        ? windows.stream()
            .map(window -> ((MarketWindow) window).declaring(joined))
            .<Window>map(window -> ofFold == null ? window : window.joining(ofFold))
            .toList()
        : List.copyOf(windows);
  }

  State state() {
    return ComponentFailure.guard(Kind.ENCODER, config, fitted::state);
  }

  Description describe() {
    return ComponentFailure.guard(Kind.ENCODER, config, fitted::describe);
  }

  /** What goes before its facts as branch {@code index}, from 0, of a fused arm. */
  String branchName(int index) {
    return "branch %d (%s) ".formatted(index + 1, config.path("type").asString(""));
  }

  /** Whether its values have no names, and come from its own symbol's look-back alone. */
  public boolean isOpaque() {
    return ComponentFailure.guard(
        Kind.ENCODER,
        config,
        () -> fitted.columnNames().isEmpty() && !fitted.needsPeers() && fitted.history() == 0);
  }

  public int history() {
    return ComponentFailure.guard(Kind.ENCODER, config, fitted::history);
  }

  public int barsSeen(int windowLength) {
    return ComponentFailure.guard(Kind.ENCODER, config, () -> fitted.barsSeen(windowLength));
  }

  public String name() {
    return ComponentFailure.name(Kind.ENCODER, config);
  }

  /** Encodes at least one window. */
  public Embeddings embed(List<? extends Window> windows, Calls calls) {
    float[][] blocks = new float[(windows.size() + BATCH - 1) / BATCH][];
    int[] widths = new int[blocks.length];
    Cores.forEach(
        blocks.length,
        index -> {
          int first = index * BATCH;
          List<Window> batch =
              declaring(
                  joined, ofFold, windows.subList(first, Math.min(windows.size(), first + BATCH)));
          blocks[index] = calls.guard(Kind.ENCODER, config, () -> checked(batch));
          widths[index] = blocks[index].length / batch.size();
        });
    for (int width : widths) {
      if (width != widths[0]) {
        throw ComponentFailure.of(
            name(),
            new IllegalStateException(
                "an embedding has %d values instead of %d".formatted(width, widths[0])));
      }
    }
    return Embeddings.ofBlocks(blocks, widths[0]);
  }

  /** A copy, since the encoder may keep its arrays and write to them again. */
  private float[] checked(List<Window> batch) {
    Embeddings encoded = fitted.encode(batch);
    ComponentFailure.require(
        encoded.size() == batch.size() && encoded.width() > 0,
        "returned %d embeddings of width %d for %d windows"
            .formatted(encoded.size(), encoded.width(), batch.size()));
    float[] block = encoded.flat();
    for (float value : block) {
      ComponentFailure.require(Float.isFinite(value), "returned a non-finite embedding");
    }
    return block;
  }
}
