package glad.eval.run;

import glad.api.encode.Embeddings;
import glad.eval.fit.WindowBatch;
import glad.eval.store.Cell;
import glad.runtime.Catalog;
import java.lang.ref.SoftReference;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;

/**
 * A fold's test batches under the encoders that several tasks or seeds share. The baseline is one:
 * every increment needs it. What does not fit a small share of the heap is embedded again.
 */
final class TestEmbeddings {
  private final Set<JsonNode> shared;
  private final AtomicLong room;
  private final Map<Place, SoftReference<Embeddings>> kept = new ConcurrentHashMap<>();

  private record Place(JsonNode encoder, int batch) {}

  /** Keeps at most so many bytes. Each encoder must have one fit for all who ask. */
  TestEmbeddings(Set<JsonNode> shared, long bytes) {
    this.shared = shared;
    room = new AtomicLong(bytes);
  }

  /** For the tasks of one fold. */
  static TestEmbeddings of(List<List<Cell>> tasks, Catalog catalog) {
    Map<JsonNode, Cell> users = new HashMap<>();
    Map<JsonNode, Integer> passes = new HashMap<>();
    for (List<Cell> task : tasks) {
      task.forEach(cell -> cell.contender().parts().forEach(part -> users.put(part, cell)));
      for (List<Cell> ofSeed : task.stream().collect(Collectors.groupingBy(Cell::seed)).values()) {
        ofSeed.stream()
            .flatMap(cell -> cell.contender().parts().stream())
            .distinct()
            .forEach(part -> passes.merge(part, 1, Integer::sum));
      }
    }
    return new TestEmbeddings(
        users.entrySet().stream()
            .filter(use -> passes.getOrDefault(use.getKey(), 0) > 1)
            .filter(use -> use.getValue().contender().isDeterministic(use.getKey(), catalog))
            .map(Map.Entry::getKey)
            .collect(Collectors.toSet()),
        Runtime.getRuntime().maxMemory() / 16);
  }

  /** Embeds the windows of the test batch with this index. */
  WindowBatch.Embedder ofBatch(int batch) {
    return (encoder, windows) -> {
      if (!shared.contains(encoder.config())) {
        return encoder.embed(windows);
      }
      Place place = new Place(encoder.config(), batch);
      SoftReference<Embeddings> reference = kept.get(place);
      Embeddings known = reference == null ? null : reference.get();
      if (known != null) {
        return known;
      }
      Embeddings made = encoder.embed(windows);
      if (room.addAndGet(-(long) made.size() * made.width() * Float.BYTES) >= 0) {
        kept.put(place, new SoftReference<>(made));
      }
      return made;
    };
  }
}
