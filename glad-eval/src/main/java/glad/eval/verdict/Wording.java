package glad.eval.verdict;

import glad.eval.cell.Cell;
import glad.eval.design.Design;
import glad.eval.fit.Arm;
import glad.eval.kind.Score;
import glad.eval.problem.FinishedRun;
import glad.eval.problem.Problem;
import glad.eval.result.Briefing;
import glad.eval.result.Groups;
import glad.eval.result.Increment.Finding;
import glad.eval.result.RunResults;
import glad.eval.result.StudyKind;
import glad.eval.result.Summary;
import glad.eval.result.Verdict;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Puts a run's findings into words. The terminal and the report only show what it wrote. */
public final class Wording {
  public static final String FAILED = "a cell failed";
  static final String HELD_BACK =
      "ahead of the baseline, but not shown to beat no skill, so the interval starts at that gain's lower end";

  private static final int MOST_NAMED = 4;

  private final FinishedRun run;
  private final Design design;
  private final Judgement judgement;
  private final List<Summary> matrix;
  private final Map<String, List<Score>> onOwnDates;
  private final boolean adds;
  private final String reference;

  /** What the answer rests on, by arm: increments, or for kinds without them verdicts. */
  private final Map<String, List<Shown>> answered;

  public Wording(
      FinishedRun run,
      Design design,
      Judgement judgement,
      List<Summary> matrix,
      Map<String, List<Score>> onOwnDates) {
    this.onOwnDates = onOwnDates;
    this.run = run;
    this.design = design;
    this.judgement = judgement;
    this.matrix = matrix;
    adds = !judgement.increments().isEmpty();
    boolean rivals =
        judgement.verdicts().stream().anyMatch(each -> each.baseline().equals(design.baseline()));
    reference = rivals ? design.baseline() : design.noSkill().name();
    StudyKind kind = design.problem().traits().kind();
    answered =
        Groups.of(
            adds
                ? judgement.increments().stream().map(each -> Shown.of(each, kind)).toList()
                : against(reference).toList(),
            Shown::arm);
  }

  static String shortfall(long needed, int dates) {
    return needed == Long.MAX_VALUE
        ? "no test can tell so many comparisons apart; pool the symbols, or use fewer arms"
        : "a verdict needs %d test dates, and there are %d".formatted(needed, dates);
  }

  private Stream<Shown> against(String arm) {
    return judgement.verdicts().stream()
        .filter(each -> each.baseline().equals(arm))
        .map(each -> Shown.of(each, design.problem().traits().kind()));
  }

  /** The answer to the question of {@link #briefing}; empty text for undated cases. */
  public String headline() {
    List<String> suspects = List.copyOf(judgement.trust().doubts().keySet());
    if (suspects.isEmpty()) {
      return answer(answered.values().stream().flatMap(List::stream).toList());
    }
    List<Shown> others =
        answered.values().stream()
            .flatMap(List::stream)
            .filter(each -> !suspects.contains(each.arm()))
            .toList();
    String doubt =
        "Suspect: %s %s more than honest inputs can, which points to a leak."
            .formatted(names(suspects), suspects.size() == 1 ? "knows" : "know");
    return others.stream().anyMatch(each -> each.is(Finding.BENEFIT))
        ? answer(others) + " " + doubt
        : doubt + (others.isEmpty() ? "" : " No other arm shows a benefit.");
  }

  private String answer(List<Shown> all) {
    List<Shown> gaining =
        all.stream()
            .filter(each -> each.is(Finding.BENEFIT))
            .sorted(Comparator.comparingDouble(each -> -each.share()))
            .toList();
    if (all.isEmpty()) {
      return "";
    }
    if (!gaining.isEmpty()) {
      List<String> arms = gaining.stream().map(Shown::arm).distinct().toList();
      Shown best = gaining.get(0);
      return "Yes: %s %s %s. %s %s%s.%s"
          .formatted(
              names(arms),
              verb(arms.size() == 1),
              reference,
              arms.size() == 1 ? "It" : "The best, " + best.arm() + ",",
              effect(best),
              where(best, all),
              arms.stream().anyMatch(judgement.trust().trusted()::contains)
                  ? " This rests on outside inputs that the study trusts."
                  : "");
    }
    if (all.stream().allMatch(each -> each.is(Finding.NEGLIGIBLE))) {
      return "No: on these data, no arm's model gains enough to matter.";
    }
    return all.stream().allMatch(each -> each.low() == null)
        ? "No answer: " + all.get(0).note() + "."
        : "No evidence that any arm %s %s.".formatted(verb(true), reference);
  }

  public Briefing briefing() {
    List<String> opening = new Opening(run, design, matrix).lines(judgement);
    return answered.isEmpty()
        ? new Briefing(opening, "", List.of(), List.of())
        : new Briefing(
            opening,
            "Does any other model (an \"arm\") %s %s?".formatted(verb(false), reference),
            answered.values().stream().map(this::line).toList(),
            legend());
  }

  /** One sentence for each arm but the one without skill. */
  public List<RunResults.Answer> answers() {
    return design.arms().stream()
        .skip(1)
        .map(
            arm -> {
              List<Shown> own =
                  answered.getOrDefault(
                      arm.name(),
                      against(design.noSkill().name())
                          .filter(each -> each.arm().equals(arm.name()))
                          .toList());
              return new RunResults.Answer(
                  arm.name(),
                  (own.isEmpty()
                          ? accuracy(arm)
                          : sentence(own, adds && answered.containsKey(arm.name())))
                      + (arm.learner().supplied().isPresent()
                          ? ownDates(arm.name()).map(" It has %s."::formatted).orElse("")
                              + " Its budget and its past are unchecked."
                          : "")
                      + (judgement.trust().trusted().contains(arm.name())
                          ? " It is trusted: its outside inputs are not screened for leaks."
                          : ""));
            })
        .toList();
  }

  /** Of several heads or symbols, the best speaks, and the others are counted. */
  private static Shown best(List<Shown> own) {
    return Collections.max(
        own,
        Comparator.comparing((Shown each) -> each.is(Finding.BENEFIT))
            .thenComparingDouble(Shown::share));
  }

  private Briefing.Line line(List<Shown> own) {
    Shown best = best(own);
    String remark =
        Stream.of(
                own.size() > 1 ? "best" + where(best, own) + "; " + counts(own) : "",
                best.low() == null && !best.is(Finding.SUSPECT) ? best.note() : "",
                judgement.trust().trusted().contains(best.arm()) ? "trusted" : "",
                untrained(best.arm()),
                ownDates(best.arm()).orElse(""),
                design.firstOfEachArm().stream()
                        .anyMatch(
                            each ->
                                each.name().equals(best.arm())
                                    && each.arm().learner().supplied().isPresent())
                    ? "its budget and past are unchecked"
                    : "")
            .filter(text -> !text.isEmpty())
            .collect(Collectors.joining("; "));
    return new Briefing.Line(
        best.arm(), best.unit().signed(best.gain()), best.interval(), best.verdict(), remark);
  }

  private String sentence(List<Shown> own, boolean added) {
    Shown best = best(own);
    if (best.is(Finding.SUSPECT)) {
      return "It %s against %s, and is suspect: %s"
          .formatted(effect(best), best.against(), best.note());
    }
    if (best.low() == null) {
      return (best.gain() == null ? "No verdict, because " : "Too little data to tell: ")
          + best.note()
          + ".";
    }
    String least = best.unit().size(best.worthwhile());
    String meaning =
        best.is(Finding.BENEFIT)
            ? "a benefit"
            : best.is(Finding.NEGLIGIBLE)
                ? "negligible, since this model gains under " + least + " on these data"
                : best.verdict().equals(Verdict.Finding.HARM.label())
                    ? "harm"
                    : "inconclusive, where " + least + " would matter";
    String untrained = untrained(best.arm());
    return "%s %s%s, it %s (interval %s): %s.%s%s"
        .formatted(
            added ? "Added to" : "Against",
            best.against(),
            where(best, own),
            effect(best),
            best.interval(),
            meaning,
            own.size() > 1 ? " In all: " + counts(own) + "." : "",
            untrained.isEmpty() ? "" : " Its " + untrained + ".");
  }

  private String effect(Shown shown) {
    double gain = Objects.requireNonNull(shown.gain());
    String loss = design.problem().traits().loss();
    return gain == 0
        ? "leaves the " + loss + " as it is"
        : "%s the %s by %s"
            .formatted(
                gain > 0 == (design.problem().traits().kind() == StudyKind.RANKING)
                    ? "raises"
                    : "lowers",
                loss,
                shown.unit().size(gain));
  }

  private List<String> legend() {
    List<Shown> all = answered.values().stream().flatMap(List::stream).toList();
    Shown first = all.get(0);
    Problem.Traits traits = design.problem().traits();
    List<String> legend = new ArrayList<>();
    legend.add(
        "gain: the %s in the %s of %s on the test dates, with the arm %s."
            .formatted(
                traits.kind() == StudyKind.RANKING ? "rise" : "fall",
                traits.loss(),
                reference,
                adds && !design.baseline().isEmpty() ? "added" : "in its place"));
    legend.add(
        "benefit: the whole interval is above %s, the least gain that matters%s."
            .formatted(
                first.unit().size(first.worthwhile()),
                run.timelines().size() > 1 ? " on " + first.symbol() : ""));
    legend.add(
        (adds
                ? "negligible: it is below that, for this model on these data."
                : "harm: it is as far below zero.")
            + " inconclusive: neither.");
    if (!judgement.trust().doubts().isEmpty()) {
      legend.add(
          "suspect: see the warnings, and try glad lookahead. For a real edge, give the arm \"trusted\": true.");
    }
    Shown best = best(all);
    design.additions().stream()
        .filter(
            each ->
                best.is(Finding.BENEFIT)
                    && each.arm().equals(best.arm())
                    && each.model().head().equals(best.head()))
        .forEach(
            each ->
                legend.add(
                    "To deploy the best: glad fit STUDY --arm %s --head %s%s"
                        .formatted(
                            each.model().name(),
                            best.head(),
                            best.symbol().isEmpty() ? "" : " --symbol " + best.symbol())));
    if (adds
        && !design.baseline().isEmpty()
        && !best.is(Finding.BENEFIT)
        && run.timelines().size() == 1
        && design.baselines().get(0).arm().learner().supplied().isEmpty()) {
      legend.add(
          "To deploy the baseline: glad fit STUDY --arm %s --head %s"
              .formatted(reference, best.head()));
    }
    return legend;
  }

  /** Predictions for some dates only are diluted by the others, so their own score is given too. */
  private Optional<String> ownDates(String arm) {
    return Optional.ofNullable(onOwnDates.get(arm))
        .map(
            scores ->
                scores.stream()
                    .filter(score -> score.isDefined() && !score.name().matches("loss|gain"))
                    .limit(2)
                    .map(
                        score -> String.format(Locale.ROOT, "%s %.3f", score.name(), score.value()))
                    .collect(Collectors.joining(" and ", "", " on the dates that it predicts")));
  }

  /** Held-out training rows may show that training did not help. */
  private String untrained(String arm) {
    List<Cell> cells =
        design.firstOfEachArm().stream()
            .filter(each -> each.name().equals(arm))
            .flatMap(each -> run.finished(each).stream())
            .toList();
    long untrained = cells.stream().filter(cell -> run.result(cell).log().untrained()).count();
    return untrained == 0
        ? ""
        : "network stayed untrained in %d of %d fits".formatted(untrained, cells.size());
  }

  private String accuracy(Arm arm) {
    return matrix.stream()
        .filter(summary -> summary.arm().equals(arm.name()) && summary.symbol().isEmpty())
        .map(
            summary ->
                summary
                        .score("accuracy")
                        .map(s -> String.format(Locale.ROOT, "%.1f%% accurate", 100 * s.mean()))
                        .orElse("Failed")
                    + " with "
                    + summary.head())
        .collect(Collectors.joining("; ", "", "."));
  }

  private String verb(boolean singular) {
    return adds && !design.baseline().isEmpty()
        ? singular ? "adds to" : "add to"
        : singular ? "beats" : "beat";
  }

  /** Names what sets one finding apart from the others. */
  private static String where(Shown one, List<Shown> all) {
    return (all.stream().allMatch(each -> each.symbol().equals(one.symbol()))
            ? ""
            : " on " + one.symbol())
        + (all.stream()
                .allMatch(
                    each ->
                        !each.arm().equals(one.arm())
                            || !each.symbol().equals(one.symbol())
                            || each.head().equals(one.head()))
            ? ""
            : " with " + one.head());
  }

  private static String counts(List<Shown> own) {
    return Groups.of(own, Shown::verdict).values().stream()
        .map(same -> same.size() + " " + same.get(0).verdict())
        .collect(Collectors.joining(", "));
  }

  private static String names(List<String> arms) {
    int last = arms.size() - 1;
    return last == 0
        ? arms.get(0)
        : last >= MOST_NAMED
            ? arms.size() + " arms"
            : String.join(", ", arms.subList(0, last)) + " and " + arms.get(last);
  }
}
