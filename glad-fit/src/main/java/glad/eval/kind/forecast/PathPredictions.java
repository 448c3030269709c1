package glad.eval.kind.forecast;

import glad.api.forecast.Contributions;
import glad.api.forecast.ForecastTask;
import glad.api.series.Field;
import glad.eval.fit.Predictions;
import glad.eval.model.Decision;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Predictions whose rows are a path, the lower ends of its intervals, their upper ends, and then
 * the base, global and local parts. Those are of the final close for prices, and NaN if the model
 * has none; for series they are of the whole path, or absent.
 */
public record PathPredictions(ForecastTask task, Predictions rows) {
  public static final List<String> BOUNDED = List.of(Predictions.PREDICTED, "low", "high");
  private static final List<String> PARTS = List.of("base", "global", "local");

  static Predictions blank(ForecastTask task, int rows, boolean explained) {
    List<String> columns = new ArrayList<>();
    for (String kind : BOUNDED) {
      IntStream.range(0, task.pathLength()).forEach(at -> columns.add(column(task, kind, at)));
    }
    for (String kind : PARTS) {
      if (!task.isSeries()) {
        columns.add(kind);
      } else if (explained) {
        IntStream.range(0, task.pathLength()).forEach(at -> columns.add(column(task, kind, at)));
      }
    }
    return Predictions.blank(rows, columns);
  }

  /** The name of a column. Those of the final close have no number. */
  public static String column(ForecastTask task, String kind, int at) {
    return !task.isSeries() && at == task.finalIndex(Field.CLOSE) ? kind : kind + " " + at;
  }

  public double predicted(int i, int at) {
    return rows.get(i, at);
  }

  public double low(int i, int at) {
    return rows.get(i, task.pathLength() + at);
  }

  public double high(int i, int at) {
    return rows.get(i, 2 * task.pathLength() + at);
  }

  /** Whether {@link #parts} may be asked for. */
  public boolean hasPathParts() {
    return task.isSeries() && rows.width() > BOUNDED.size() * task.pathLength();
  }

  public Contributions parts(int i, int at) {
    int length = task.pathLength();
    return new Contributions(
        rows.get(i, 3 * length + at), rows.get(i, 4 * length + at), rows.get(i, 5 * length + at));
  }

  /** Row {@code i} as a model gives it. */
  public List<Decision.Step> steps(int i) {
    List<String> names = task.names();
    return IntStream.range(0, task.pathLength())
        .mapToObj(
            at ->
                new Decision.Step(
                    names.get(at % names.size()),
                    1 + at / names.size(),
                    predicted(i, at),
                    low(i, at),
                    high(i, at)))
        .toList();
  }
}
