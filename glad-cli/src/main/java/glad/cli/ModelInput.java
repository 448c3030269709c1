package glad.cli;

import glad.api.InputException;
import glad.api.read.Prices;
import glad.api.series.Bars;
import glad.eval.Glad;
import glad.eval.Progress;
import glad.eval.RunOptions;
import glad.eval.model.Model;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The flags that say what a model is given, and the reading of it. */
final class ModelInput {
  private static final int MOST_NAMED = 5;

  @Mixin ReadFlags reading = new ReadFlags();

  @Option(
      names = "--join",
      paramLabel = "FILE",
      description = "A table whose columns the model reads; once for each.")
  List<Path> tables = new ArrayList<>();

  @Option(names = "--threads", paramLabel = "N", description = "Default: one per core.")
  @Nullable Integer threads;

  /** A model that accepts every one of the stretches, each of which holds a window. */
  record Loaded(Model model, List<Bars> stretches) {}

  Loaded load(
      Subcommand command,
      Path file,
      List<Path> paths,
      Predicate<Model> needsOutcomes,
      boolean onlyLatest) {
    Glad glad = command.glad();
    RunOptions options = command.options(threads);
    Progress progress = options.progress();
    Model model = glad.load(file).withThreads(options.threads());
    String keys = model.reading();
    if (!keys.equals("{}")) {
      progress.note(
          "Reading as the model's study did, unless a flag says otherwise: "
              + (keys.length() > 200 ? keys.substring(0, 200) + "..." : keys));
    }
    Prices prices = glad.prices(model, reading.study(paths), needsOutcomes.test(model), options);
    prices.notes().forEach(progress::note);
    List<Bars> usable = usable(model, prices.stretches(), onlyLatest, progress);
    model.requireSymbols((int) usable.stream().map(Bars::symbol).distinct().count());
    return new Loaded(model.joined(tables, prices), usable);
  }

  /** The stretches that the model can decide on. The others are named; none at all is an error. */
  private static List<Bars> usable(
      Model model, List<Bars> stretches, boolean onlyLatest, Progress progress) {
    Map<String, Bars> last = new LinkedHashMap<>();
    stretches.forEach(bars -> last.put(bars.symbol(), bars));
    Map<String, List<Bars>> usable = new LinkedHashMap<>();
    List<String> skipped = new ArrayList<>();
    for (Bars bars : stretches) {
      String obstacle = obstacle(model, bars);
      if (obstacle.isEmpty()) {
        usable.computeIfAbsent(bars.symbol(), symbol -> new ArrayList<>()).add(bars);
      } else if (!onlyLatest) {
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
    skipped.stream().limit(MOST_NAMED).forEach(obstacle -> progress.note("Skipped: " + obstacle));
    if (skipped.size() > MOST_NAMED) {
      progress.note("Skipped " + (skipped.size() - MOST_NAMED) + " more stretches of bars.");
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
