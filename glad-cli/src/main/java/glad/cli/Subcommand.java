package glad.cli;

import glad.eval.Glad;
import glad.eval.Progress;
import glad.eval.RunOptions;
import java.io.File;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** What every command shares: its streams and its plugins. Picocli fills the fields. */
@SuppressWarnings("NullAway.Init")
abstract class Subcommand implements Callable<Integer> {
  @Spec CommandSpec spec;

  @Option(
      names = "--plugins",
      paramLabel = "DIR",
      description = "Load the plugin jars in this folder too; so does GLAD_PLUGINS.")
  List<Path> plugins = new ArrayList<>();

  PrintWriter out() {
    return spec.commandLine().getOut();
  }

  Progress progress() {
    return new ConsoleProgress(spec.commandLine().getErr(), Boolean.getBoolean("glad.terminal"));
  }

  ResultsPrinter printer() {
    return new ResultsPrinter(out(), progress());
  }

  /** With the plugins of the distribution, the environment and the command line. */
  Glad glad() {
    List<Path> paths = new ArrayList<>();
    String home = System.getProperty("glad.home");
    if (home != null && Files.isDirectory(Path.of(home, "plugins"))) {
      paths.add(Path.of(home, "plugins"));
    }
    Pattern.compile(File.pathSeparator)
        .splitAsStream(System.getenv().getOrDefault("GLAD_PLUGINS", ""))
        .filter(path -> !path.isBlank())
        .forEach(path -> paths.add(Path.of(path)));
    paths.addAll(plugins);
    return Glad.withPlugins(paths);
  }

  RunOptions options(@Nullable Integer threads) {
    String command =
        spec.root().commandLine().getParseResult().originalArgs().stream()
            .map(TerminalText::shellQuoted)
            .collect(Collectors.joining(" ", "glad ", ""));
    RunOptions options = RunOptions.defaults().withProgress(progress()).withCommand(command);
    return threads == null ? options : options.withThreads(threads);
  }
}
