package glad.eval.fit;

import glad.api.series.Bars;
import glad.eval.panel.Framing;
import java.util.List;
import java.util.function.DoubleSupplier;

/** How one kind of study takes predictions that were made elsewhere. */
public interface PredictionFormat {
  /** For kinds whose predictions are one number. */
  PredictionFormat NUMBER = (noSkill, given, score, framing) -> given;

  /** Whether a table's {@code probability} is read, and not its {@code predicted}. */
  default boolean takesProbabilities() {
    return false;
  }

  /** A predicted value without what the bar already shows, for the screen of leaks. */
  default double signal(double value, Bars bars, int bar) {
    return value;
  }

  /**
   * The columns of which a row must have every one.
   *
   * @param offered those of the table
   */
  default List<String> columns(List<String> offered, Framing framing) {
    return List.of("predicted");
  }

  /**
   * A row of {@link Predictions}.
   *
   * @param noSkill the no-skill arm's, which it may change
   * @param given the values of the {@link #columns}
   * @param score from a run's own file; otherwise NaN
   */
  double[] row(double[] noSkill, double[] given, double score, Framing framing);

  /** The columns of its rows, given those of the no-skill arm. */
  default List<String> names(List<String> noSkill, boolean scored) {
    return noSkill;
  }

  /**
   * The row for which a table has nothing.
   *
   * @param scored whether it has scores elsewhere
   * @param middle the median of what it has for the other symbols of the date; NaN if nothing
   */
  default double[] lacking(double[] noSkill, boolean scored, DoubleSupplier middle) {
    return noSkill;
  }
}
