package glad.cli;

import glad.eval.Glad;
import glad.runtime.Catalog;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "plugins",
    description = "List the components, or show one's settings.",
    subcommands = {PluginsNewCommand.class, PluginsCheckCommand.class})
final class PluginsCommand extends Subcommand {
  @Parameters(arity = "0..1", paramLabel = "NAME", description = "A component or preset.")
  @Nullable String name;

  @Override
  public Integer call() {
    Glad glad = glad();
    if (name != null) {
      out().println(glad.help(name).stripTrailing());
      return Main.DONE;
    }
    List<List<String>> rows =
        new ArrayList<>(List.of(List.of("kind", "name", "origin", "description")));
    for (Catalog.Entry entry : glad.components()) {
      rows.add(List.of(entry.kind().label(), entry.name(), entry.origin(), entry.description()));
    }
    TerminalText.table(rows).forEach(out()::println);
    return Main.DONE;
  }
}
