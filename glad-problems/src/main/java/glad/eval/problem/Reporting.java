package glad.eval.problem;

import glad.eval.deploy.Answering;
import glad.eval.panel.Fold;
import glad.eval.panel.Panel;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.IntUnaryOperator;

/** How one kind of study shows its predictions: in tables, in the report and from a model. */
public interface Reporting extends Answering {
  /** Writes {@code predictions.csv} and its own tables, and adds what the report draws. */
  void write(FinishedRun run, Tables tables, Views views);

  /** A row's outcome as tables hold it: the name of a class, or a number. */
  default Object actual(Panel panel, int row) {
    return panel.outcome(row);
  }

  /** How to read back what {@link #write} wrote of these panels; the first has a line per row. */
  default List<RowSource> sources(List<Panel> panels) {
    return List.of(RowSource.NUMBERS);
  }

  /**
   * What a {@link WideTable} of these panels holds; empty if a prediction is more than one number.
   */
  default Optional<WideTable.Content> wide(List<Panel> panels) {
    return Optional.empty();
  }

  /**
   * The limit that real markets set, if this score is past it by more than luck explains.
   *
   * @param luck the root of the horizon over the number of test dates
   */
  default OptionalDouble implausible(String metric, double value, double luck) {
    return OptionalDouble.empty();
  }

  /** What a user who supplies these extra channels must be told. */
  default List<String> warnings(List<String> channels) {
    return List.of();
  }

  /** Its own ways to slice a fold's test rows, for the stability table. */
  default List<Slicing> slicings(Fold fold) {
    return List.of();
  }

  /** One way to part rows; {@code sliceOf} takes a row of the panel to an index of slices. */
  record Slicing(String by, List<String> slices, IntUnaryOperator sliceOf) {}

  /** Which of a panel's folds the report explains. The last one knows most. */
  default Fold featured(List<Fold> folds) {
    return folds.get(folds.size() - 1);
  }
}
