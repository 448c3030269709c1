package glad.report.html;

import glad.eval.result.Groups;
import glad.eval.result.RunResults;
import glad.eval.result.Summary;
import glad.report.content.Figures;
import glad.report.content.QualityTables;
import glad.report.content.RiskTable;
import glad.report.content.RunTables;
import glad.report.content.Text;
import glad.report.content.TextTable;
import glad.report.content.VerdictWords;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What the template writes: all that can be read without scripts. A table without rows is null.
 *
 * @param trouble why the run did not pass, or empty text
 * @param answer what the arms add; where there is none, {@code headlines} open the page
 * @param unlisted whether there are too many symbols for each to have a matrix
 * @param warnings those on the first screen; {@code moreWarnings} are folded away
 */
record Page(
    String name,
    String kind,
    String question,
    List<String> opening,
    List<String> scale,
    String trouble,
    List<String> causes,
    List<String> warnings,
    List<String> moreWarnings,
    int moreWarningCount,
    VerdictWords.@Nullable Headline answer,
    String remark,
    List<VerdictWords.Headline> headlines,
    List<VerdictWords.Standing> standings,
    String symbolLabel,
    String averaging,
    boolean unlisted,
    List<Pane> matrices,
    @Nullable TextTable accuracyBySet,
    @Nullable TextTable increments,
    @Nullable TextTable verdicts,
    @Nullable TextTable valueAtRisk,
    @Nullable TextTable gates,
    @Nullable TextTable failures,
    @Nullable TextTable quality,
    @Nullable TextTable qualityExamples,
    List<String> notes,
    List<RunResults.ArmInfo> arms,
    String command,
    List<Fact> provenance) {

  private static final int FIRST_WARNINGS = 3;
  private static final int FIRST_SYMBOLS = 60;

  /** One of several tables, of which the reader picks one. */
  record Pane(String label, TextTable table) {}

  record Fact(String label, String value) {}

  static Page of(RunResults results) {
    RunResults.Overview overview = results.overview();
    RunTables tables = new RunTables(results);
    QualityTables quality = new QualityTables(results.dataQuality());
    List<String> warnings = results.warnings();
    int shown = Math.min(FIRST_WARNINGS, warnings.size());
    String symbolLabel = Text.capitalised(Text.symbolNoun(overview));
    String averaging = RunTables.averaging(results);
    String overall = averaging.isEmpty() ? "All together" : "Mean of all";
    return new Page(
        overview.name(),
        kind(overview),
        VerdictWords.question(results),
        results.briefing().opening().stream()
            .filter(line -> !line.equals(VerdictWords.question(results)))
            .toList(),
        VerdictWords.scale(overview),
        VerdictWords.trouble(results),
        VerdictWords.causes(results),
        warnings.subList(0, shown),
        warnings.subList(shown, warnings.size()),
        warnings.size() - shown,
        VerdictWords.answer(results).orElse(null),
        VerdictWords.remark(results),
        VerdictWords.headlines(results),
        VerdictWords.standings(results),
        symbolLabel,
        averaging,
        overview.symbols().size() > 1
            && results.rankings().isEmpty()
            && results.matrix().stream().allMatch(row -> row.symbol().isEmpty()),
        Groups.of(results.matrix(), Summary::symbol).entrySet().stream()
            .map(
                rows ->
                    new Pane(
                        rows.getKey().isEmpty() ? overall : rows.getKey(),
                        tables.matrix(rows.getValue())))
            .toList(),
        ifFilled(tables.accuracyBySet()),
        ifFilled(tables.increments()),
        ifFilled(tables.verdicts(results.verdicts())),
        ifFilled(RiskTable.of(results)),
        ifFilled(tables.gates()),
        ifFilled(tables.failures()),
        ifFilled(quality.counts()),
        ifFilled(quality.examples()),
        results.notes(),
        overview.arms(),
        results.provenance().command(),
        provenance(results, symbolLabel));
  }

  private static @Nullable TextTable ifFilled(TextTable table) {
    return table.rows().isEmpty() ? null : table;
  }

  private static String kind(RunResults.Overview overview) {
    String name = Text.isDated(overview) ? overview.kind().name() : "benchmark";
    return Text.capitalised(name.toLowerCase(Locale.ROOT)) + " study";
  }

  private static List<Fact> provenance(RunResults results, String symbolLabel) {
    RunResults.Provenance run = results.provenance();
    RunResults.Overview overview = results.overview();
    String named = String.join(", ", overview.symbols().stream().limit(FIRST_SYMBOLS).toList());
    int others = overview.symbols().size() - FIRST_SYMBOLS;
    return List.of(
        new Fact(symbolLabel + "s", named + (others > 0 ? " and " + others + " more" : "")),
        new Fact(
            "Seeds", String.join(", ", overview.seeds().stream().map(String::valueOf).toList())),
        new Fact("Data hash", run.dataHash()),
        new Fact("GLAD", run.version()),
        new Fact("Java", run.java()),
        new Fact("Kernels", run.kernels()),
        new Fact("Work", Text.count(run.cells(), "cell") + ", " + run.cellsReused() + " reused"),
        new Fact("Wall time", Figures.duration(run.wallSeconds())));
  }
}
