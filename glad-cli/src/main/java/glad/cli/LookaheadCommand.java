package glad.cli;

import glad.api.InputException;
import glad.eval.result.LookaheadReport;
import glad.eval.result.LookaheadReport.Column;
import glad.eval.result.LookaheadReport.Finding;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "lookahead",
    description =
        "Run your own pipeline on shorter histories, and show that its past did not move.",
    customSynopsis = "glad lookahead [OPTIONS] PRICES -- COMMAND...")
@SuppressWarnings("NullAway.Init")
final class LookaheadCommand extends Subcommand {
  private static final int MOST_NAMED = 20;

  @Parameters(index = "0", paramLabel = "PRICES", description = "A price file or folder.")
  Path prices;

  @Parameters(
      index = "1..*",
      arity = "1..*",
      paramLabel = "COMMAND",
      description =
          "A program and its arguments. {prices} becomes a folder with one SYMBOL.csv each, and {out} the CSV file that it must write.")
  List<String> command;

  @Option(
      names = "--timeout",
      paramLabel = "SECONDS",
      description = "The longest that one run may take; default 600.")
  double seconds = 600;

  @Mixin ReadFlags reading = new ReadFlags();

  @Override
  public Integer call() {
    if (!(seconds > 0)) {
      throw new InputException("--timeout must be above 0");
    }
    LookaheadReport report =
        glad()
            .lookahead(
                reading.study(List.of(prices)), new OutsideProgram(command, seconds), progress());
    report.notes().forEach(progress()::note);
    for (Finding finding : List.of(Finding.LOOK_AHEAD, Finding.NOT_REPEATABLE, Finding.UNCHECKED)) {
      List<Column> columns =
          report.columns().stream().filter(it -> it.finding() == finding).toList();
      String label =
          finding == Finding.LOOK_AHEAD ? "LOOK-AHEAD" : finding.name().replace('_', ' ');
      for (Column column : columns.subList(0, Math.min(MOST_NAMED, columns.size()))) {
        out()
            .println(
                TerminalText.printable(
                    "%s \"%s\": %s.".formatted(label, column.name(), column.detail())));
      }
      if (columns.size() > MOST_NAMED) {
        out().println("And " + (columns.size() - MOST_NAMED) + " more such columns.");
      }
    }
    long causal = report.columns().stream().filter(it -> it.finding() == Finding.CAUSAL).count();
    out()
        .println(
            String.format(
                Locale.ROOT,
                "%s%d of %d columns stayed the same on %d shorter histories.",
                causal > 0 && causal == report.columns().size() ? "No look-ahead found: " : "",
                causal,
                report.columns().size(),
                report.cuts().size()));
    if (report.found(Finding.LOOK_AHEAD)) {
      return Main.FAILED;
    }
    return report.found(Finding.NOT_REPEATABLE) || causal == 0 ? Main.BAD_INPUT : Main.DONE;
  }
}
