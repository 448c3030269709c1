package glad.data.targets;

import glad.api.InputException;
import glad.api.series.Bars;
import glad.api.target.NumericTarget;
import glad.data.text.Cells;
import glad.data.text.DecimalMark;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;

/** The {@code column} target, when it holds numbers. */
record ColumnNumbers(String column, int horizon) implements NumericTarget {
  /** Far enough below the largest float that squared errors can be summed. */
  private static final double LARGEST = 1e15;

  @Override
  public String question() {
    return LabelColumn.question(column, horizon);
  }

  @Override
  public List<String> columns() {
    return List.of(column);
  }

  @Override
  public double[] values(Bars bars) {
    String[] cells = LabelColumn.cells(bars, column);
    double[] values = parse(bars, cells);
    for (int bar = 0; bar < values.length; bar++) {
      if (Math.abs(values[bar]) > LARGEST) {
        throw refusal(bars, bar, "is beyond 1e15; scale the column, or take its logarithm");
      }
    }
    return Horizons.measure(bars, horizon, bar -> values[bar]);
  }

  @Override
  public OptionalDouble plausibleR2() {
    return OptionalDouble.of(0.9);
  }

  /** The cells under the decimal mark that fits them all. */
  private double[] parse(Bars bars, String[] cells) {
    double[] byPoint = Arrays.stream(cells).mapToDouble(DecimalMark.POINT::parse).toArray();
    int notPoint = firstUnread(cells, byPoint);
    if (notPoint < 0 && Arrays.stream(cells).noneMatch(cell -> cell.contains(","))) {
      return byPoint;
    }
    double[] byComma = Arrays.stream(cells).mapToDouble(DecimalMark.COMMA::parse).toArray();
    int notComma = firstUnread(cells, byComma);
    if (notPoint >= 0 && notComma >= 0) {
      throw refusal(
          bars,
          Math.max(notPoint, notComma),
          "is not a number like those before it; leave an unknown value blank");
    }
    if (notPoint < 0 && notComma < 0 && !Arrays.equals(byPoint, byComma)) {
      throw refusal(
          bars,
          Arrays.mismatch(byPoint, byComma),
          "may have a decimal comma or a thousands separator; write it with a decimal point");
    }
    return notPoint < 0 ? byPoint : byComma;
  }

  private static int firstUnread(String[] cells, double[] values) {
    for (int bar = 0; bar < cells.length; bar++) {
      if (Double.isNaN(values[bar]) && !Cells.isMissing(cells[bar].strip())) {
        return bar;
      }
    }
    return -1;
  }

  private InputException refusal(Bars bars, int bar, String problem) {
    return new InputException(
        "%s at %s: %s in the column \"%s\" %s"
            .formatted(
                bars.symbol(),
                bars.scale().format(bars.time()[bar]),
                Cells.shown(LabelColumn.cells(bars, column)[bar]),
                column,
                problem));
  }
}
