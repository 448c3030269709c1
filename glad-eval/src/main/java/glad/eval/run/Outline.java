package glad.eval.run;

import glad.eval.data.Fold;
import glad.eval.design.Design;
import glad.eval.design.Line;
import glad.eval.output.Outputs;
import glad.eval.result.RunResults;
import java.util.ArrayList;
import java.util.List;

/** A plan in words: what a dry run prints. */
public final class Outline {
  private Outline() {}

  public static List<String> of(Plan plan) {
    Design design = plan.design();
    List<String> lines = new ArrayList<>(List.of("Study: " + design.name()));
    lines.addAll(plan.notes());
    lines.add("Folds:");
    for (Fold fold : plan.folds()) {
      RunResults.FoldDates dates = Outputs.dates(fold);
      lines.add(
          "  %d%s: train %s, validation %s, test %s"
              .formatted(
                  dates.fold(),
                  dates.symbol().isEmpty() ? "" : " " + dates.symbol(),
                  period(dates.trainFrom(), dates.trainTo(), dates.trainRows()),
                  period(dates.validationFrom(), dates.validationTo(), dates.validationRows()),
                  period(dates.testFrom(), dates.testTo(), dates.testRows())));
    }
    lines.add("Arms and heads:");
    for (Line line : design.lines()) {
      lines.add(
          "  %s%s: %d trial(s) per cell%s"
              .formatted(
                  line.name(),
                  line.head().isEmpty() ? "" : " with " + line.head(),
                  line.recipes().size(),
                  line.deterministic() ? ", the same for every seed" : ""));
    }
    List<Cell> distinct = plan.distinctCells();
    lines.add(
        "Cells: %d (seeds %s), of which %d are distinct"
            .formatted(plan.cells().size(), design.seeds(), distinct.size()));
    lines.add(
        "Budget: %d trials per tunable cell, %d in all"
            .formatted(
                design.trials(),
                distinct.stream().mapToLong(c -> c.line().recipes().size()).sum()));
    Memory memory = Memory.of(plan);
    lines.add(
        "Memory: about %d MB, and %d MB for each further thread"
            .formatted(memory.megabytes(1), memory.perThread() >> 20));
    return lines;
  }

  private static String period(String from, String to, int rows) {
    return from.isEmpty() ? rows + " rows" : "%s to %s (%d rows)".formatted(from, to, rows);
  }
}
