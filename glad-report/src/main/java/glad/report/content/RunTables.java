package glad.report.content;

import glad.eval.result.GainUnit;
import glad.eval.result.Groups;
import glad.eval.result.RunResults;
import glad.eval.result.RunResults.Failure;
import glad.eval.result.Summary;
import glad.eval.result.Verdict;
import glad.report.content.TextTable.Cell;
import glad.report.content.TextTable.Column;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The tables of a run. */
public final class RunTables {
  private static final Cell FAILED = new Cell("failed", "", "number failed");

  private final RunResults results;
  private final Map<List<String>, List<Failure>> failuresByArmAndHead;

  public RunTables(RunResults results) {
    this.results = results;
    this.failuresByArmAndHead = Groups.of(results.failures(), f -> List.of(f.arm(), f.head()));
  }

  /** The rows of the matrix that cover all symbols together. */
  public static List<Summary> overall(RunResults results) {
    return results.matrix().stream().filter(row -> row.symbol().isEmpty()).toList();
  }

  /** Says so if those rows are means of the symbols' scores, and not scores of pooled rows. */
  public static String averaging(RunResults results) {
    RunResults.Overview overview = results.overview();
    boolean pooled =
        results.forecasts().isEmpty()
            && results.folds().stream().allMatch(fold -> fold.symbol().isEmpty());
    return pooled || overview.symbols().size() < 2
        ? ""
        : "An overall score is the mean over %s, each counting the same whatever its number of rows."
            .formatted(Text.count(overview.symbols().size(), Text.symbolNoun(overview)));
  }

  /** Arms and heads by metrics, with their cost. */
  public TextTable matrix(List<Summary> summaries) {
    List<Metrics.Heading> metrics = Metrics.in(results.overview(), summaries);
    boolean heads = summaries.stream().anyMatch(row -> !row.head().isEmpty());
    List<Column> columns = new ArrayList<>(List.of(Column.text("Arm")));
    if (heads) {
      columns.add(Column.text("Head"));
    }
    metrics.forEach(metric -> columns.add(Column.number(metric.label(), metric.hint())));
    columns.add(Column.number("Trials", "per cell"));
    columns.add(Column.number("CPU time", "all cells"));
    List<List<Cell>> rows = new ArrayList<>();
    for (Summary summary : summaries) {
      List<Cell> row = new ArrayList<>(List.of(Cell.name(summary.arm())));
      if (heads) {
        row.add(Cell.name(summary.head()));
      }
      metrics.forEach(metric -> row.add(score(summary, metric.key())));
      row.add(Cell.number(Integer.toString(summary.trials())));
      row.add(Cell.number(Figures.duration(summary.cpuSeconds())));
      rows.add(row);
    }
    return new TextTable(columns, rows);
  }

  /** Accuracy of each arm and head on each benchmark set; no rows unless there are several sets. */
  public TextTable accuracyBySet() {
    List<Summary> perSet =
        results.matrix().stream()
            .filter(row -> !Text.isDated(results.overview()) && !row.symbol().isEmpty())
            .toList();
    List<String> sets = perSet.stream().map(Summary::symbol).distinct().toList();
    List<Column> columns = new ArrayList<>(List.of(Column.text("Arm"), Column.text("Head")));
    sets.forEach(set -> columns.add(Column.number(set, "")));
    List<List<Cell>> rows = new ArrayList<>();
    for (List<Summary> group : Groups.of(perSet, s -> List.of(s.arm(), s.head())).values()) {
      Summary first = group.get(0);
      List<Cell> row = new ArrayList<>(List.of(Cell.name(first.arm()), Cell.name(first.head())));
      Map<String, List<Summary>> bySet = Groups.of(group, Summary::symbol);
      for (String set : sets) {
        List<Summary> found = bySet.get(set);
        row.add(found == null ? Cell.number(Figures.UNDEFINED) : score(found.get(0), "accuracy"));
      }
      rows.add(row);
    }
    return new TextTable(columns, rows);
  }

  private Cell score(Summary summary, String metric) {
    if (summary.scores().isEmpty()
        && failuresByArmAndHead.containsKey(List.of(summary.arm(), summary.head()))) {
      return FAILED;
    }
    return summary
        .score(metric)
        .map(
            score ->
                new Cell(
                    Figures.rounded(score.mean(), 4),
                    score.spread() > 0 ? "± " + Figures.rounded(score.spread(), 2) : "",
                    "number"))
        .orElse(Cell.number(Figures.UNDEFINED));
  }

  /** One row per comparison. */
  public TextTable verdicts(List<Verdict> verdicts) {
    boolean symbols = verdicts.stream().anyMatch(verdict -> !verdict.symbol().isEmpty());
    List<Column> columns = new ArrayList<>(List.of(Column.text("Arm")));
    if (symbols) {
      columns.add(Column.text("Symbol"));
    }
    columns.addAll(
        List.of(
            Column.text("Against"),
            Column.text("Verdict"),
            Column.number("Gain", "in " + results.overview().loss()),
            Column.number("Interval", "corrected"),
            Column.number("Matters", "from"),
            Column.number("p", "corrected")));
    List<List<Cell>> rows = new ArrayList<>();
    for (Verdict verdict : verdicts) {
      List<Cell> row = new ArrayList<>();
      row.add(Cell.name(Text.armAndHead(verdict.arm(), verdict.head())));
      if (symbols) {
        row.add(Cell.name(verdict.symbol().isEmpty() ? "all" : verdict.symbol()));
      }
      row.add(Cell.name(verdict.baseline()));
      row.add(Cell.finding(verdict.finding().label(), verdict.note()));
      row.addAll(
          figures(
              verdict.gain(),
              verdict.low(),
              verdict.high(),
              verdict.worthwhile(),
              verdict.p(),
              verdict.baselineLoss()));
      rows.add(row);
    }
    return new TextTable(columns, rows);
  }

  /** One row for each arm's increment, as in {@code increments.csv}. */
  public TextTable increments() {
    boolean symbols = results.increments().stream().anyMatch(each -> !each.symbol().isEmpty());
    List<Column> columns =
        List.of(
            Column.text("Arm"),
            Column.text("Added to"),
            Column.text("Verdict"),
            Column.number("Gain", "in " + results.overview().loss()),
            Column.number("Interval", "corrected"),
            Column.number("Matters", "from"),
            Column.number("p", "corrected"));
    return new TextTable(
        columns,
        results.increments().stream()
            .map(
                each ->
                    Stream.concat(
                            Stream.of(
                                Cell.name(each.arm() + (symbols ? " on " + each.symbol() : "")),
                                Cell.name(
                                    Text.armAndHead(
                                        each.baseline(),
                                        results.overview().baseline().isEmpty()
                                            ? ""
                                            : each.head())),
                                Cell.finding(each.finding().label(), each.note())),
                            figures(
                                each.gain(),
                                each.low(),
                                each.high(),
                                each.worthwhile(),
                                each.p(),
                                each.baselineLoss())
                                .stream())
                        .toList())
            .toList());
  }

  /** A run of format 2 has only the upper end of an increment's interval. */
  private List<Cell> figures(
      @Nullable Double gain,
      @Nullable Double low,
      @Nullable Double high,
      @Nullable Double worthwhile,
      double p,
      @Nullable Double baselineLoss) {
    GainUnit unit = GainUnit.of(results.overview().kind(), baselineLoss);
    return Stream.of(
            unit.signed(gain),
            high == null
                ? ""
                : (low == null ? "up" : unit.signed(low)) + " to " + unit.signed(high),
            worthwhile == null ? "" : unit.size(worthwhile),
            Figures.probability(p))
        .map(text -> Cell.number(text.isEmpty() ? Figures.UNDEFINED : text))
        .toList();
  }

  /** Those that failed come first, so that a cut table keeps them. */
  public TextTable gates() {
    return new TextTable(
        List.of(Column.text("Gate"), Column.text("Result"), Column.text("Found")),
        results.gates().stream()
            .sorted(Comparator.comparing(RunResults.GateResult::passed))
            .map(
                gate ->
                    List.of(
                        Cell.prose(gate.gate()),
                        Cell.finding(gate.passed() ? "passed" : "failed", ""),
                        Cell.prose(gate.found())))
            .toList());
  }

  /** Failed cells, with one row for those of an arm and head that failed for the same reason. */
  public TextTable failures() {
    return new TextTable(
        List.of(Column.text("Arm"), Column.text("Cells"), Column.text("Reason")),
        Groups.of(results.failures(), f -> List.of(f.arm(), f.head(), f.message()))
            .values()
            .stream()
            .map(
                alike -> {
                  Failure first = alike.get(0);
                  String others = alike.size() > 1 ? "and " + (alike.size() - 1) + " more" : "";
                  return List.of(
                      Cell.name(Text.armAndHead(first.arm(), first.head())),
                      new Cell(place(first), others, "name"),
                      Cell.prose(first.message()));
                })
            .toList());
  }

  /** Which of its arm's cells a failure is. */
  public static String place(Failure failure) {
    String symbol = failure.symbol().isEmpty() ? "" : failure.symbol() + ", ";
    return symbol + "seed " + failure.seed() + ", fold " + failure.fold();
  }
}
