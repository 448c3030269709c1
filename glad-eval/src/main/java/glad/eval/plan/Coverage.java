package glad.eval.plan;

import glad.api.InputException;
import glad.eval.design.Design;
import glad.eval.fit.SuppliedLearner;
import glad.eval.outside.JoinedTable;
import glad.eval.outside.Outside;
import glad.eval.outside.Supplied;
import glad.eval.outside.TableOrigin;
import glad.eval.panel.Fold;
import glad.eval.panel.MarketPanel;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Holds outside tables against the rows of some folds, and refuses one that cannot be meant for
 * them.
 */
public record Coverage(Design design, Outside outside, List<Fold> folds) {
  private static final int ROWS_CHECKED = 20_000;

  /** Says how many of a model's training rows each of its tables serves. */
  public List<String> ofModel() {
    return outside.tables().stream()
        .filter(table -> !table.columns().isEmpty())
        .map(this::joined)
        .toList();
  }

  /** The same of a study's rows, for its joined tables and the predictions of these arms. */
  List<String> ofStudy(List<SuppliedLearner> givens) {
    return Stream.concat(
            outside.tables().stream().map(this::joined), givens.stream().map(this::supplied))
        .toList();
  }

  private String joined(JoinedTable table) {
    // Without folds of its own, the table serves each row alike in every fold.
    Map<Object, Fold> last = new LinkedHashMap<>();
    folds.forEach(fold -> last.put(table.hasFolds() ? fold : fold.panel(), fold));
    TableOrigin origin = table.origin();
    long rows = 0;
    long found = 0;
    for (Fold fold : last.values()) {
      rows += fold.testEnd();
      found += served(table, fold, 0, fold.testEnd());
      if (table.hasFolds()
          && fold.panel().name().isEmpty()
          && served(table, fold, 0, fold.testStart())
                  * served(table, fold, fold.testStart(), fold.testEnd())
              == 0) {
        throw unmatched(
            origin,
            table.examples(fold.market().scale()),
            fold,
            " Fold %d uses only its own rows, and needs them for training and testing alike: glad rows prints them."
                .formatted(fold.number()));
      }
    }
    if (found == 0) {
      throw unmatched(
          origin,
          table.examples(folds.get(0).market().scale()),
          folds.get(0),
          " If it holds one series for all symbols, give it \"columns\": {\"symbol\": \"none\"}.");
    }
    return "%s: %d of %d rows found a value.%s %s"
        .formatted(
            origin.name(),
            found,
            rows,
            table.columns().isEmpty() ? " No arm names a column of it, so it plays no part." : "",
            origin.remark())
        .strip();
  }

  private static long served(JoinedTable table, Fold fold, int from, int to) {
    MarketPanel panel = fold.market();
    return IntStream.range(from, to)
        .filter(row -> table.serves(fold.number(), panel.bars(row), panel.bar(row)))
        .count();
  }

  private String supplied(SuppliedLearner given) {
    Supplied table = outside.supplied(given.arm());
    long rows = 0;
    long found = 0;
    for (Fold fold : folds) {
      rows += fold.testSize();
      found += given.predicted(fold, design.seeds().get(0)).count();
    }
    if (found == 0) {
      throw unmatched(
          table.origin(),
          table.examples(folds.get(0).market().scale()),
          folds.get(0),
          " glad rows prints them all.");
    }
    refuseOtherUnits(given, table);
    return "%s: %s has a prediction for %d of %d test rows%s. %s Its tuning budget and its past are unchecked: GLAD cannot tell how many models were tried, or what they had seen."
        .formatted(
            given.arm(),
            table.origin().name(),
            found,
            rows,
            found == rows ? "" : ", and the others get one without skill",
            table.origin().remark());
  }

  /**
   * A score in the wrong units would say nothing of the model, and would say it with confidence.
   */
  private void refuseOtherUnits(SuppliedLearner given, Supplied table) {
    Expected expected = Expected.of(folds.get(0).market().framing().target());
    TestRows rows = TestRows.of(folds, ROWS_CHECKED);
    for (String column : List.of(Supplied.ACTUAL, "predicted")) {
      int place = table.columns().indexOf(column);
      double[] values =
          rows.byFold(
              fold -> {
                SuppliedLearner.Rows own = given.rows(fold, design.seeds().get(0));
                return row -> own.value(place, row.bars(), row.bar());
              });
      boolean stated = column.equals(Supplied.ACTUAL);
      if (place >= 0
          && (stated ? expected.differs(rows, values) : expected.isOffScale(rows, values))) {
        throw new InputException(
            String.format(
                Locale.ROOT,
                "%s: %s. That is %s, as glad rows prints it%s.",
                table.origin().name(),
                stated
                    ? "its actual values are not the study's outcome, so it has other units, another horizon or other dates"
                    : String.format(
                        Locale.ROOT,
                        "its predictions, with a median of %.3g, are not in the units of the outcome, whose median is %.3g",
                        Expected.median(values),
                        Expected.median(rows.column(expected::actual))),
                expected.units(),
                stated ? "; \"columns\": {\"actual\": \"none\"} skips this check" : ""));
      }
    }
  }

  private static InputException unmatched(
      TableOrigin origin, String examples, Fold fold, String advice) {
    MarketPanel panel = fold.market();
    return new InputException(
        "%s: no row of the study finds a value in it. It has %s; the first test row is \"%s\" at %s. %s%s"
            .formatted(
                origin.name(),
                examples,
                panel.symbol(fold.testStart()),
                panel.time(fold.testStart()),
                origin.remark(),
                advice));
  }
}
