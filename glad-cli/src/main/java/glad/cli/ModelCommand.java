package glad.cli;

import glad.api.InputException;
import glad.api.read.Prices;
import glad.api.series.Bars;
import glad.eval.Glad;
import glad.eval.model.Model;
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
  @Parameters(index = "0", paramLabel = "MODEL", description = "A file from glad fit.")
  Path file;

  @Parameters(
      index = "1..*",
      arity = "1..*",
      paramLabel = "PRICES",
      description = "Price files or folders.")
  List<Path> paths = new ArrayList<>();

  @Mixin ReadFlags reading = new ReadFlags();

  abstract void print(Model model, List<Bars> stretches);

  @Override
  public Integer call() {
    Glad glad = glad();
    Model model = glad.load(file);
    Prices prices = glad.prices(reading.study(paths).withData("channels", model.info().channels()));
    prices.notes().forEach(progress()::note);
    print(model, prices.stretches());
    return Main.DONE;
  }

  /** The stretches that hold a window. The others are named; none at all is an error. */
  List<Bars> longEnough(Model model, List<Bars> stretches) {
    int needed = model.info().lookBack();
    List<String> shortfalls =
        stretches.stream()
            .filter(bars -> bars.size() < needed)
            .map(
                bars ->
                    "%s has %s bars in a row from %s, and this model needs %s for a decision"
                        .formatted(
                            bars.symbol(),
                            bars.size(),
                            bars.scale().format(bars.time()[0]),
                            needed))
            .toList();
    if (shortfalls.size() == stretches.size()) {
      throw new InputException(shortfalls.get(0));
    }
    shortfalls.forEach(shortfall -> progress().note("Skipped: " + shortfall));
    return stretches.stream().filter(bars -> bars.size() >= needed).toList();
  }

  /** Each symbol's latest stretch. */
  static List<Bars> latest(List<Bars> stretches) {
    Map<String, Bars> bySymbol = new LinkedHashMap<>();
    stretches.forEach(bars -> bySymbol.put(bars.symbol(), bars));
    return List.copyOf(bySymbol.values());
  }
}
