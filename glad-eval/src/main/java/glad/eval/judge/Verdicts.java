package glad.eval.judge;

import glad.eval.design.Design;
import glad.eval.fit.Contender;
import glad.eval.panel.Panel;
import glad.eval.panel.Timeline;
import glad.eval.problem.FinishedRun;
import glad.eval.result.Verdict;
import glad.eval.result.Verdict.Finding;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Compares each arm with the no-skill arm and with the baseline, as two families of tests, each
 * corrected on its own.
 */
public final class Verdicts {
  static final String FAILED = "a cell failed";

  private final FinishedRun run;
  private final DailyLosses losses;

  /**
   * A verdict, and the gain that its test would find four times in five; 0 if there was no test.
   */
  public record Judged(Verdict verdict, double likelyFound) {}

  /**
   * One comparison before correction.
   *
   * @param benefitP against the baseline, the larger of its own and that against no skill: on noise
   *     an arm can beat another just by overfitting less
   */
  private record Comparison(
      Contender contender,
      Panel panel,
      String against,
      @Nullable Double gain,
      @Nullable GainTest test,
      double benefitP,
      String note) {}

  private Verdicts(FinishedRun run, DailyLosses losses) {
    this.run = run;
    this.losses = losses;
  }

  /** Every verdict of a dated study; undated cases get none. */
  public static List<Judged> of(FinishedRun run, DailyLosses losses, Design design) {
    return new Verdicts(run, losses).all(design);
  }

  private List<Judged> all(Design design) {
    List<Comparison> comparisons = new ArrayList<>();
    for (Contender contender : design.contenders().subList(1, design.contenders().size())) {
      for (Timeline panel : run.timelines()) {
        Comparison withNoSkill = compare(contender, design.noSkill(), panel, 0);
        comparisons.add(withNoSkill);
        if (!contender.name().equals(design.baseline())) {
          design
              .baselineFor(contender)
              .ifPresent(
                  base -> comparisons.add(compare(contender, base, panel, withNoSkill.benefitP())));
        }
      }
    }
    Map<Comparison, Judged> judged = new HashMap<>();
    FinishedRun.group(comparisons, Comparison::against)
        .values()
        .forEach(family -> judge(family, judged));
    return comparisons.stream().map(judged::get).toList();
  }

  private void judge(List<Comparison> comparisons, Map<Comparison, Judged> judged) {
    double[] benefit =
        GainTest.holm(comparisons.stream().mapToDouble(Comparison::benefitP).toArray());
    double[] harm =
        GainTest.holm(
            comparisons.stream()
                .mapToDouble(c -> c.test() == null ? 1 : c.test().harmP())
                .toArray());
    double level = run.problem().scoring().level() / comparisons.size();
    for (int i = 0; i < comparisons.size(); i++) {
      Comparison each = comparisons.get(i);
      judged.put(
          each,
          new Judged(
              verdict(each, benefit[i], harm[i], level),
              each.test() == null ? 0 : each.test().likelyFound(level)));
    }
  }

  private Verdict verdict(Comparison c, double benefitP, double harmP, double boundLevel) {
    GainTest test = c.test();
    Finding finding;
    if (test == null) {
      finding = c.gain() == null ? Finding.INCONCLUSIVE : Finding.INSUFFICIENT_DATA;
    } else if (benefitP < run.problem().scoring().level()) {
      finding = Finding.BENEFIT;
    } else {
      finding = harmP < run.problem().scoring().level() ? Finding.HARM : Finding.INCONCLUSIVE;
    }
    double margin = test == null ? 0 : test.margin(boundLevel);
    boolean heldBack = test != null && finding != Finding.BENEFIT && test.gain() > margin;
    return new Verdict(
        c.contender().name(),
        c.contender().head(),
        c.panel().name(),
        c.against(),
        c.gain(),
        test == null ? null : test.gain() - margin,
        test == null ? null : test.gain() + margin,
        finding == Finding.HARM ? harmP : benefitP,
        finding,
        test == null ? null : margin,
        heldBack ? "ahead of the baseline, but not shown to beat no skill" : c.note());
  }

  private Comparison compare(
      Contender contender, Contender against, Timeline panel, double floorP) {
    Optional<double[][]> own = losses.of(contender, panel);
    Optional<double[][]> other = losses.of(against, panel);
    if (own.isEmpty() || other.isEmpty()) {
      return new Comparison(contender, panel, against.name(), null, null, 1, FAILED);
    }
    double[][] gains = new double[own.get().length][];
    Arrays.setAll(gains, seed -> DailyLosses.gains(other.get()[seed], own.get()[seed]));
    int horizon = panel.horizon();
    GainTest test = GainTest.of(gains, horizon).orElse(null);
    if (test == null) {
      return new Comparison(
          contender,
          panel,
          against.name(),
          DailyLosses.mean(gains),
          null,
          1,
          GainTest.shortfall(gains[0].length, horizon));
    }
    return new Comparison(
        contender, panel, against.name(), test.gain(), test, Math.max(test.benefitP(), floorP), "");
  }
}
