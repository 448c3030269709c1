package glad.cli;

import glad.api.InputException;
import glad.api.read.Prices;
import glad.api.series.Bars;
import glad.eval.Glad;
import glad.eval.model.Model;
import glad.eval.result.StudyKind;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** A command that applies a model to prices, and prints CSV. */
@SuppressWarnings("NullAway.Init")
abstract class ModelCommand extends Subcommand {
  private static final int MOST_NAMED = 5;

  @Parameters(index = "0", paramLabel = "MODEL", description = "A file from glad fit.")
  Path file;

  @Parameters(
      index = "1..*",
      arity = "1..*",
      paramLabel = "PRICES",
      description = "Price files or folders; for a model of series, its tables.")
  List<Path> paths = new ArrayList<>();

  @Mixin ReadFlags reading = new ReadFlags();

  /** Prints the table. The model accepts every stretch, and each holds a window. */
  abstract void print(Model model, List<Bars> stretches);

  /** Whether only each symbol's last bar is asked about. */
  boolean onlyLatest() {
    return false;
  }

  /** The text columns to read beside the prices. */
  List<String> labelColumns(Model model) {
    return List.of();
  }

  @Override
  public Integer call() {
    Glad glad = glad();
    Model model = glad.load(file);
    Prices prices =
        model.kind() == StudyKind.SERIES
            ? glad.series(reading.study(paths), model.info().channels())
            : glad.prices(
                reading
                    .study(paths)
                    .withData("channels", model.info().channels())
                    .withData("screen", model.screened()),
                labelColumns(model));
    prices.notes().forEach(progress()::note);
    List<Bars> usable = usable(model, prices.stretches());
    model.requireSymbols((int) usable.stream().map(Bars::symbol).distinct().count());
    print(model, usable);
    return Main.DONE;
  }

  /** The stretches that the model can decide on. The others are named; none at all is an error. */
  private List<Bars> usable(Model model, List<Bars> stretches) {
    Map<String, Bars> last = new LinkedHashMap<>();
    stretches.forEach(bars -> last.put(bars.symbol(), bars));
    Map<String, List<Bars>> usable = new LinkedHashMap<>();
    List<String> skipped = new ArrayList<>();
    for (Bars bars : stretches) {
      String obstacle = obstacle(model, bars);
      if (obstacle.isEmpty()) {
        usable.computeIfAbsent(bars.symbol(), symbol -> new ArrayList<>()).add(bars);
      } else if (!onlyLatest()) {
        skipped.add(obstacle);
      } else if (bars.equals(last.get(bars.symbol()))) {
        // An earlier stretch must not pass for the latest.
        usable.remove(bars.symbol());
        skipped.add(obstacle);
      }
    }
    if (usable.isEmpty()) {
      throw new InputException(skipped.get(0));
    }
    skipped.stream().limit(MOST_NAMED).forEach(obstacle -> progress().note("Skipped: " + obstacle));
    if (skipped.size() > MOST_NAMED) {
      progress().note("Skipped " + (skipped.size() - MOST_NAMED) + " more stretches of bars.");
    }
    return usable.values().stream().flatMap(List::stream).toList();
  }

  private static String obstacle(Model model, Bars bars) {
    int needed = model.info().lookBack();
    if (bars.size() < needed) {
      return "%s has %s bars in a row from %s, and this model needs %s for a decision"
          .formatted(bars.symbol(), bars.size(), bars.scale().format(bars.time()[0]), needed);
    }
    try {
      model.check(bars);
      return "";
    } catch (InputException refusal) {
      return String.valueOf(refusal.getMessage());
    }
  }
}
