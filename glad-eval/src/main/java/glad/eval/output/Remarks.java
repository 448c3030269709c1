package glad.eval.output;

import glad.api.series.Bars;
import glad.eval.data.Fold;
import glad.eval.data.MarketPanel;
import glad.eval.design.Line;
import glad.eval.result.StudyKind;
import glad.eval.result.Summary;
import glad.eval.run.Cell;
import glad.eval.score.Ledger;
import glad.eval.score.Plausibility;
import glad.eval.score.Scores;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** The warnings and notes of a run, each list kept short enough to be read. */
record Remarks(Ledger ledger) {
  private static final int MOST_WARNINGS = 20;
  private static final int MOST_NOTES = 200;

  List<String> warnings(List<Summary> matrix) {
    List<String> warnings = new ArrayList<>(staleSymbols());
    List<String> columns = Plausibility.userColumns(ledger.design());
    if (ledger.design().kind() == StudyKind.FORECAST && !columns.isEmpty()) {
      warnings.add(
          "The built-in forecasters read prices and volume only, so their scores say nothing of "
              + String.join(", ", columns)
              + ". Test extra channels with a class target.");
    }
    Set<String> flagged = new LinkedHashSet<>();
    int dates = testDates();
    for (Summary summary : matrix.stream().filter(s -> s.symbol().isEmpty()).toList()) {
      for (Summary.Score score : summary.scores()) {
        Plausibility.warning(ledger.design(), summary.arm(), score.metric(), score.mean(), dates)
            .filter(warning -> flagged.add(summary.arm()))
            .ifPresent(warnings::add);
      }
    }
    // Warnings that differ only in their numbers come from different folds; one example will do.
    Map<String, String> examples = new LinkedHashMap<>();
    Map<String, Set<String>> arms = new LinkedHashMap<>();
    for (Line line : ledger.lines()) {
      for (Cell cell : ledger.finished(line)) {
        for (String warning : ledger.result(cell).log().warnings()) {
          String kind = warning.replaceAll("(?<![\\p{L}\\d])\\d[\\d.,]*", "");
          examples.putIfAbsent(kind, warning);
          arms.computeIfAbsent(kind, k -> new LinkedHashSet<>()).add(line.name());
        }
      }
    }
    arms.forEach(
        (kind, names) -> warnings.add(String.join(", ", names) + ": " + examples.get(kind)));
    return capped(warnings, MOST_WARNINGS);
  }

  List<String> notes(List<Scores.Row> scores) {
    List<String> notes = new ArrayList<>();
    scores.stream()
        .filter(row -> row.metric().name().equals("auc") && !row.metric().isDefined())
        .map(
            row ->
                "AUC is undefined in fold %d%s: %s."
                    .formatted(
                        row.fold(),
                        row.symbol().isEmpty() ? "" : " of " + row.symbol(),
                        row.metric().note()))
        .distinct()
        .limit(MOST_WARNINGS)
        .forEach(notes::add);
    long failedTrials =
        ledger.plan().distinctCells().stream()
            .filter(cell -> !ledger.failed(cell))
            .flatMap(cell -> ledger.result(cell).log().trials().stream())
            .filter(trial -> trial.loss() == null)
            .count();
    if (failedTrials > 0) {
      notes.add(failedTrials + " trials failed and count against their budgets; see trials.csv.");
    }
    // The plan's own notes end with the study-wide ones, which must survive the cap.
    List<String> planned = ledger.plan().notes();
    int ofFiles = ledger.plan().data().notes().size();
    notes.addAll(planned.subList(ofFiles, planned.size()));
    notes.addAll(planned.subList(0, ofFiles));
    return capped(notes, MOST_NOTES);
  }

  /** They are named and not dropped, since dropping a symbol would depend on its later bars. */
  private List<String> staleSymbols() {
    return ledger.plan().data().stretches().stream()
        .filter(bars -> bars.size() >= ledger.design().requireMarket().lookBack())
        .filter(bars -> 2 * unchangedCloses(bars) > bars.size())
        .map(
            bars ->
                bars.symbol()
                    + ": most closes repeat the one before. That is easy to predict and inflates the scores; leave it out.")
        .distinct()
        .limit(MOST_WARNINGS / 2)
        .toList();
  }

  private static long unchangedCloses(Bars bars) {
    double[] close = bars.close();
    return IntStream.range(1, close.length)
        .filter(i -> Double.compare(close[i], close[i - 1]) == 0)
        .count();
  }

  private int testDates() {
    int dates = 0;
    for (Fold fold : ledger.plan().folds()) {
      if (fold.panel() instanceof MarketPanel panel
          && panel.equals(ledger.plan().panels().get(0))) {
        dates +=
            (int) Arrays.stream(fold.testRows()).mapToLong(panel::decidedAt).distinct().count();
      }
    }
    return Math.max(1, dates);
  }

  private static List<String> capped(List<String> all, int most) {
    List<String> kept = new ArrayList<>(all.subList(0, Math.min(most, all.size())));
    if (all.size() > most) {
      kept.add("And " + (all.size() - most) + " more.");
    }
    return kept;
  }
}
