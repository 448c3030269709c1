package glad.report.ci;

import static java.util.stream.Collectors.joining;

import glad.eval.result.RunResults;
import glad.eval.result.Verdict;
import glad.report.content.Findings;
import glad.report.content.Table;
import glad.report.content.Tables;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** {@code summary.md}: the run, short enough for a comment on a pull request. */
public final class MarkdownSummary {
  private static final int MAX_ROWS = 80;
  private static final int MAX_WARNINGS = 20;

  private final List<String> blocks = new ArrayList<>();

  private MarkdownSummary() {}

  public static String of(RunResults results) {
    MarkdownSummary summary = new MarkdownSummary();
    Tables tables = new Tables(results);
    summary.addAnswers(results);
    summary.addWarnings(results.warnings());
    summary.addTable("Gates", tables.gates());
    summary.addTable("Failed cells", tables.failures());
    summary.addTable("Matrix", tables.matrix(Tables.overall(results)));
    summary.addTable("Accuracy by set", tables.accuracyBySet());
    summary.addTable("Verdicts", Tables.verdicts(mostTellingFirst(results.verdicts())));
    return String.join("\n\n", summary.blocks) + "\n";
  }

  private void addAnswers(RunResults results) {
    blocks.add("# " + Markdown.text(results.overview().name()));
    blocks.add(Markdown.text(results.overview().question()));
    blocks.add(Markdown.text(String.join(" · ", Findings.scale(results.overview()))));
    if (!results.passed()) {
      blocks.add("**This run did not pass: " + Findings.trouble(results) + ".**");
    }
    for (Findings.Headline headline : Findings.headlines(results)) {
      blocks.add(Markdown.text(headline.against()) + ": **" + headline.text() + ".**");
    }
    if (!results.answers().isEmpty()) {
      blocks.add(
          results.answers().stream()
              .map(a -> "- **" + Markdown.text(a.arm()) + "**: " + Markdown.text(a.sentence()))
              .collect(joining("\n")));
    }
  }

  private void addWarnings(List<String> warnings) {
    if (!warnings.isEmpty()) {
      blocks.add("## Warnings");
      blocks.add(Markdown.list(warnings.stream().limit(MAX_WARNINGS).toList()));
      addRemainder(warnings.size() - MAX_WARNINGS);
    }
  }

  private void addTable(String title, Table table) {
    if (!table.rows().isEmpty()) {
      blocks.add("## " + title);
      blocks.add(
          Markdown.table(
              new Table(table.columns(), table.rows().stream().limit(MAX_ROWS).toList())));
      addRemainder(table.rows().size() - MAX_ROWS);
    }
  }

  private void addRemainder(int leftOut) {
    if (leftOut > 0) {
      blocks.add("`report.html` has " + leftOut + " more.");
    }
  }

  /** Where the table must be cut, it keeps the overall verdicts, then benefits and harms. */
  private static List<Verdict> mostTellingFirst(List<Verdict> verdicts) {
    return verdicts.size() <= MAX_ROWS
        ? verdicts
        : verdicts.stream()
            .sorted(
                Comparator.comparing((Verdict verdict) -> !verdict.symbol().isEmpty())
                    .thenComparing(Verdict::finding))
            .toList();
  }
}
