package glad.eval.kind.forecast;

import glad.api.forecast.ForecastTask;
import glad.api.series.Bars;
import glad.api.series.Moments;
import glad.api.series.Series;
import glad.eval.fit.Memo;
import glad.eval.panel.Fold;
import glad.eval.panel.MarketPanel;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;

/** The units of a fold's standardised scores. Symbols are measured when first asked for. */
public final class Deviations {
  private final Memo known = Memo.whileThereIsRoom();

  private record Key(Fold fold, String symbol) {}

  /**
   * The deviation of each of the task's names in a row's symbol; NaN for one that never varied. It
   * runs from the start of training to the first test decision for prices, and to the first
   * validation decision for series, as their benchmarks have it.
   */
  public double[] of(Fold fold, int row) {
    Key key = new Key(fold, fold.panel().symbol(row));
    return known.get(key, double[].class, () -> measure(key));
  }

  private static double[] measure(Key key) {
    MarketPanel panel = key.fold.market();
    ForecastTask task = PathLabelling.task(panel);
    long from = key.fold.span().trainFrom();
    long until =
        task.isSeries()
            ? panel.decidedAt(key.fold.training()[key.fold.tuning().held()[0]])
            : key.fold.span().testFrom() + 1;
    List<Bars> own =
        panel.series().stream()
            .map(Series::bars)
            .filter(it -> it.symbol().equals(key.symbol))
            .toList();
    double[] deviations = new double[task.width()];
    for (int index = 0; index < deviations.length; index++) {
      DoubleStream.Builder all = DoubleStream.builder();
      for (Bars bars : own) {
        Arrays.stream(
                PathLabelling.column(bars, task, index),
                bars.countBefore(from),
                bars.countBefore(until))
            .filter(Double::isFinite)
            .forEach(all);
      }
      double[] values = all.build().toArray();
      double deviation = values.length == 0 ? 0 : Moments.of(values).deviation();
      deviations[index] = deviation > 0 ? deviation : Double.NaN;
    }
    return deviations;
  }
}
