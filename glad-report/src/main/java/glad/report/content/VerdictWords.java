package glad.report.content;

import glad.eval.result.Groups;
import glad.eval.result.Increment;
import glad.eval.result.RunResults;
import glad.eval.result.Verdict;
import glad.eval.result.Verdict.Finding;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** The verdicts in a few words. It counts them and makes no test of its own. */
public final class VerdictWords {
  private static final int FIRST_CAUSES = 3;

  private VerdictWords() {}

  /**
   * What all arms showed against one reference.
   *
   * @param style a {@link Finding}'s label
   */
  public record Headline(String against, String text, String style) {}

  /**
   * One arm's answer.
   *
   * @param badges its strongest finding, and any harm; none where it has no verdict
   */
  public record Standing(String arm, String sentence, List<Badge> badges) {}

  /** A finding in two or three words, and its CSS class. */
  public record Badge(String text, String style) {}

  /** The question that the run answers; before format 3, the one that its models do. */
  public static String question(RunResults results) {
    String asked = results.briefing().question();
    return asked.isEmpty() ? results.overview().question() : asked;
  }

  /** The one answer to what the arms add, if the study measured that. */
  public static Optional<Headline> answer(RunResults results) {
    return results.increments().stream()
        .min(
            Comparator.comparing((Increment each) -> each.finding() == Increment.Finding.NEGLIGIBLE)
                .thenComparing(Increment::finding))
        .map(
            best ->
                new Headline(
                    "Added to " + best.baseline(), results.headline(), best.finding().label()));
  }

  /** What a study without increments says first, such as how often its sealed period was opened. */
  public static String remark(RunResults results) {
    return results.increments().isEmpty() ? results.headline() : "";
  }

  /** One headline for the no-skill arm and one for the baseline, if they were compared with. */
  public static List<Headline> headlines(RunResults results) {
    List<Headline> headlines = new ArrayList<>();
    Groups.of(results.verdicts(), Verdict::baseline)
        .forEach(
            (reference, verdicts) -> {
              boolean noSkill = reference.equals(results.overview().noSkill());
              String against = noSkill ? "Against no skill" : "In place of the baseline";
              headlines.add(
                  noSkill ? 0 : headlines.size(),
                  headline(against + " (" + reference + ")", verdicts));
            });
    return headlines;
  }

  private static Headline headline(String against, List<Verdict> verdicts) {
    long arms = verdicts.stream().map(Verdict::arm).distinct().count();
    List<Verdict> wins = verdicts.stream().filter(v -> v.finding() == Finding.BENEFIT).toList();
    long better = wins.stream().map(Verdict::arm).distinct().count();
    if (better > 0) {
      String who = arms == 1 ? "The arm" : better + " of " + arms + " arms";
      return new Headline(
          against,
          who + (better == 1 ? " shows" : " show") + " a benefit" + scope(wins),
          Finding.BENEFIT.label());
    }
    if (verdicts.stream().anyMatch(verdict -> verdict.finding() == Finding.SUSPECT)) {
      return new Headline(against, "A leak is suspected", Finding.SUSPECT.label());
    }
    if (verdicts.stream().allMatch(verdict -> verdict.gain() == null)) {
      return new Headline(against, "No comparison could be made", untested());
    }
    if (allInsufficient(verdicts)) {
      return new Headline(against, "Too little test data to tell", untested());
    }
    return new Headline(against, "No evidence of a benefit", Finding.INCONCLUSIVE.label());
  }

  /** A win on some symbols must not read as a win on all of them. */
  private static String scope(List<Verdict> found) {
    return found.stream().anyMatch(verdict -> verdict.symbol().isEmpty())
        ? ""
        : " on " + Text.count(found.stream().map(Verdict::symbol).distinct().count(), "symbol");
  }

  public static List<Standing> standings(RunResults results) {
    return results.answers().stream()
        .map(
            answer ->
                new Standing(
                    answer.arm(),
                    answer.sentence(),
                    Stream.concat(
                            badges(results, answer.arm()).stream(), caveat(results, answer.arm()))
                        .toList()))
        .toList();
  }

  /** Predictions made elsewhere may come from any number of trials, or have seen the test dates. */
  private static Stream<Badge> caveat(RunResults results, String arm) {
    return results.overview().arms().stream()
        .filter(info -> info.name().equals(arm) && info.type().equals("predictions"))
        .map(info -> new Badge("budget and past unchecked", "caveat"));
  }

  private static List<Badge> badges(RunResults results, String arm) {
    if (results.failures().stream().anyMatch(failure -> failure.arm().equals(arm))) {
      return List.of(new Badge("cells failed", "failed"));
    }
    List<Verdict> own = results.verdicts().stream().filter(v -> v.arm().equals(arm)).toList();
    if (own.stream().anyMatch(v -> v.finding() == Finding.SUSPECT)) {
      return List.of(new Badge(Finding.SUSPECT.label(), Finding.SUSPECT.label()));
    }
    String noSkill = results.overview().noSkill();
    String baseline = results.overview().baseline();
    List<Increment> added =
        results.increments().stream()
            .filter(each -> each.arm().equals(arm) && each.baseline().equals(baseline))
            .toList();
    if (!added.isEmpty()) {
      return Stream.concat(
              Stream.of(addition(added)),
              strongest(own, Finding.HARM, "alone it is worse than ", List.of(noSkill, baseline)))
          .toList();
    }
    List<Badge> decided =
        Stream.concat(
                strongest(own, Finding.BENEFIT, "beats ", List.of(baseline, noSkill)),
                strongest(own, Finding.HARM, "worse than ", List.of(noSkill, baseline)))
            .toList();
    if (own.isEmpty() || !decided.isEmpty()) {
      return decided;
    }
    return List.of(
        allInsufficient(own)
            ? new Badge("too little data", untested())
            : new Badge("no evidence", Finding.INCONCLUSIVE.label()));
  }

  /** Sums up one arm's increments, of which each symbol with a model of its own has one. */
  private static Badge addition(List<Increment> added) {
    Increment.Finding best =
        added.stream().map(Increment::finding).min(Comparator.naturalOrder()).orElseThrow();
    long count = added.stream().filter(each -> each.finding() == best).count();
    return new Badge(
        best.label() + (added.size() > 1 ? " on " + Text.count(count, "symbol") : ""),
        best.label());
  }

  /** A badge for the first of the references against which there is this finding, if any. */
  private static Stream<Badge> strongest(
      List<Verdict> own, Finding finding, String verb, List<String> references) {
    Map<String, List<Verdict>> found =
        Groups.of(own.stream().filter(v -> v.finding() == finding).toList(), Verdict::baseline);
    return references.stream()
        .filter(found::containsKey)
        .limit(1)
        .map(reference -> Objects.requireNonNull(found.get(reference)))
        .map(
            some ->
                new Badge(
                    verb + some.get(0).baseline() + scope(some) + heads(some, own),
                    finding.label()));
  }

  /** Nor must a finding under one head read as one under all. */
  private static String heads(List<Verdict> some, List<Verdict> all) {
    List<String> heads = some.stream().map(Verdict::head).distinct().toList();
    return heads.size() < all.stream().map(Verdict::head).distinct().count()
        ? " with " + String.join(" and ", heads)
        : "";
  }

  private static boolean allInsufficient(List<Verdict> verdicts) {
    return verdicts.stream()
        .allMatch(v -> v.finding() == Finding.INSUFFICIENT_DATA || v.gain() == null);
  }

  private static String untested() {
    return Finding.INSUFFICIENT_DATA.label();
  }

  /** The size of the study, as short phrases. */
  public static List<String> scale(RunResults.Overview overview) {
    List<String> symbols = overview.symbols();
    return List.of(
        symbols.size() == 1
            ? symbols.get(0)
            : Text.count(symbols.size(), Text.symbolNoun(overview)),
        Text.count(overview.testRows(), Text.isDated(overview) ? "test window" : "test case"),
        Text.count(overview.seeds().size(), "seed"),
        Text.count(overview.trials(), "tuning trial") + " per cell");
  }

  /** Why the run did not pass, or empty text if it did. */
  public static String trouble(RunResults results) {
    List<String> parts = new ArrayList<>();
    if (!results.failures().isEmpty()) {
      parts.add(Text.count(results.failures().size(), "cell") + " failed");
    }
    long gates = results.gates().stream().filter(gate -> !gate.passed()).count();
    if (gates > 0) {
      parts.add(gates + " of " + Text.count(results.gates().size(), "gate") + " failed");
    }
    return String.join(" and ", parts);
  }

  /** Names the first few gates that failed, and the first few arms whose cells did. */
  public static List<String> causes(RunResults results) {
    return Stream.concat(
            results.gates().stream()
                .filter(gate -> !gate.passed())
                .limit(FIRST_CAUSES)
                .map(gate -> "Gate “" + gate.gate() + "”: " + gate.found()),
            Groups.of(results.failures(), RunResults.Failure::arm).values().stream()
                .limit(FIRST_CAUSES)
                .map(alike -> alike.get(0).arm() + ": " + alike.get(0).message()))
        .toList();
  }
}
