package glad.eval.plan;

import glad.api.series.Bars;
import glad.api.series.Ranks;
import glad.eval.panel.Fold;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;

/**
 * A fixed sample of a study's test rows, by date.
 *
 * @param dates each row's place among the sample's distinct dates
 */
public record TestRows(List<Row> rows, int[] dates) {
  /** One row of a fold's panel. */
  public record Row(Fold fold, int row) {
    public Bars bars() {
      return fold.market().bars(row);
    }

    public int bar() {
      return fold.market().bar(row);
    }

    public long time() {
      return bars().time()[bar()];
    }

    public double outcome() {
      return fold.panel().outcome(row);
    }

    /** The log return over the next bars; NaN if none follows, or the data are no prices. */
    public double change(int ahead) {
      double[] close = bars().close();
      int later = Math.min(bar() + ahead, close.length - 1);
      return later <= bar() ? Double.NaN : Math.log(close[later] / close[bar()]);
    }
  }

  public static TestRows of(List<Fold> folds, int most) {
    double share = (double) most / folds.stream().mapToLong(Fold::testSize).sum();
    List<Row> rows = new ArrayList<>();
    for (Fold fold : folds) {
      for (int row : Fold.thin(fold.testRows(), (int) Math.ceil(share * fold.testSize()))) {
        rows.add(new Row(fold, row));
      }
    }
    rows.sort(Comparator.comparingLong(Row::time));
    int[] dates = new int[rows.size()];
    for (int i = 1; i < dates.length; i++) {
      dates[i] = dates[i - 1] + (rows.get(i).time() > rows.get(i - 1).time() ? 1 : 0);
    }
    return new TestRows(rows, dates);
  }

  public double[] column(ToDoubleFunction<Row> value) {
    return rows.stream().mapToDouble(value).toArray();
  }

  /** A column whose values need something that is made once for each fold. */
  public double[] byFold(Function<Fold, ToDoubleFunction<Row>> values) {
    var prepared =
        rows.stream().map(Row::fold).distinct().collect(Collectors.toMap(fold -> fold, values));
    return column(row -> prepared.getOrDefault(row.fold(), none -> Double.NaN).applyAsDouble(row));
  }

  /** Each value's rank among those of its date, from -0.5 to 0.5. */
  public double[] ranksByDate(double[] values) {
    double[] ranks = new double[values.length];
    for (int first = 0, end = 0; first < dates.length; first = end) {
      while (end < dates.length && dates[end] == dates[first]) {
        end++;
      }
      double[] own = Ranks.centred(Arrays.copyOfRange(values, first, end));
      System.arraycopy(own, 0, ranks, first, own.length);
    }
    return ranks;
  }
}
