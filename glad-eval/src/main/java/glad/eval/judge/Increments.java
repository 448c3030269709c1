package glad.eval.judge;

import glad.eval.cell.Cell;
import glad.eval.cores.Cores;
import glad.eval.design.Additions;
import glad.eval.design.Design;
import glad.eval.fit.Contender;
import glad.eval.fit.Link;
import glad.eval.fit.Residual;
import glad.eval.fit.Sample;
import glad.eval.panel.Panel;
import glad.eval.panel.Timeline;
import glad.eval.problem.FinishedRun;
import glad.eval.problem.Thinning;
import glad.eval.result.Increment;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Tests what each arm adds to the baseline. The test takes a quarter step along the arm's
 * correction, so that the noise of estimating it does not hide what it knows. The gain that is
 * reported takes the step that a deployed model would.
 */
public final class Increments {
  private static final double TEST_STEP = 0.25;
  private static final double BOUND_LEVEL = 0.05;

  /** A bound below this share of the baseline's skill is negligible. */
  public static final double NEGLIGIBLE_SHARE = 0.05;

  private final FinishedRun run;
  private final Link link;
  private final DailyLosses losses;

  /** Gains by date: a quarter step towards the arm, the same away from it, and as deployed. */
  private record Gains(double[] towards, double[] away, double[] deployed) {}

  /** One arm on one panel before correction; {@code seeds} is empty if a cell failed. */
  private record Evidence(Contender arm, Timeline panel, List<Gains> seeds) {
    double[][] bySeed(Function<Gains, double[]> part) {
      return seeds.stream().map(part).toArray(double[][]::new);
    }

    Optional<GainTest> test(Function<Gains, double[]> part) {
      return seeds.isEmpty() ? Optional.empty() : GainTest.of(bySeed(part), panel.horizon());
    }
  }

  private Increments(FinishedRun run, DailyLosses losses, Link link) {
    this.run = run;
    this.link = link;
    this.losses = losses;
  }

  /** One for each arm but the baseline, which is the no-skill arm if the study has none. */
  public static List<Increment> of(FinishedRun run, DailyLosses losses, Design design) {
    return run.problem()
        .scoring()
        .link()
        .map(link -> new Increments(run, losses, link).all(design))
        .orElse(List.of());
  }

  private List<Increment> all(Design design) {
    List<Contender> arms = design.firstOfEachArm();
    Contender base =
        arms.stream()
            .filter(arm -> arm.name().equals(design.baseline()))
            .findFirst()
            .orElse(run.noSkill());
    List<Contender> additions = Additions.of(design, true);
    List<Evidence> evidence = new ArrayList<>();
    for (Contender arm : arms.stream().skip(1).filter(each -> !each.equals(base)).toList()) {
      Optional<Contender> addition =
          additions.stream()
              .filter(each -> each.name().equals(Additions.name(base.name(), arm.name())))
              .findFirst();
      for (Timeline panel : run.timelines()) {
        evidence.add(
            new Evidence(
                arm,
                panel,
                gains(
                    design.baselineFor(arm).orElse(base),
                    addition.orElse(arm),
                    addition.isPresent(),
                    panel)));
      }
    }
    double[] p =
        GainTest.holm(
            evidence.stream()
                .mapToDouble(each -> each.test(Gains::towards).map(GainTest::benefitP).orElse(1.0))
                .toArray());
    return IntStream.range(0, p.length)
        .mapToObj(
            i ->
                increment(
                    design.baselineFor(evidence.get(i).arm()).orElse(base),
                    evidence.get(i),
                    p[i],
                    run.problem().scoring().level() / p.length))
        .toList();
  }

  private List<Gains> gains(Contender base, Contender other, boolean measured, Panel panel) {
    List<List<Cell>> ours = losses.cells(base, panel).orElse(List.of());
    List<List<Cell>> theirs = losses.cells(other, panel).orElse(List.of());
    Map<String, Gains> known = new HashMap<>();
    List<Gains> seeds = new ArrayList<>();
    for (int seed = 0; seed < Math.min(ours.size(), theirs.size()); seed++) {
      List<Gains> folds = new ArrayList<>();
      for (int fold = 0; fold < ours.get(seed).size(); fold++) {
        Cell baseCell = ours.get(seed).get(fold);
        Cell cell = theirs.get(seed).get(fold);
        folds.add(
            known.computeIfAbsent(
                baseCell.key() + cell.key(),
                key ->
                    gains(
                        baseCell,
                        measured
                            ? Residual.Measured.of(run.result(cell).test())
                            : blend(baseCell, cell))));
      }
      seeds.add(
          new Gains(
              joined(folds, Gains::towards),
              joined(folds, Gains::away),
              joined(folds, Gains::deployed)));
    }
    return seeds;
  }

  /**
   * Without a correction to measure, the baseline moves towards the arm's predictions. The model to
   * deploy is then the arm itself; predictions made elsewhere have none, and keep the blend.
   */
  private Residual.Measured blend(Cell base, Cell other) {
    return new Residual.Measured(
        other.contender().arm().learner().supplied().isPresent() ? TEST_STEP : 1,
        link.towards(run.sample(base), run.result(other).test()));
  }

  private Gains gains(Cell base, Residual.Measured correction) {
    Sample sample = run.sample(base);
    Function<Double, double[]> at =
        step ->
            DailyLosses.gains(
                losses.of(base),
                losses.of(
                    Sample.ofTest(
                        base.fold(),
                        link.shifted(sample.predictions(), correction.change(), step),
                        sample.positions())));
    List<double[]> gains = Cores.map(List.of(TEST_STEP, -TEST_STEP, correction.step()), at);
    return new Gains(gains.get(0), gains.get(1), gains.get(2));
  }

  private static double[] joined(List<Gains> folds, Function<Gains, double[]> part) {
    return folds.stream().map(part).flatMapToDouble(Arrays::stream).toArray();
  }

  private Increment increment(Contender base, Evidence evidence, double p, double level) {
    String arm = evidence.arm().name();
    Timeline panel = evidence.panel();
    if (evidence.seeds().isEmpty()) {
      return new Increment(
          arm,
          panel.name(),
          base.name(),
          null,
          null,
          1,
          Increment.Finding.INCONCLUSIVE,
          null,
          null,
          null,
          Verdicts.FAILED,
          0,
          List.of(),
          new double[0]);
    }
    double[][] deployed = evidence.bySeed(Gains::deployed);
    double gain = DailyLosses.mean(deployed);
    double loss = DailyLosses.mean(losses.of(base, panel).orElseThrow());
    double skill = losses.of(run.noSkill(), panel).map(DailyLosses::mean).orElse(loss) - loss;
    GainTest slope = evidence.test(Increments::slopes).orElse(null);
    Double high = null;
    Double detectable = null;
    Increment.Finding finding = Increment.Finding.INSUFFICIENT_DATA;
    if (slope != null) {
      // The gain at step s is close to slope * s - bend * s^2 / 2.
      double bend =
          -(DailyLosses.mean(evidence.bySeed(Gains::towards))
                  + DailyLosses.mean(evidence.bySeed(Gains::away)))
              / (TEST_STEP * TEST_STEP);
      high = Math.max(gain, bestGain(slope.gain() + slope.margin(BOUND_LEVEL), bend));
      detectable = bestGain(slope.likelyFound(level), bend);
      finding =
          p < run.problem().scoring().level()
              ? Increment.Finding.BENEFIT
              : high < NEGLIGIBLE_SHARE * skill
                  ? Increment.Finding.NEGLIGIBLE
                  : Increment.Finding.INCONCLUSIVE;
    }
    double[] sums = new double[deployed[0].length];
    for (int date = 0; date < sums.length; date++) {
      sums[date] = date == 0 ? 0 : sums[date - 1];
      for (double[] seed : deployed) {
        sums[date] += seed[date] / deployed.length / sums.length;
      }
    }
    int[] drawn = Thinning.evenly(sums.length, run.panels().size() * run.contenders().size());
    long[] dates =
        run.folds().stream()
            .filter(fold -> fold.panel().equals(panel))
            .flatMapToLong(fold -> Arrays.stream(panel.dates(fold.testRows())))
            .toArray();
    return new Increment(
        arm,
        panel.name(),
        base.name(),
        gain,
        high,
        p,
        finding,
        loss,
        skill,
        detectable,
        slope == null ? GainTest.shortfall(sums.length, panel.horizon()) : "",
        sums.length,
        Arrays.stream(drawn).mapToObj(date -> panel.scale().format(dates[date])).toList(),
        Arrays.stream(drawn).mapToDouble(date -> sums[date]).toArray());
  }

  private static double[] slopes(Gains gains) {
    double[] slopes = new double[gains.towards().length];
    Arrays.setAll(slopes, date -> (gains.towards()[date] - gains.away()[date]) / (2 * TEST_STEP));
    return slopes;
  }

  /**
   * The top of the parabola; a loss that does not bend, as a rank's may not, is taken a full step.
   */
  private static double bestGain(double slope, double bend) {
    return slope <= 0 ? 0 : bend > 0 ? slope * slope / (2 * bend) : slope;
  }
}
