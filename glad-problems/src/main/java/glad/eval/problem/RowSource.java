package glad.eval.problem;

import glad.eval.fit.Predictions;
import glad.eval.panel.Panel;
import glad.eval.result.Csv;
import java.util.function.ObjDoubleConsumer;
import java.util.function.UnaryOperator;

/** Reads a test row's prediction back from a table that a run wrote, of any format. */
public record RowSource(String file, Reader reader) {
  /** Outcomes that are computed again from a later download differ in their last digits. */
  private static final double ROUNDING = 1e-3;

  /** The outcome and the predicted number of {@code predictions.csv}. */
  public static final RowSource NUMBERS =
      new RowSource(
          "predictions.csv",
          (line, panel, row, prediction) -> {
            prediction.accept(Predictions.PREDICTED, Double.parseDouble(line.apply("predicted")));
            double outcome = panel.outcome(row);
            return Math.abs(Double.parseDouble(line.apply("actual")) - outcome)
                <= ROUNDING * (Math.abs(outcome) + ROUNDING);
          });

  /** Reads one line. */
  public interface Reader {
    /**
     * Gives {@code prediction} what the line holds, by column, and says whether the line's outcome
     * is that of this row.
     *
     * @param line its cells by column, with text as {@link Csv#text} writes it
     */
    boolean read(
        UnaryOperator<String> line, Panel panel, int row, ObjDoubleConsumer<String> prediction);
  }
}
