package glad.eval.verdict;

import glad.eval.cell.Cell;
import glad.eval.fit.Contender;
import glad.eval.fit.Link;
import glad.eval.fit.Memo;
import glad.eval.fit.Sample;
import glad.eval.kind.Statistics;
import glad.eval.panel.Panel;
import glad.eval.problem.FinishedRun;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Losses date by date. Symbols of one date move together, so a date counts once however many it
 * has.
 */
final class DailyLosses {
  /** Losses that differ by less than this share, or this amount, differ by rounding alone. */
  private static final double ROUNDING = 1e-9;

  private static final double TINY = 1e-24;

  private final FinishedRun run;
  private final Memo known = new Memo();

  private record OfCell(String key) {}

  DailyLosses(FinishedRun run) {
    this.run = run;
  }

  /** A contender's mean over seeds and dates; empty if a cell failed. */
  Optional<Double> mean(Contender contender, Panel panel) {
    return bySeed(contender, contender, panel, (cell, same) -> of(cell)).map(DailyLosses::mean);
  }

  /** By how much one contender's loss lies below another's, {@code [seed][date]}. */
  Optional<double[][]> gains(Contender own, Contender reference, Panel panel) {
    return bySeed(own, reference, panel, (cell, base) -> gains(of(base), of(cell)));
  }

  /** The same for the reference, once it has taken in what is new in the other's predictions. */
  Optional<double[][]> blendedGains(Contender own, Contender reference, Panel panel, Link link) {
    return bySeed(
        own,
        reference,
        panel,
        (cell, base) ->
            gains(of(base), of(Blend.of(run.sample(base), run.result(cell).test(), link))));
  }

  /** Joins what each fold's pair of cells gives; empty if one of them failed. */
  private Optional<double[][]> bySeed(
      Contender one, Contender other, Panel panel, BiFunction<Cell, Cell, double[]> ofFold) {
    List<Cell> ones = cells(one, panel);
    List<Cell> others = cells(other, panel);
    if (Stream.concat(ones.stream(), others.stream()).anyMatch(run::failed)) {
      return Optional.empty();
    }
    int folds = ones.size() / run.seeds().size();
    return Optional.of(
        IntStream.range(0, run.seeds().size())
            .mapToObj(
                seed ->
                    IntStream.range(seed * folds, (seed + 1) * folds)
                        .mapToObj(i -> ofFold.apply(ones.get(i), others.get(i)))
                        .flatMapToDouble(Arrays::stream)
                        .toArray())
            .toArray(double[][]::new));
  }

  private List<Cell> cells(Contender contender, Panel panel) {
    return run.cells(contender).stream().filter(cell -> cell.fold().panel().equals(panel)).toList();
  }

  private double[] of(Cell cell) {
    return cell.listed()
        ? known.get(new OfCell(cell.key()), double[].class, () -> of(run.sample(cell)))
        : run.result(cell).dailyLosses();
  }

  private double[] of(Sample sample) {
    return run.problem().scoring().lossByDate(sample);
  }

  /** How far each loss lies below its reference. */
  private static double[] gains(double[] reference, double[] own) {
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
