package glad.cli;

import glad.eval.AuditReport;
import glad.eval.AuditReport.Check;
import glad.eval.Glad;
import glad.eval.Study;
import glad.eval.result.Groups;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "audit", description = "Rewrite the future, and show that the past did not move.")
final class AuditCommand extends StudyCommand {
  @Mixin RunFlags flags = new RunFlags();

  @Override
  public Integer call() {
    Study study = study();
    Glad glad = glad();
    Path folder = flags.folder(() -> glad.check(study));
    AuditReport report = glad.audit(study, folder, options(flags.threads));
    List<List<String>> rows = new ArrayList<>(List.of(List.of("check", "passed", "failed")));
    Groups.of(report.checks(), Check::check)
        .forEach(
            (name, checks) -> {
              long passed = checks.stream().filter(Check::passed).count();
              rows.add(List.of(name, "" + passed, "" + (checks.size() - passed)));
            });
    TerminalText.table(rows).forEach(out()::println);
    report.warnings().forEach(warning -> progress().note("warning: " + warning));
    Map<List<String>, Check> firstFailures = new LinkedHashMap<>();
    report.checks().stream()
        .filter(check -> !check.passed())
        .forEach(
            check -> firstFailures.putIfAbsent(List.of(check.component(), check.check()), check));
    for (Check check : firstFailures.values()) {
      out()
          .println(
              TerminalText.printable(
                  "FAIL %s (%s%s%s): %s"
                      .formatted(
                          check.component(),
                          check.arm().isEmpty() ? "" : "arm " + check.arm() + ", ",
                          check.check(),
                          check.cut().isEmpty() ? "" : " after " + check.cut(),
                          check.detail())));
    }
    List<String> unchecked = report.unchecked();
    if (!unchecked.isEmpty()) {
      out()
          .println(
              TerminalText.printable(
                  "UNCHECKED %s%s: an audit cannot recompute what was made elsewhere. Check the program that made it with glad lookahead."
                      .formatted(
                          String.join(", ", unchecked.subList(0, Math.min(5, unchecked.size()))),
                          unchecked.size() > 5 ? " and " + (unchecked.size() - 5) + " more" : "")));
    }
    String outcome =
        !report.passed()
            ? "The audit failed"
            : unchecked.isEmpty()
                ? "The audit passed"
                : "GLAD's own steps show no look-ahead, and the outside inputs are unchecked";
    out().println(outcome + ": " + folder.resolve("audit.csv"));
    return report.passed() ? Main.DONE : Main.FAILED;
  }
}
