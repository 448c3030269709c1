package glad.cli;

import glad.api.InputException;
import glad.eval.Glad;
import glad.eval.ShardResult;
import glad.eval.Study;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "run", description = "Run or resume a study.")
final class RunCommand extends StudyCommand {
  @Mixin RunFlags flags = new RunFlags();

  @Option(names = "--dry-run", description = "Print the folds, cells and budget; train nothing.")
  boolean dryRun;

  @Option(
      names = "--shard",
      paramLabel = "I/N",
      description = "Compute part I of N, for glad merge.")
  @Nullable String shard;

  @Option(
      names = "--final",
      description = "Score the period that split.reserve seals, and record the opening.")
  boolean opening;

  @Override
  public Integer call() {
    Study study = study();
    Glad glad = glad();
    if (opening && (dryRun || shard != null)) {
      throw new InputException(
          "--final opens the reserve in one recorded run, so it takes neither --dry-run nor --shard");
    }
    if (dryRun) {
      return printer().outline(glad.outline(study));
    }
    Path folder = flags.folder(() -> glad.check(study));
    if (opening) {
      return printer().print(glad.runFinal(study, folder, options(flags.threads)), folder);
    }
    if (shard == null) {
      return printer().print(glad.run(study, folder, options(flags.threads)), folder);
    }
    Matcher parts = Pattern.compile("(\\d{1,6})/(\\d{1,6})").matcher(shard);
    if (!parts.matches()) {
      throw new InputException("--shard: expected I/N, such as 1/4, found " + shard);
    }
    ShardResult result =
        glad.runShard(
            study,
            folder,
            Integer.parseInt(parts.group(1)),
            Integer.parseInt(parts.group(2)),
            options(flags.threads));
    printer().failures(result.failures());
    out()
        .printf(
            "Shard %s has its %s cells in %s. Join all shards with glad merge.%n",
            shard, result.cells(), folder);
    return result.failures().isEmpty() ? Main.DONE : Main.FAILED;
  }
}
