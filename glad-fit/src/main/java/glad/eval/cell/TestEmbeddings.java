package glad.eval.cell;

import glad.api.encode.Embeddings;
import glad.api.execute.Heap;
import glad.api.series.Window;
import glad.eval.fit.Branches;
import glad.eval.fit.Calls;
import glad.eval.fit.CheckedEncoder;
import glad.eval.fit.CheckedHead;
import glad.eval.fit.Memo;
import glad.eval.fit.Predictions;
import glad.eval.fit.WindowBatch;
import glad.runtime.Catalog;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;

/**
 * A fold's test batches under the encoders that several tasks or seeds share, and what their heads
 * predict. The baseline is one: every increment needs it. What does not fit a small share of the
 * heap is embedded again.
 */
final class TestEmbeddings {
  private final Set<JsonNode> shared;
  private final AtomicLong room;
  private final Memo kept = Memo.whileThereIsRoom();

  private record Place(JsonNode encoder, int batch) {}

  private record Answer(CheckedHead head, int batch) {}

  /** Keeps about so many bytes. Each encoder must have one fit for all who ask. */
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
        Heap.ONE_CACHE.bytes());
  }

  /** Embeds the windows of the test batch with this index. */
  WindowBatch.Embedder ofBatch(int batch) {
    return new WindowBatch.Embedder() {
      @Override
      public Embeddings embed(CheckedEncoder encoder, List<Window> windows, Calls calls) {
        Place place = new Place(encoder.config(), batch);
        if (!shared.contains(encoder.config()) || (room.get() <= 0 && !kept.knows(place))) {
          return encoder.embed(windows, calls);
        }
        return kept.get(
            place,
            Embeddings.class,
            () -> {
              Embeddings made = encoder.embed(windows, calls);
              room.addAndGet(-(long) made.size() * made.width() * Float.BYTES);
              return made;
            });
      }

      @Override
      public Predictions predictions(Branches.Branch branch, Supplier<Predictions> predict) {
        return branch.encoders().stream().allMatch(each -> shared.contains(each.config()))
            ? kept.get(new Answer(branch.head(), batch), Predictions.class, predict)
            : predict.get();
      }
    };
  }
}
