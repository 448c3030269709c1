package glad.eval.verdict;

import glad.eval.cores.Cores;
import glad.eval.design.Addition;
import glad.eval.design.Design;
import glad.eval.fit.Contender;
import glad.eval.fit.Link;
import glad.eval.leaks.Suspects;
import glad.eval.panel.Timeline;
import glad.eval.problem.FinishedRun;
import glad.eval.problem.Thinning;
import glad.eval.result.Increment;
import glad.eval.result.Verdict;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * All that a finished run shows: what each arm adds to the baseline, and how each does in its place
 * and against no skill. Those are three families of comparisons, each corrected on its own. Undated
 * cases have none.
 */
public record Judgement(List<Increment> increments, List<Verdict> verdicts, Trust trust) {
  public static Judgement of(FinishedRun run, Design design, Suspects suspects) {
    DailyLosses losses = new DailyLosses(run);
    Judge judge =
        new Judge(
            run,
            design,
            losses,
            Cores.map(run.timelines(), panel -> Baseline.of(design, panel, losses)));
    List<Increment> increments = judge.increments();
    List<Verdict> verdicts = judge.verdicts();
    Trust trust = Trust.of(design, suspects, increments, verdicts);
    return new Judgement(
        increments.stream().map(trust::applied).toList(),
        verdicts.stream().map(trust::applied).toList(),
        trust);
  }

  /** The head under which the baseline scores best on a panel, from the baseline's cells alone. */
  public static String bestHead(FinishedRun run, Design design, Timeline panel) {
    return Baseline.of(design, panel, new DailyLosses(run)).contender().head();
  }

  private record Judge(
      FinishedRun run, Design design, DailyLosses losses, List<Baseline> baselines) {
    private record Case(Contender contender, Baseline base) {}

    private List<Case> cases(List<Contender> contenders) {
      return contenders.stream()
          .skip(1)
          .flatMap(each -> baselines.stream().map(base -> new Case(each, base)))
          .toList();
    }

    private List<Case> besideBaseline(List<Case> cases) {
      return cases.stream()
          .filter(each -> !each.contender().name().equals(design.baseline()))
          .toList();
    }

    /**
     * Where noise costs nothing, each of the two tables would use up the whole level, so they share
     * it.
     */
    private int chances(int family) {
      return design.problem().scoring().punishesNoise() ? family : 2 * family;
    }

    List<Increment> increments() {
      List<Case> cases = besideBaseline(cases(design.firstOfEachArm()));
      return design
          .problem()
          .scoring()
          .link()
          .map(link -> Cores.map(cases, each -> increment(each, link, cases.size())))
          .orElse(List.of());
    }

    /** Where there is nothing to correct, the arm itself is the model. */
    private Optional<double[][]> added(Contender arm, Baseline base, Link link) {
      Contender own = design.contender(arm.name(), base.contender().head()).orElse(arm);
      for (Addition addition : design.additions()) {
        if (addition.arm().equals(arm.name()) && addition.baseline().equals(base.contender())) {
          return losses.gains(addition.model(), base.contender(), base.panel());
        }
      }
      return design.baseline().isEmpty() && own.arm().learner().supplied().isEmpty()
          ? losses.gains(own, base.contender(), base.panel())
          : losses.blendedGains(own, base.contender(), base.panel(), link);
    }

    private Increment increment(Case each, Link link, int family) {
      Baseline base = each.base();
      Timeline panel = base.panel();
      Optional<double[][]> gains = added(each.contender(), base, link);
      Gain gain = Gain.of(gains, panel.horizon(), base.worthwhile(), chances(family));
      double[] sums = gains.map(Judge::accumulated).orElse(new double[0]);
      int[] drawn = Thinning.evenly(sums.length, family);
      long[] dates =
          run.folds().stream()
              .filter(fold -> fold.panel().equals(panel))
              .flatMapToLong(fold -> Arrays.stream(panel.dates(fold.testRows())))
              .toArray();
      return new Increment(
          each.contender().name(),
          panel.name(),
          base.contender().name(),
          design.baseline().isEmpty() ? each.contender().head() : base.contender().head(),
          gain.mean(),
          gain.low(),
          gain.high(),
          gain.worthwhile(),
          gain.p(),
          gain.added(),
          base.loss(),
          base.skill(),
          gain.detectable(),
          gain.note(),
          sums.length,
          Arrays.stream(drawn).mapToObj(date -> panel.scale().format(dates[date])).toList(),
          Arrays.stream(drawn).mapToDouble(date -> sums[date]).toArray());
    }

    /** The mean gain, date by date, so that it ends at the whole. */
    private static double[] accumulated(double[][] gains) {
      double[] sums = new double[gains[0].length];
      for (int date = 0; date < sums.length; date++) {
        sums[date] = date == 0 ? 0 : sums[date - 1];
        for (double[] seed : gains) {
          sums[date] += seed[date] / gains.length / sums.length;
        }
      }
      return sums;
    }

    List<Verdict> verdicts() {
      List<Case> cases = cases(design.contenders());
      int beside = besideBaseline(cases).size();
      return Cores.map(cases, each -> verdicts(each, cases.size(), beside)).stream()
          .flatMap(List::stream)
          .toList();
    }

    /** On noise an arm can beat another just by overfitting less, so it must also beat no skill. */
    private List<Verdict> verdicts(Case each, int all, int besideBaseline) {
      Gain overNoSkill = gain(each, design.noSkill(), all);
      return Stream.concat(
              Stream.of(verdict(each, design.noSkill(), overNoSkill)),
              design
                  .baselineFor(each.contender())
                  .filter(base -> !base.name().equals(each.contender().name()))
                  .map(
                      base ->
                          verdict(
                              each,
                              base,
                              gain(each, base, besideBaseline).noSurerThan(overNoSkill)))
                  .stream())
          .toList();
    }

    private Gain gain(Case each, Contender reference, int family) {
      Timeline panel = each.base().panel();
      return Gain.of(
          losses.gains(each.contender(), reference, panel),
          panel.horizon(),
          each.base().worthwhile(),
          chances(family));
    }

    private Verdict verdict(Case each, Contender reference, Gain gain) {
      Timeline panel = each.base().panel();
      Verdict.Finding finding = gain.inPlace();
      return new Verdict(
          each.contender().name(),
          each.contender().head(),
          panel.name(),
          reference.name(),
          gain.mean(),
          gain.low(),
          gain.high(),
          finding == Verdict.Finding.HARM ? gain.harmP() : gain.p(),
          finding,
          gain.detectable(),
          gain.note(),
          gain.worthwhile(),
          losses.mean(reference, panel).orElse(null));
    }
  }
}
