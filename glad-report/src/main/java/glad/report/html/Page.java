package glad.report.html;

import glad.eval.result.RunResults;
import glad.eval.result.StudyKind;
import glad.eval.result.Summary;
import glad.report.content.Findings;
import glad.report.content.Numbers;
import glad.report.content.Table;
import glad.report.content.Tables;
import glad.report.content.Text;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the template writes: all that can be read without scripts. A table without rows is null.
 *
 * @param trouble why the run did not pass, or empty text
 * @param warnings those on the first screen; {@code moreWarnings} are folded away
 */
record Page(
    String name,
    String kind,
    String question,
    List<String> scale,
    String trouble,
    List<String> causes,
    List<String> warnings,
    List<String> moreWarnings,
    int moreWarningCount,
    List<Findings.Headline> headlines,
    List<Findings.Standing> standings,
    String symbolLabel,
    String averaging,
    List<Pane> matrices,
    @Nullable Table accuracyBySet,
    @Nullable Table verdicts,
    @Nullable Table gates,
    @Nullable Table failures,
    List<String> notes,
    List<RunResults.ArmInfo> arms,
    String command,
    List<Fact> provenance) {

  private static final int FIRST_WARNINGS = 3;

  /** One of several tables, of which the reader picks one. */
  record Pane(String label, Table table) {}

  record Fact(String label, String value) {}

  static Page of(RunResults results) {
    RunResults.Overview overview = results.overview();
    Tables tables = new Tables(results);
    List<String> warnings = results.warnings();
    int shown = Math.min(FIRST_WARNINGS, warnings.size());
    String symbolLabel = overview.kind() == StudyKind.CASES ? "Set" : "Symbol";
    String averaging = Tables.averaging(results);
    String overall = averaging.isEmpty() ? "All together" : "Mean of all";
    return new Page(
        overview.name(),
        kind(overview.kind()),
        overview.question(),
        Findings.scale(overview),
        Findings.trouble(results),
        Findings.causes(results),
        warnings.subList(0, shown),
        warnings.subList(shown, warnings.size()),
        warnings.size() - shown,
        Findings.headlines(results),
        Findings.standings(results),
        symbolLabel,
        averaging,
        Tables.grouped(results.matrix(), Summary::symbol).entrySet().stream()
            .map(
                rows ->
                    new Pane(
                        rows.getKey().isEmpty() ? overall : rows.getKey(),
                        tables.matrix(rows.getValue())))
            .toList(),
        ifFilled(tables.accuracyBySet()),
        ifFilled(Tables.verdicts(results.verdicts())),
        ifFilled(tables.gates()),
        ifFilled(tables.failures()),
        results.notes(),
        overview.arms(),
        results.provenance().command(),
        provenance(results, symbolLabel));
  }

  private static @Nullable Table ifFilled(Table table) {
    return table.rows().isEmpty() ? null : table;
  }

  private static String kind(StudyKind kind) {
    return switch (kind) {
      case CLASSIFICATION -> "Classification study";
      case FORECAST -> "Forecast study";
      case CASES -> "Benchmark study";
      case NUMERIC -> "Regression study";
    };
  }

  private static List<Fact> provenance(RunResults results, String symbolLabel) {
    RunResults.Provenance run = results.provenance();
    RunResults.Overview overview = results.overview();
    return List.of(
        new Fact(symbolLabel + "s", String.join(", ", overview.symbols())),
        new Fact(
            "Seeds", String.join(", ", overview.seeds().stream().map(String::valueOf).toList())),
        new Fact("Data hash", run.dataHash()),
        new Fact("GLAD", run.version()),
        new Fact("Java", run.java()),
        new Fact("Kernels", run.kernels()),
        new Fact("Work", Text.count(run.cells(), "cell") + ", " + run.cellsReused() + " reused"),
        new Fact("Wall time", Numbers.duration(run.wallSeconds())));
  }
}
