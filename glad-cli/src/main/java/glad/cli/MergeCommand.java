package glad.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "merge", description = "Join a study's shards into one run folder.")
@SuppressWarnings("NullAway.Init")
final class MergeCommand extends Subcommand {
  @Parameters(arity = "1..*", paramLabel = "DIR", description = "Every shard's folder.")
  List<Path> shards = new ArrayList<>();

  @Option(names = "--out", required = true, paramLabel = "DIR", description = "The run folder.")
  Path folder;

  @Override
  public Integer call() {
    return printer().print(glad().merge(shards, folder, options(null)), folder);
  }
}
