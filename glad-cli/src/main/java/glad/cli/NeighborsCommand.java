package glad.cli;

import glad.api.InputException;
import glad.api.series.Bars;
import glad.api.series.TimeScale;
import glad.eval.model.Model;
import glad.eval.result.Csv;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "neighbors",
    description = "Print the training windows nearest to a date's, and what followed them.")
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

  @Override
  void print(Model model, List<Bars> stretches) {
    if (count < 1 || count > 1000) {
      throw new InputException("--count: expected 1 to 1000, found " + count);
    }
    List<Object[]> rows = new ArrayList<>();
    for (Bars bars :
        longEnough(model, date == null ? latest(stretches) : holding(stretches, date))) {
      long time = date == null ? bars.time()[bars.size() - 1] : TimeScale.toTime(date);
      int rank = 0;
      for (Model.Neighbour near : model.neighbours(bars, TimeScale.toDateTime(time), count)) {
        rows.add(
            new Object[] {
              bars.symbol(),
              bars.scale().format(time),
              ++rank,
              near.symbol(),
              near.time(),
              near.distance(),
              near.outcome(),
              near.forwardReturn()
            });
      }
    }
    Csv csv =
        new Csv(
            out(),
            "symbol,time,rank,neighbor_symbol,neighbor_time,distance,outcome,forward_return");
    rows.forEach(csv::row);
  }

  private static List<Bars> holding(List<Bars> stretches, LocalDateTime date) {
    long time = TimeScale.toTime(date);
    List<Bars> holding =
        stretches.stream().filter(bars -> Arrays.binarySearch(bars.time(), time) >= 0).toList();
    if (holding.isEmpty()) {
      throw new InputException(
          "--date: the prices have no bar at " + stretches.get(0).scale().format(time));
    }
    return holding;
  }
}
