package glad.eval.fit;

import glad.api.Kind;
import glad.api.encode.Embeddings;
import glad.api.encode.Encoder;
import glad.api.encode.FittedEncoder;
import glad.api.series.Window;
import glad.api.state.Description;
import glad.api.state.State;
import glad.eval.cores.Cores;
import glad.runtime.Catalog;
import java.util.List;
import tools.jackson.databind.JsonNode;

/** A fitted encoder with its configuration, held to its contract. */
public record CheckedEncoder(JsonNode config, FittedEncoder fitted) {
  /** The most windows that a component is given at once. */
  public static final int BATCH = 2048;

  static CheckedEncoder restore(JsonNode config, State saved, Catalog catalog) {
    Encoder encoder = catalog.build(Encoder.class, config, "/arm");
    return new CheckedEncoder(
        config, ComponentFailure.guard(Kind.ENCODER, config, () -> encoder.restore(saved)));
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

  /** Whether its values have no names, and come from its own symbol's bars alone. */
  public boolean isOpaque() {
    return ComponentFailure.guard(
        Kind.ENCODER, config, () -> fitted.columnNames().isEmpty() && !fitted.needsPeers());
  }

  public int barsSeen(int windowLength) {
    return ComponentFailure.guard(Kind.ENCODER, config, () -> fitted.barsSeen(windowLength));
  }

  public String name() {
    return ComponentFailure.name(Kind.ENCODER, config);
  }

  /** Encodes at least one window. */
  public Embeddings embed(List<? extends Window> windows) {
    float[][] rows = new float[windows.size()][];
    Cores.forEach(
        (rows.length + BATCH - 1) / BATCH,
        Watch.carried(
            index -> {
              int first = index * BATCH;
              List<Window> batch =
                  List.copyOf(windows.subList(first, Math.min(rows.length, first + BATCH)));
              float[][] own = ComponentFailure.guard(Kind.ENCODER, config, () -> checked(batch));
              System.arraycopy(own, 0, rows, first, own.length);
            }));
    return ComponentFailure.guard(
        Kind.ENCODER, config, () -> Embeddings.wrap(rows, rows[0].length));
  }

  private float[][] checked(List<Window> batch) {
    Embeddings encoded = fitted.encode(batch);
    ComponentFailure.require(
        encoded.size() == batch.size() && encoded.width() > 0,
        "returned %d embeddings of width %d for %d windows"
            .formatted(encoded.size(), encoded.width(), batch.size()));
    float[][] rows = new float[batch.size()][];
    for (int i = 0; i < rows.length; i++) {
      // The encoder may keep its arrays, and write to them again.
      rows[i] = encoded.sharedRow(i).clone();
      for (float value : rows[i]) {
        ComponentFailure.require(Float.isFinite(value), "returned a non-finite embedding");
      }
    }
    return rows;
  }

  /** The embeddings of the same rows, side by side. */
  public static Embeddings concatenate(List<Embeddings> parts) {
    if (parts.size() == 1) {
      return parts.get(0);
    }
    int width = parts.stream().mapToInt(Embeddings::width).sum();
    float[][] rows = new float[parts.get(0).size()][width];
    int offset = 0;
    for (Embeddings part : parts) {
      for (int row = 0; row < rows.length; row++) {
        System.arraycopy(part.sharedRow(row), 0, rows[row], offset, part.width());
      }
      offset += part.width();
    }
    return Embeddings.wrap(rows, width);
  }
}
