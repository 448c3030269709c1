package glad.eval.verdict;

import glad.api.series.Bars;
import glad.api.series.TimeScale;
import glad.eval.design.Design;
import glad.eval.problem.FinishedRun;
import glad.eval.problem.Problem;
import glad.eval.result.GainUnit;
import glad.eval.result.Increment;
import glad.eval.result.Metric;
import glad.eval.result.Summary;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** What a reader must know before the answer: the data, the target, and the baseline's score. */
record Opening(FinishedRun run, Design design, List<Summary> matrix) {
  List<String> lines(Judgement judgement) {
    if (run.timelines().isEmpty()) {
      return List.of(design.layout().question());
    }
    return Stream.concat(
            Stream.of(data(), "Predicted, for each date: \"" + design.layout().question() + "\""),
            judgement.increments().stream()
                .limit(design.baseline().isEmpty() ? 0 : 1)
                .flatMap(first -> baseline(first).stream()))
        .toList();
  }

  private String data() {
    List<Bars> stretches = run.data().stretches();
    List<String> symbols = run.symbols();
    TimeScale scale = run.timelines().get(0).scale();
    return String.format(
        Locale.ROOT,
        "Data: %s, %s to %s. Tested from %s, by models fitted on earlier dates.",
        symbols.size() <= 3 ? String.join(", ", symbols) : symbols.size() + " symbols",
        scale.format(stretches.stream().mapToLong(bars -> bars.time()[0]).min().orElseThrow()),
        scale.format(
            stretches.stream().mapToLong(bars -> bars.time()[bars.size() - 1]).max().orElseThrow()),
        scale.format(
            run.folds().stream()
                .mapToLong(fold -> fold.timeline().decidedAt(fold.testStart()))
                .min()
                .orElseThrow()));
  }

  private Optional<String> baseline(Increment first) {
    Double loss = first.baselineLoss();
    Double skill = first.skill();
    if (loss == null || skill == null) {
      return Optional.empty();
    }
    Problem.Traits traits = design.problem().traits();
    boolean simple = traits.defaults().baselines().contains(design.baselines().get(0).arm().type());
    GainUnit unit = GainUnit.of(traits.kind(), loss + skill);
    Metric second = traits.metrics().get(1);
    String score =
        matrix.stream()
            .filter(
                each ->
                    each.arm().equals(first.baseline())
                        && each.head().equals(first.head())
                        && each.symbol().equals(first.symbol()))
            .flatMap(each -> each.score(second.name()).stream())
            .map(each -> String.format(Locale.ROOT, "; %s %.3f", second.label(), each.mean()))
            .findFirst()
            .orElse("");
    return Optional.of(
        "%s (%s%s)%s: %s%s."
            .formatted(
                simple ? "Simple features" : "The baseline",
                first.baseline(),
                first.head().isEmpty() ? "" : ", with " + first.head(),
                run.timelines().size() > 1 ? " on " + first.symbol() : "",
                unit.loss() > 0
                    ? "%s %s %s than guessing"
                        .formatted(traits.loss(), unit.size(skill), skill < 0 ? "higher" : "lower")
                    : traits.loss() + " " + unit.signed(skill),
                score));
  }
}
