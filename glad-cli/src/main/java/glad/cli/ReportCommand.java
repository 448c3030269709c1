package glad.cli;

import glad.eval.Glad;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "report", description = "Rebuild a run folder's report, summary and JUnit file.")
@SuppressWarnings("NullAway.Init")
final class ReportCommand extends Subcommand {
  @Parameters(paramLabel = "DIR", description = "A finished run folder.")
  Path folder;

  @Override
  public Integer call() {
    Glad.report(folder);
    out().println("Report: " + folder.resolve("report.html"));
    return Main.DONE;
  }
}
