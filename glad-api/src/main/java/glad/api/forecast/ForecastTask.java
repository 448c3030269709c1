package glad.api.forecast;

import glad.api.series.Field;
import glad.api.series.MarketWindow;
import java.util.List;

/**
 * What a forecaster is asked for: fields of the coming bars, or columns of a table of series. A
 * path is {@code [horizon, width]} flattened, the nearest step first, in the data's own units.
 *
 * @param window the bars in each input window
 * @param outputs the fields to forecast; none for series
 * @param columns the series to forecast, which are the windows' extra columns; none for prices
 */
public record ForecastTask(int window, int horizon, List<Field> outputs, List<String> columns) {
  public ForecastTask {
    outputs = List.copyOf(outputs);
    columns = List.copyOf(columns);
  }

  /** A forecast of prices. */
  public ForecastTask(int window, int horizon, List<Field> outputs) {
    this(window, horizon, outputs, List.of());
  }

  /** A forecast of series, whose windows have no prices. */
  public static ForecastTask ofSeries(int window, int horizon, List<String> columns) {
    return new ForecastTask(window, horizon, List.of(), columns);
  }

  public boolean isSeries() {
    return !columns.isEmpty();
  }

  /** What each step of a path holds, in order. */
  public List<String> names() {
    return isSeries() ? columns : outputs.stream().map(Field::label).toList();
  }

  /** The numbers in each step of a path. */
  public int width() {
    return isSeries() ? columns.size() : outputs.size();
  }

  public int pathLength() {
    return horizon * width();
  }

  /** Where a path holds this field at the horizon. */
  public int finalIndex(Field field) {
    return (horizon - 1) * outputs.size() + outputs.indexOf(field);
  }

  /** A past value of number {@code index} of the {@link #names}; NaN where it is unknown. */
  public double past(MarketWindow bars, int index, int ago) {
    return isSeries() ? bars.extra(index, ago) : bars.get(outputs.get(index), ago);
  }

  /**
   * As {@link #past}, but an unknown value takes the last known one, or else the first that
   * follows. It is NaN only if the window holds none.
   */
  public double latest(MarketWindow bars, int index, int ago) {
    double value = Double.NaN;
    for (int earlier = ago; earlier < window && Double.isNaN(value); earlier++) {
      value = past(bars, index, earlier);
    }
    for (int later = ago - 1; later >= 0 && Double.isNaN(value); later--) {
      value = past(bars, index, later);
    }
    return value;
  }

  /** The {@link #latest} value at each step of a window, oldest first. */
  public double[] history(MarketWindow bars, int index) {
    double[] values = new double[window];
    values[0] = latest(bars, index, window - 1);
    for (int step = 1; step < window; step++) {
      double value = past(bars, index, window - 1 - step);
      values[step] = Double.isNaN(value) ? values[step - 1] : value;
    }
    return values;
  }
}
