package glad.eval.judge;

import glad.eval.design.Design;
import glad.eval.fit.Arm;
import glad.eval.problem.FinishedRun;
import glad.eval.result.Increment;
import glad.eval.result.RunResults;
import glad.eval.result.Summary;
import glad.eval.result.Verdict;
import glad.eval.result.Verdict.Finding;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** Puts what each arm adds, or else its verdicts, into one plain sentence. */
public final class Sentences {
  private final Map<Verdict, Double> likelyFound = new HashMap<>();

  private Sentences(List<Verdicts.Judged> judged) {
    judged.forEach(each -> likelyFound.put(each.verdict(), each.likelyFound()));
  }

  public static List<RunResults.Answer> of(
      Design design,
      List<Verdicts.Judged> judged,
      List<Increment> increments,
      List<Summary> matrix) {
    Sentences sentences = new Sentences(judged);
    String loss = design.problem().traits().loss();
    List<RunResults.Answer> answers = new ArrayList<>();
    for (Arm arm : design.arms().subList(1, design.arms().size())) {
      List<Verdict> own =
          judged.stream()
              .map(Verdicts.Judged::verdict)
              .filter(v -> v.arm().equals(arm.name()))
              .toList();
      List<Increment> added =
          increments.stream()
              .filter(
                  each ->
                      each.arm().equals(arm.name()) && each.baseline().equals(design.baseline()))
              .toList();
      String sentence =
          !added.isEmpty()
              ? Headline.clause(added, loss)
              : own.isEmpty() ? accuracy(arm, matrix) : sentences.findings(own, loss);
      answers.add(
          new RunResults.Answer(
              arm.name(),
              sentence.substring(0, 1).toUpperCase(Locale.ROOT)
                  + sentence.substring(1)
                  + (arm.learner().supplied().isPresent()
                      ? ". Its budget and its past are unchecked."
                      : ".")));
    }
    return answers;
  }

  /** Undated cases get no verdicts. */
  private static String accuracy(Arm arm, List<Summary> matrix) {
    return matrix.stream()
        .filter(summary -> summary.arm().equals(arm.name()) && summary.symbol().isEmpty())
        .map(
            summary ->
                summary
                        .score("accuracy")
                        .map(s -> String.format(Locale.ROOT, "%.1f%% accurate", 100 * s.mean()))
                        .orElse("failed")
                    + " with "
                    + summary.head())
        .collect(Collectors.joining("; "));
  }

  private String findings(List<Verdict> verdicts, String unit) {
    if (verdicts.stream().allMatch(v -> v.gain() == null)) {
      return "no verdict, because " + Verdicts.FAILED;
    }
    if (verdicts.stream().noneMatch(v -> v.detectable() != null)) {
      return "too little data to tell: "
          + verdicts.stream().filter(v -> v.gain() != null).findFirst().orElseThrow().note();
    }

    List<String> references = verdicts.stream().map(Verdict::baseline).distinct().toList();
    if (references.size() > 1
        && verdicts.stream()
            .allMatch(
                v ->
                    v.finding() == Finding.INCONCLUSIVE
                        && v.note().isEmpty()
                        && v.detectable() != null
                        && v.detectable() > 0)) {
      return undetected(String.join(" or ", references), verdicts, unit);
    }
    return FinishedRun.group(verdicts, Verdict::baseline).values().stream()
        .map(same -> clause(same, unit))
        .collect(Collectors.joining("; "));
  }

  private String clause(List<Verdict> verdicts, String unit) {
    String against = verdicts.get(0).baseline();
    List<Verdict> better = with(verdicts, Finding.BENEFIT);
    List<Verdict> worse = with(verdicts, Finding.HARM);
    List<String> parts = new ArrayList<>();
    if (!better.isEmpty()) {
      parts.add(
          "beats %s by %s %s%s".formatted(against, gains(better), unit, where(better, verdicts)));
    }
    if (!worse.isEmpty()) {
      parts.add(
          "is worse than %s by %s %s%s"
              .formatted(against, gains(worse), unit, where(worse, verdicts)));
    }
    if (!parts.isEmpty()) {
      return String.join(" but ", parts);
    }
    return undetected(against, verdicts, unit);
  }

  private String undetected(String against, List<Verdict> verdicts, String unit) {
    return verdicts.stream()
        .filter(verdict -> verdict.detectable() != null)
        .map(verdict -> likelyFound.getOrDefault(verdict, 0.0))
        .max(Comparator.naturalOrder())
        .map(
            least ->
                least == 0
                    ? "predicts exactly as " + against + " does"
                    : "shows no evidence of beating %s (a gain of %s %s would be found four times in five)"
                        .formatted(against, number(least), unit))
        .orElse("has no verdict against " + against + ", because " + verdicts.get(0).note());
  }

  private static List<Verdict> with(List<Verdict> verdicts, Finding finding) {
    return verdicts.stream().filter(verdict -> verdict.finding() == finding).toList();
  }

  private static String gains(List<Verdict> verdicts) {
    DoubleSummaryStatistics sizes =
        verdicts.stream()
            .mapToDouble(v -> Math.abs(Objects.requireNonNull(v.gain())))
            .summaryStatistics();
    String least = number(sizes.getMin());
    String most = number(sizes.getMax());
    return least.equals(most) ? least : least + " to " + most;
  }

  /** Names the heads and symbols of a finding that does not hold for all of them. */
  private static String where(List<Verdict> some, List<Verdict> all) {
    if (some.size() == all.size()) {
      return "";
    }
    if (some.size() > 3) {
      return " in %d of %d comparisons".formatted(some.size(), all.size());
    }
    return some.stream()
        .map(
            v ->
                (v.symbol().isEmpty() ? "" : " on " + v.symbol())
                    + (v.head().isEmpty() ? "" : " with " + v.head()))
        .collect(Collectors.joining(" and", "", " only"));
  }

  /** Two significant digits. */
  static String number(double value) {
    return value > 0 && value < 1e-4
        ? String.format(Locale.ROOT, "%.1e", value)
        : new BigDecimal(value).round(new MathContext(2)).toPlainString();
  }
}
