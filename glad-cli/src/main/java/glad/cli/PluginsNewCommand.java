package glad.cli;

import glad.api.Kind;
import glad.runtime.scaffold.Scaffold;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "new", description = "Write a Maven project with a working provider and its test.")
@SuppressWarnings("NullAway.Init")
final class PluginsNewCommand extends Subcommand {
  @Parameters(paramLabel = "DIR", description = "A new folder, which names the provider.")
  Path folder;

  @Option(
      names = "--kind",
      required = true,
      paramLabel = "K",
      description = "encoder, augmentation, loss or head.")
  Kind kind;

  @Override
  public Integer call() {
    Scaffold.Project project = Scaffold.write(folder, kind);
    out().println("Wrote the " + kind.label() + " \"" + project.name() + "\" to " + folder);
    out()
        .println(
            "Build it there with mvn package, then: glad plugins check "
                + TerminalText.shellQuoted(project.jar().toString()));
    return Main.DONE;
  }
}
