package glad.eval.judge;

import glad.eval.cell.Cell;
import glad.eval.fit.Contender;
import glad.eval.fit.Sample;
import glad.eval.kind.Statistics;
import glad.eval.panel.Panel;
import glad.eval.problem.FinishedRun;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Losses date by date. Symbols of one date move together, so a date counts once however many it
 * has.
 */
public final class DailyLosses {
  /** Losses that differ by less than this share, or this amount, differ by rounding alone. */
  private static final double ROUNDING = 1e-9;

  private static final double TINY = 1e-24;

  private final FinishedRun run;
  private final Map<String, double[]> ofCell;

  public DailyLosses(FinishedRun run) {
    this.run = run;
    ofCell =
        FinishedRun.byKey(
            run.timelines().stream().flatMap(this::judged), cell -> of(run.sample(cell)));
  }

  /** The cells of the contenders that are complete on a panel. */
  private Stream<Cell> judged(Panel panel) {
    return run.contenders().stream()
        .flatMap(contender -> cells(contender, panel).stream())
        .flatMap(List::stream)
        .flatMap(List::stream);
  }

  /** A contender's cells on one panel, {@code [seed][fold]}, or empty if one failed. */
  Optional<List<List<Cell>>> cells(Contender contender, Panel panel) {
    List<Cell> cells =
        run.cells(contender).stream().filter(cell -> cell.fold().panel().equals(panel)).toList();
    return cells.stream().anyMatch(run::failed)
        ? Optional.empty()
        : Optional.of(List.copyOf(FinishedRun.group(cells, Cell::seed).values()));
  }

  /** {@code [seed][date]}, or empty if a cell failed. */
  Optional<double[][]> of(Contender contender, Panel panel) {
    return cells(contender, panel)
        .map(
            seeds ->
                seeds.stream()
                    .map(
                        folds ->
                            folds.stream()
                                .flatMapToDouble(cell -> Arrays.stream(of(cell)))
                                .toArray())
                    .toArray(double[][]::new));
  }

  double[] of(Cell cell) {
    return Objects.requireNonNull(ofCell.get(cell.key()));
  }

  double[] of(Sample sample) {
    return sample.byDate().stream().mapToDouble(run.problem().scoring()::loss).toArray();
  }

  /** How far each loss lies below its reference. */
  static double[] gains(double[] reference, double[] own) {
    double[] gains = new double[own.length];
    for (int date = 0; date < gains.length; date++) {
      double gain = reference[date] - own[date];
      gains[date] = Math.abs(gain) <= ROUNDING * Math.abs(reference[date]) + TINY ? 0 : gain;
    }
    return gains;
  }

  /** Over seeds and dates. */
  static double mean(double[][] values) {
    return Statistics.mean(Arrays.stream(values).mapToDouble(Statistics::mean).toArray());
  }
}
