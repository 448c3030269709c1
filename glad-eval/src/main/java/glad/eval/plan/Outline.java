package glad.eval.plan;

import glad.eval.cell.Cell;
import glad.eval.design.Design;
import glad.eval.fit.Contender;
import glad.eval.panel.Fold;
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
      RunResults.FoldDates dates = fold.dates();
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
    for (Contender contender : design.contenders()) {
      lines.add(
          "  %s%s: %d trial(s) per cell%s"
              .formatted(
                  contender.name(),
                  contender.head().isEmpty() ? "" : " with " + contender.head(),
                  contender.configs().size(),
                  contender.deterministic() ? ", the same for every seed" : ""));
    }
    List<Cell> distinct = plan.distinctCells();
    lines.add(
        "Cells: %d (seeds %s), of which %d are distinct"
            .formatted(plan.cells().size(), design.seeds(), distinct.size()));
    lines.add(
        "Budget: %d trials per tunable cell, %d in all"
            .formatted(
                design.trials(),
                distinct.stream().mapToLong(c -> c.contender().configs().size()).sum()));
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
