package glad.cli;

import glad.api.InputException;
import glad.api.series.Bars;
import glad.api.series.TimeScale;
import glad.eval.model.Model;
import glad.eval.model.NeighbourQuery;
import glad.eval.result.Csv;
import java.time.LocalDateTime;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "neighbors",
    description = "Print the past windows nearest to a date's, and what followed them.")
final class NeighborsCommand extends ModelCommand {
  @Option(
      names = {"--date", "--at"},
      paramLabel = "DATE",
      converter = TimeConverter.class,
      description = "The window's last bar; default each symbol's latest.")
  @Nullable LocalDateTime date;

  @Option(
      names = {"--count", "-k"},
      paramLabel = "K",
      description = "How many; default 5.")
  int count = 5;

  @Option(
      names = "--later",
      description = "Also windows whose outcome was not yet known at that date.")
  boolean later;

  @Option(names = "--symbol", paramLabel = "S", description = "The one to ask about; default all.")
  @Nullable String symbol;

  @Override
  boolean onlyLatest() {
    return date == null;
  }

  @Override
  boolean needsOutcomes(Model model) {
    return !model.holdsPrices();
  }

  @Override
  int print(Model model, List<Bars> stretches) {
    if (count < 1 || count > 1000) {
      throw new InputException("--count: expected 1 to 1000, found " + count);
    }
    List<Model.Neighbourhood> found =
        model.neighbours(stretches, new NeighbourQuery(date, count, later, symbol));
    if (date != null && found.isEmpty()) {
      throw new InputException(
          "--date: the prices have no bar at %s with the %s bars up to it that this model needs"
              .formatted(
                  stretches.get(0).scale().format(TimeScale.toTime(date)),
                  model.info().lookBack()));
    }
    Csv csv =
        new Csv(
            out(),
            "symbol,time,rank,neighbor_symbol,neighbor_time,distance,outcome,forward_return");
    for (Model.Neighbourhood around : found) {
      int rank = 0;
      for (Model.Neighbour near : around.nearest()) {
        csv.row(
            around.symbol(),
            around.time(),
            ++rank,
            near.symbol(),
            near.time(),
            near.distance(),
            near.outcome(),
            near.forwardReturn());
      }
    }
    if (found.stream().anyMatch(around -> around.nearest().size() < count)) {
      progress()
          .note(
              "Too few separate windows had a known outcome by then. Give more history, or --later.");
    }
    return Main.DONE;
  }
}
