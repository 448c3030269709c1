package glad.cli;

import glad.eval.Glad;
import glad.eval.Spec;
import glad.eval.Study;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "compare",
    description = "Run the default study on price files, and write it out for editing.")
final class CompareCommand extends Subcommand {
  @Parameters(arity = "1..*", paramLabel = "PRICES", description = "Price files or folders.")
  List<Path> prices = new ArrayList<>();

  @Option(
      names = "--target",
      paramLabel = "T",
      description =
          "volatility (default), realised-volatility, direction, triple-barrier, rank or close.")
  String target = "volatility";

  @Option(
      names = "--horizon",
      paramLabel = "H",
      description = "In bars; default 5, or 1 for close.")
  @Nullable Integer horizon;

  @Option(names = "--dry-run", description = "Print the folds, cells and budget; train nothing.")
  boolean dryRun;

  @Mixin RunFlags flags = new RunFlags();
  @Mixin ReadFlags reading = new ReadFlags();

  @Override
  public Integer call() {
    String file = String.valueOf(prices.get(0).toAbsolutePath().normalize().getFileName());
    String name = file.replaceFirst("\\.[A-Za-z]+$", "") + "-" + target;
    Spec question = horizon == null ? Spec.of(target) : Spec.of(target).with("horizon", horizon);
    Study study = reading.study(prices).with("name", name).with("target", question);
    Glad glad = glad();
    if (dryRun) {
      return printer().outline(glad.outline(study));
    }
    Path folder = flags.folder(() -> name);
    int code = printer().print(glad.compare(study, folder, options(flags.threads)), folder);
    out().println("Study to edit: " + folder.resolve("study.json"));
    return code;
  }
}
