package glad.cli;

import glad.runtime.check.Contracts;
import glad.runtime.check.Result;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "check", description = "Hold a plugin's providers to their contracts.")
@SuppressWarnings("NullAway.Init")
final class PluginsCheckCommand extends Subcommand {
  @Parameters(paramLabel = "JAR", description = "A jar, or a folder of one with its libraries.")
  Path plugin;

  @Override
  public Integer call() {
    List<Result> results = Contracts.checkPlugin(plugin);
    results.forEach(result -> out().println(TerminalText.printable(result.toString())));
    long failed = results.stream().filter(Result::failed).count();
    out().println(failed + " of " + results.size() + " checks failed.");
    return failed == 0 ? Main.DONE : Main.FAILED;
  }
}
