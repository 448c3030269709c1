package glad.cli;

import picocli.CommandLine.Command;

@Command(name = "schema", description = "Print the JSON Schema of study files, for editors.")
final class SchemaCommand extends Subcommand {
  @Override
  public Integer call() {
    out().println(glad().schema().stripTrailing());
    return Main.DONE;
  }
}
