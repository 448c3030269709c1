package glad.eval.panel;

import glad.api.series.Outcomes;
import glad.api.series.TrainingSet;
import glad.api.series.Window;
import glad.api.series.WindowShape;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;

/** The rows that share one model: all symbols pooled, one symbol, or one set of cases. */
public interface Panel {
  /** Its one symbol or set, or empty text if it pools symbols. */
  String name();

  WindowShape shape();

  /** The classes' names; none unless the outcomes are classes. */
  List<String> classes();

  List<String> symbols();

  /** An index into {@link #symbols}. */
  int symbolOf(int row);

  Window window(int row);

  /** The row's decision time as ISO text, or a case's number in its file. */
  String time(int row);

  /** The row's outcome as one number, such as the index of its class. */
  double outcome(int row);

  default int label(int row) {
    return (int) outcome(row);
  }

  /** The row's outcome as people read it. */
  String outcomeText(int row);

  /** This panel, if its rows are dated. */
  default Optional<Timeline> timeline() {
    return Optional.empty();
  }

  /** This panel, if its rows are windows of prices. */
  default Optional<MarketPanel> market() {
    return Optional.empty();
  }

  /** Names a few groups of outcomes: the classes, or else the thirds of these rows' numbers. */
  IntFunction<String> outcomeGroups(int[] rows);

  /** The row's decision time, or empty text if it has none. */
  String date(int row);

  /** The distinct decision times of some rows, which are in order; none if they have none. */
  long[] dates(int... rows);

  /** When the row's outcome is known; before any time if it has no date. */
  long knownAt(int row);

  /** Dated encoders keep their trial fit instead, so that the tuned head still suits them. */
  boolean refitsEncoders();

  /** A thinned fold's {@link Fold#fitRows}, with the rows left out that may be learned from too. */
  int[] unthinnedFitRows(Fold fold);

  /**
   * More splits of a fold's training rows to score trials on, if it can have {@link InnerFolds}.
   */
  List<Outcomes.Split> innerFolds(Fold fold);

  /** What the target knows at one of its windows. */
  double[] covariates(Window window);

  /** Every window of a test period in order of time, whether or not its outcome is known. */
  List<Window> testWindows(Fold fold);

  Outcomes outcomes(int[] rows);

  /** A fingerprint of all the data that decisions before this time and their outcomes use. */
  String hashBefore(long time);

  default String hash() {
    return hashBefore(Long.MAX_VALUE);
  }

  /** A fingerprint of all the data that this fold's cells can depend on. */
  default String hash(Fold fold) {
    return hashBefore(fold.span().testTo());
  }

  /**
   * The same windows with another outcome for every row that the fold must not learn from, or this
   * panel if it holds no outcomes by row.
   */
  Panel withFlippedLabels(Fold fold);

  default String symbol(int row) {
    return symbols().get(symbolOf(row));
  }

  default List<Window> windows(int[] rows) {
    return Arrays.stream(rows).mapToObj(this::window).toList();
  }

  default TrainingSet trainingSet(int[] rows) {
    return new TrainingSet(shape(), windows(rows), outcomes(rows));
  }

  /** How a message names number {@code index} of the {@link #testWindows}. */
  String describe(Window window, int index);
}
