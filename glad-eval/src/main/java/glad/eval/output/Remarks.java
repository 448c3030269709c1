package glad.eval.output;

import glad.api.series.Bars;
import glad.api.series.Series;
import glad.eval.cell.Cell;
import glad.eval.fit.Contender;
import glad.eval.judge.Plausibility;
import glad.eval.judge.Scores;
import glad.eval.plan.Plan;
import glad.eval.problem.FinishedRun;
import glad.eval.result.Summary;
import glad.eval.verdict.Trust;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The warnings and notes of a run, each list kept short enough to be read. */
record Remarks(Plan plan, FinishedRun run) {
  private static final int MOST_WARNINGS = 20;
  private static final int MOST_NOTES = 200;

  /** Scores that real markets do not allow, where no outside input accounts for them. */
  List<String> implausible(List<Summary> matrix, Trust trust) {
    Map<String, String> byArm = new LinkedHashMap<>();
    int dates = testDates();
    for (Summary summary : matrix.stream().filter(s -> s.symbol().isEmpty()).toList()) {
      for (Summary.Score score : summary.scores()) {
        Plausibility.warning(plan, summary.arm(), score.metric(), score.mean(), dates)
            .ifPresent(warning -> byArm.putIfAbsent(summary.arm(), warning));
      }
    }
    byArm.keySet().removeIf(arm -> trust.trusted().contains(arm) || trust.isSuspect(arm));
    String others = byArm.keySet().stream().skip(1).collect(Collectors.joining(", "));
    return byArm.values().stream()
        .limit(1)
        .map(first -> others.isEmpty() ? first : first + " The same goes for " + others + ".")
        .toList();
  }

  List<String> warnings(Trust trust, List<String> implausible) {
    List<String> warnings = new ArrayList<>(staleSymbols());
    plan.data().sets().forEach(set -> set.unseenClasses().ifPresent(warnings::add));
    warnings.addAll(run.problem().reporting().warnings(plan.design().data().channels()));
    trust.doubts().forEach((arm, doubt) -> warnings.add(arm + " is suspect: " + doubt));
    warnings.addAll(implausible);
    // Warnings that differ only in their numbers come from different folds; one example will do.
    Map<String, String> examples = new LinkedHashMap<>();
    Map<String, Set<String>> arms = new LinkedHashMap<>();
    for (Contender contender : run.contenders()) {
      for (Cell cell : run.finished(contender)) {
        for (String warning : run.result(cell).log().warnings()) {
          String kind = warning.replaceAll("(?<![\\p{L}\\d])\\d[\\d.,]*", "");
          examples.putIfAbsent(kind, warning);
          arms.computeIfAbsent(kind, k -> new LinkedHashSet<>()).add(contender.name());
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
        plan.distinctCells().stream()
            .filter(cell -> !run.failed(cell))
            .flatMap(cell -> run.result(cell).log().trials().stream())
            .filter(trial -> trial.loss() == null)
            .count();
    if (failedTrials > 0) {
      notes.add(failedTrials + " trials failed and count against their budgets; see trials.csv.");
    }
    // The plan's own notes end with the study-wide ones, which must survive the cap.
    List<String> planned = plan.notes();
    int ofFiles = plan.data().notes().size();
    notes.addAll(planned.subList(ofFiles, planned.size()));
    notes.addAll(planned.subList(0, ofFiles));
    return capped(notes, MOST_NOTES);
  }

  /** Where a study has turned off the rule that leaves their stale rows out. */
  private List<String> staleSymbols() {
    return run.markets().stream()
        .filter(panel -> panel.framing().universe().maxStale() == 1)
        .flatMap(
            panel ->
                panel.series().stream()
                    .map(Series::bars)
                    .filter(bars -> bars.size() >= panel.framing().lookBack()))
        .filter(bars -> bars.hasPrices() && 2 * unchangedCloses(bars) > bars.size())
        .map(
            bars ->
                bars.symbol()
                    + ": most closes repeat the one before. That is easy to predict and inflates the scores; lower universe.maxStale.")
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
    return run.timelines().stream()
        .limit(1)
        .mapToInt(
            panel ->
                (int)
                    run.folds().stream()
                        .filter(fold -> fold.panel().equals(panel))
                        .flatMapToInt(fold -> Arrays.stream(fold.testRows()))
                        .mapToLong(panel::decidedAt)
                        .distinct()
                        .count())
        .sum();
  }

  private static List<String> capped(List<String> all, int most) {
    List<String> kept = new ArrayList<>(all.subList(0, Math.min(most, all.size())));
    if (all.size() > most) {
      kept.add("And " + (all.size() - most) + " more.");
    }
    return kept;
  }
}
