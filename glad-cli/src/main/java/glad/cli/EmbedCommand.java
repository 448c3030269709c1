package glad.cli;

import glad.api.series.Bars;
import glad.eval.model.Model;
import glad.eval.result.Csv;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;

@Command(name = "embed", description = "Print a model's embedding of every window.")
final class EmbedCommand extends ModelCommand {
  private @Nullable Csv csv;

  @Override
  void print(Model model, List<Bars> stretches) {
    model.embed(stretches, this::write);
  }

  private void write(Model.Embedding embedding) {
    if (csv == null) {
      List<String> header = new ArrayList<>(List.of("symbol", "time"));
      header.addAll(embedding.columns());
      csv = new Csv(out(), header);
    }
    List<Object> row = new ArrayList<>(List.of(embedding.symbol(), embedding.time()));
    for (float value : embedding.values()) {
      row.add(value);
    }
    csv.row(row.toArray());
  }
}
