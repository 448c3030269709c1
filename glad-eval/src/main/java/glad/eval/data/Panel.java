package glad.eval.data;

import glad.api.series.Outcomes;
import glad.api.series.TrainingSet;
import glad.api.series.Window;
import glad.api.series.WindowShape;
import java.util.Arrays;
import java.util.List;

/** The rows that share one model: all symbols pooled, one symbol, or one set of cases. */
public sealed interface Panel permits MarketPanel, CasePanel {
  /** Its one symbol or set, or empty text if it pools symbols. */
  String name();

  WindowShape shape();

  /** The classes' names; empty for forecasts. */
  List<String> classes();

  List<String> symbols();

  /** An index into {@link #symbols}. */
  int symbolOf(int row);

  Window window(int row);

  /** The row's decision time as ISO text, or a case's number in its file. */
  String time(int row);

  int label(int row);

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

  /** The same windows with another outcome for every row that the fold must not learn from. */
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
}
