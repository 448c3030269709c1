package glad.cli;

import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "rows",
    description = "Print each fold's purged rows, for a model trained elsewhere.")
final class RowsCommand extends StudyCommand {
  @Option(
      names = "--final",
      description = "The rows of run --final, without the sealed period's outcomes.")
  boolean opening;

  @Override
  public Integer call() {
    if (opening) {
      glad().finalRows(study(), out(), progress());
    } else {
      glad().rows(study(), out(), progress());
    }
    return Main.DONE;
  }
}
