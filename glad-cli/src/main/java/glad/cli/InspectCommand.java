package glad.cli;

import glad.api.read.Inspection;
import glad.eval.result.Csv;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "inspect", description = "Show how a price file or a folder of them is read.")
@SuppressWarnings("NullAway.Init")
final class InspectCommand extends Subcommand {
  @Parameters(paramLabel = "PRICES", description = "A price file or folder.")
  Path file;

  @Option(
      names = "--csv",
      description = "Print its bars, oldest first, before adjustment or repair.")
  boolean csv;

  @Mixin ReadFlags reading = new ReadFlags();

  @Override
  public Integer call() {
    Inspection inspection = glad().inspect(reading.study(List.of(file)));
    if (csv) {
      Csv table = new Csv(out(), "symbol,time,open,high,low,close,volume");
      inspection.rows().forEach(row -> table.row(row.toArray()));
    } else {
      inspection.summary().forEach(line -> out().println(TerminalText.printable(line)));
    }
    return Main.DONE;
  }
}
