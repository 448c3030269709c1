package glad.cli;

import glad.api.series.Bars;
import glad.eval.model.Model;
import glad.eval.result.Csv;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Command;

@Command(name = "embed", description = "Print a model's embedding of every window.")
final class EmbedCommand extends ModelCommand {
  private boolean started;

  private record Batch(List<String> columns, String lines) {}

  @Override
  int print(Model model, List<Bars> stretches) {
    Lines lines = new Lines();
    model.embed(
        stretches,
        batch -> new Batch(batch.get(0).columns(), lines.of(batch, EmbedCommand::write)),
        this::print);
    return Main.DONE;
  }

  private void print(Batch batch) {
    if (!started) {
      new Csv(out(), Stream.concat(Stream.of("symbol", "time"), batch.columns().stream()).toList());
      started = true;
    }
    out().write(batch.lines());
  }

  private static void write(Csv csv, Model.Embedding embedding) {
    csv.cell(embedding.symbol(), ',');
    csv.cell(embedding.time(), ',');
    float[] values = embedding.values();
    for (int i = 0; i < values.length; i++) {
      csv.number(values[i], i + 1 < values.length ? ',' : '\n');
    }
  }
}
