package glad.cli;

import glad.eval.Progress;
import glad.eval.result.Briefing;
import glad.eval.result.Metric;
import glad.eval.result.RunResults;
import glad.eval.result.Summary;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** The end of a run on the terminal: the data, the answer, a line per arm, and what failed. */
record ResultsPrinter(PrintWriter out, Progress warnings) {

  /** Prints the results, and returns the exit code. */
  int print(RunResults results, Path folder) {
    Briefing briefing = results.briefing();
    briefing.opening().forEach(this::line);
    if (!briefing.lines().isEmpty()) {
      out.println();
      line(briefing.question());
      line(results.headline());
      out.println();
      List<List<String>> rows =
          new ArrayList<>(List.of(List.of("arm", "gain", "interval", "verdict", "")));
      briefing
          .lines()
          .forEach(
              it ->
                  rows.add(List.of(it.arm(), it.gain(), it.interval(), it.verdict(), it.remark())));
      TerminalText.table(rows).forEach(out::println);
      out.println();
      briefing.legend().forEach(this::line);
    }
    // Where arms add to a baseline, their scores alone answer another question, and are in the
    // report.
    if (results.increments().isEmpty()) {
      out.println();
      table(results);
    }
    if (!results.gates().isEmpty() || !results.failures().isEmpty()) {
      out.println();
    }
    results
        .gates()
        .forEach(
            gate ->
                line(
                    (gate.passed() ? "PASS " : "FAIL ") + gate.gate() + " (" + gate.found() + ")"));
    failures(results.failures());
    out.println();
    line("Report: " + folder.resolve("report.html"));
    out.flush();
    results.warnings().forEach(warning -> warnings.note("warning: " + warning));
    return results.passed() ? Main.DONE : Main.FAILED;
  }

  /** Prints what a dry run found, and returns the exit code. */
  int outline(List<String> lines) {
    lines.forEach(this::line);
    return Main.DONE;
  }

  /** One line per arm, head and reason. */
  void failures(List<RunResults.Failure> failures) {
    failures.stream()
        .collect(
            Collectors.groupingBy(
                f -> f.arm() + (f.head().isEmpty() ? "" : " with " + f.head()) + ": " + f.message(),
                LinkedHashMap::new,
                Collectors.counting()))
        .entrySet()
        .stream()
        .limit(20)
        .forEach(entry -> line("FAILED " + entry.getValue() + " cell(s) of " + entry.getKey()));
  }

  private void table(RunResults results) {
    List<String> metrics =
        results.overview().metrics().stream().filter(Metric::brief).map(Metric::name).toList();
    String pattern = results.overview().seeds().size() > 1 ? "%.4f +- %.4f" : "%.4f";
    boolean heads = !results.overview().heads().isEmpty();
    List<String> header = new ArrayList<>(heads ? List.of("arm", "head") : List.of("arm"));
    header.addAll(metrics);
    header.add("cpu s");
    List<List<String>> rows = new ArrayList<>(List.of(header));
    for (Summary summary : results.matrix().stream().filter(s -> s.symbol().isEmpty()).toList()) {
      List<String> row =
          new ArrayList<>(heads ? List.of(summary.arm(), summary.head()) : List.of(summary.arm()));
      for (String metric : metrics) {
        row.add(
            summary
                .score(metric)
                .map(score -> String.format(Locale.ROOT, pattern, score.mean(), score.spread()))
                .orElse(summary.scores().isEmpty() ? "failed" : "undefined"));
      }
      row.add(String.format(Locale.ROOT, "%.1f", summary.cpuSeconds()));
      rows.add(row);
    }
    TerminalText.table(rows).forEach(out::println);
  }

  private void line(String text) {
    out.println(TerminalText.printable(text));
  }
}
