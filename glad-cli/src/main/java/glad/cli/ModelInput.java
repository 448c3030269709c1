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
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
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

  /** A model that accepts every one of the stretches, of which some hold a window. */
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
    return new Loaded(model.joined(tables, prices), usable);
  }

  /**
   * The stretches that the model accepts. Those that it cannot decide on are named, and stay only
   * if they are short: they may count in the market of the others.
   */
  private static List<Bars> usable(
      Model model, List<Bars> stretches, boolean onlyLatest, Progress progress) {
    Map<String, Bars> last = new HashMap<>();
    stretches.forEach(bars -> last.put(bars.symbol(), bars));
    List<Bars> usable = new ArrayList<>();
    Set<String> decided = new HashSet<>();
    List<String> skipped = new ArrayList<>();
    for (Bars bars : stretches) {
      String refusal = refusal(model, bars);
      String obstacle = bars.size() < model.info().lookBack() ? tooShort(model, bars) : refusal;
      boolean asked = !onlyLatest || bars.equals(last.get(bars.symbol()));
      if (refusal.isEmpty()) {
        usable.add(bars);
      } else if (onlyLatest && asked) {
        // An earlier stretch must not pass for the latest.
        usable.removeIf(earlier -> earlier.symbol().equals(bars.symbol()));
      }
      if (asked && obstacle.isEmpty()) {
        decided.add(bars.symbol());
      } else if (asked) {
        skipped.add(obstacle);
      }
    }
    if (decided.isEmpty()) {
      throw new InputException(skipped.get(0));
    }
    skipped.stream().limit(MOST_NAMED).forEach(obstacle -> progress.note("Skipped: " + obstacle));
    if (skipped.size() > MOST_NAMED) {
      progress.note("Skipped " + (skipped.size() - MOST_NAMED) + " more stretches of bars.");
    }
    model.requireSymbols(decided.size());
    return usable;
  }

  private static String tooShort(Model model, Bars bars) {
    return "%s has %s bars in a row from %s, and this model needs %s for a decision"
        .formatted(
            bars.symbol(),
            bars.size(),
            bars.scale().format(bars.time()[0]),
            model.info().lookBack());
  }

  private static String refusal(Model model, Bars bars) {
    try {
      model.check(bars);
      return "";
    } catch (InputException refusal) {
      return String.valueOf(refusal.getMessage());
    }
  }
}
