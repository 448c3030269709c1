package glad.eval.judge;

import glad.eval.design.Design;
import glad.eval.fit.Contender;
import glad.eval.panel.MarketPanel;
import glad.eval.panel.Panel;
import glad.eval.problem.FinishedRun;
import glad.eval.problem.Statistics;
import glad.eval.result.Verdict;
import glad.eval.result.Verdict.Finding;
import glad.eval.store.Cell;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/**
 * Compares each arm with the no-skill arm and with the baseline, correcting for all comparisons.
 */
public final class Verdicts {
  static final double LEVEL = 0.05;
  static final String FAILED = "a cell failed";

  private final FinishedRun run;
  private final Map<List<String>, Optional<double[][]>> losses = new HashMap<>();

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

  private Verdicts(FinishedRun run) {
    this.run = run;
  }

  /** Every verdict of a dated study; undated cases get none. */
  public static List<Verdict> of(FinishedRun run, Design design) {
    return new Verdicts(run).all(design);
  }

  private List<Verdict> all(Design design) {
    List<Comparison> comparisons = new ArrayList<>();
    for (Contender contender : design.contenders().subList(1, design.contenders().size())) {
      for (MarketPanel panel : run.datedPanels()) {
        Comparison withNoSkill = compare(contender, design.noSkill(), panel, 0);
        comparisons.add(withNoSkill);
        if (!contender.name().equals(design.baseline())) {
          design
              .contender(design.baseline(), contender.head())
              .ifPresent(
                  base -> comparisons.add(compare(contender, base, panel, withNoSkill.benefitP())));
        }
      }
    }
    double[] benefit =
        GainTest.holm(comparisons.stream().mapToDouble(Comparison::benefitP).toArray());
    double[] harm =
        GainTest.holm(
            comparisons.stream()
                .mapToDouble(c -> c.test() == null ? 1 : c.test().harmP())
                .toArray());
    List<Verdict> verdicts = new ArrayList<>();
    for (int i = 0; i < comparisons.size(); i++) {
      verdicts.add(verdict(comparisons.get(i), benefit[i], harm[i], LEVEL / comparisons.size()));
    }
    return verdicts;
  }

  private static Verdict verdict(Comparison c, double benefitP, double harmP, double boundLevel) {
    GainTest test = c.test();
    Finding finding;
    if (test == null) {
      finding = c.gain() == null ? Finding.INCONCLUSIVE : Finding.INSUFFICIENT_DATA;
    } else if (benefitP < LEVEL) {
      finding = Finding.BENEFIT;
    } else {
      finding = harmP < LEVEL ? Finding.HARM : Finding.INCONCLUSIVE;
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
      Contender contender, Contender against, MarketPanel panel, double floorP) {
    Optional<double[][]> own = losses(contender, panel);
    Optional<double[][]> other = losses(against, panel);
    if (own.isEmpty() || other.isEmpty()) {
      return new Comparison(contender, panel, against.name(), null, null, 1, FAILED);
    }
    double[][] gains = new double[own.get().length][own.get()[0].length];
    for (int seed = 0; seed < gains.length; seed++) {
      double[] mine = own.get()[seed];
      double[] theirs = other.get()[seed];
      Arrays.setAll(gains[seed], date -> theirs[date] - mine[date]);
    }
    int horizon = panel.framing().horizon();
    GainTest test = GainTest.of(gains, horizon).orElse(null);
    if (test == null) {
      double gain = Statistics.mean(Arrays.stream(gains).mapToDouble(Statistics::mean).toArray());
      String note =
          "a verdict needs %d test dates, and there are %d"
              .formatted(GainTest.FEWEST_BLOCKS * GainTest.blockLength(horizon), gains[0].length);
      return new Comparison(contender, panel, against.name(), gain, null, 1, note);
    }
    return new Comparison(
        contender, panel, against.name(), test.gain(), test, Math.max(test.benefitP(), floorP), "");
  }

  /** {@code [seed][date]}, or empty if a cell failed. */
  private Optional<double[][]> losses(Contender contender, Panel panel) {
    return losses.computeIfAbsent(
        List.of(contender.name(), contender.head(), panel.name()),
        key -> {
          List<Cell> cells =
              run.cells(contender).stream().filter(c -> c.fold().panel().equals(panel)).toList();
          if (cells.stream().anyMatch(run::failed)) {
            return Optional.empty();
          }
          return Optional.of(
              FinishedRun.group(cells, Cell::seed).values().stream()
                  .map(folds -> folds.stream().flatMapToDouble(this::lossByDate).toArray())
                  .toArray(double[][]::new));
        });
  }

  /** Symbols of one date move together, so a date counts once however many it has. */
  private DoubleStream lossByDate(Cell cell) {
    return run.sample(cell).byDate().stream().mapToDouble(run.problem()::loss);
  }
}
