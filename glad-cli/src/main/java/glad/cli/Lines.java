package glad.cli;

import glad.eval.result.Csv;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.BiConsumer;

/** Makes lines of CSV on any thread, since writing the digits can take longer than finding them. */
final class Lines {
  private final Queue<Csv> spare = new ConcurrentLinkedQueue<>();

  <T> String of(List<T> items, BiConsumer<Csv, T> writer) {
    Csv csv = Objects.requireNonNullElseGet(spare.poll(), Csv::new);
    items.forEach(item -> writer.accept(csv, item));
    String text = new String(csv.cut(0), StandardCharsets.UTF_8);
    spare.add(csv);
    return text;
  }
}
