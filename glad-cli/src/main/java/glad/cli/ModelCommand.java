package glad.cli;

import glad.api.series.Bars;
import glad.eval.model.Model;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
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
      description = "Price files or folders; for a model of series, its tables.")
  List<Path> paths = new ArrayList<>();

  @Mixin ModelInput input = new ModelInput();

  /**
   * Prints the table, and gives the exit code. The model accepts every stretch, and some hold a
   * window.
   */
  abstract int print(Model model, List<Bars> stretches);

  /** Whether only each symbol's last bar is asked about. */
  boolean onlyLatest() {
    return false;
  }

  /** Whether it needs the columns that the model's target reads. */
  boolean needsOutcomes(Model model) {
    return false;
  }

  @Override
  public Integer call() {
    ModelInput.Loaded loaded = input.load(this, file, paths, this::needsOutcomes, onlyLatest());
    return print(loaded.model(), loaded.stretches());
  }
}
