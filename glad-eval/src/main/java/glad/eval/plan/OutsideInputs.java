package glad.eval.plan;

import glad.api.InputException;
import glad.api.Kind;
import glad.api.encode.Encoder;
import glad.eval.data.DataFiles;
import glad.eval.data.Dataset;
import glad.eval.design.Design;
import glad.eval.design.TrainingCutoff;
import glad.eval.fit.Contender;
import glad.eval.fit.Parts;
import glad.eval.fit.SuppliedLearner;
import glad.eval.keys.DataSource;
import glad.eval.outside.JoinReader;
import glad.eval.outside.JoinedTable;
import glad.eval.outside.Outside;
import glad.eval.outside.Supplied;
import glad.eval.outside.SuppliedReader;
import glad.eval.outside.TableContext;
import glad.eval.outside.TableOrigin;
import glad.eval.panel.Fold;
import glad.eval.panel.MarketPanel;
import glad.runtime.Catalog;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What a study's arms take from outside: the columns that they name, and their predictions. */
public record OutsideInputs(Design design, Catalog catalog) {
  private static final int ROWS_CHECKED = 20_000;

  /** The data with the study's joined tables and predictions. */
  public Dataset read(Dataset data) {
    if (!(design.data() instanceof DataSource.PriceFiles prices)) {
      return data;
    }
    TableContext study = context(data);
    List<JoinedTable> tables =
        JoinReader.read(prices.joins(), patterns(design.contenders()), study);
    SortedMap<String, Supplied> supplied = new TreeMap<>();
    for (SuppliedLearner given : givens()) {
      supplied.put(
          given.arm(),
          SuppliedReader.read(
              given.keys(),
              "/arms/" + given.arm(),
              given.format().takesProbabilities(),
              design.layout().horizon(),
              design.seeds(),
              study));
    }
    return data.with(new Outside(tables, supplied));
  }

  private TableContext context(Dataset data) {
    return TableContext.of(
        new DataFiles(catalog, null),
        design.folder(),
        data.stretches(),
        data.stamps(),
        design.data().prices().options().timeZone());
  }

  /** Each pattern, with the path of the first arm that has it. */
  private Map<String, String> patterns(List<Contender> contenders) {
    Map<String, String> patterns = new LinkedHashMap<>();
    for (Contender contender : contenders) {
      patterns(contender)
          .forEach(pattern -> patterns.putIfAbsent(pattern, "/arms/" + contender.name()));
    }
    return patterns;
  }

  /** The names and patterns of the joined columns that a contender's encoders read. */
  public List<String> patterns(Contender contender) {
    String path = "/arms/" + contender.name();
    return contender.arm().learner().partKind() != Kind.ENCODER
        ? List.of()
        : contender.parts().stream()
            .flatMap(
                part ->
                    Parts.ask(
                        () -> catalog.build(Encoder.class, part, path),
                        path,
                        Encoder::joinedColumns)
                        .stream())
            .flatMap(List::stream)
            .distinct()
            .toList();
  }

  /** For each arm that reads a table with a {@code trainedUntil}, that date. */
  public List<TrainingCutoff> cutoffs(Outside outside, List<Contender> contenders) {
    List<TrainingCutoff> cutoffs = new ArrayList<>();
    for (int i = 0; i < outside.tables().size(); i++) {
      LocalDate until = design.data().prices().joins().get(i).trainedUntil();
      for (Contender contender : contenders) {
        if (until != null
            && outside.tables(patterns(contender)).contains(outside.tables().get(i))) {
          cutoffs.add(new TrainingCutoff(contender, until));
        }
      }
    }
    return cutoffs;
  }

  /** The arms whose predictions come from a file. */
  public List<SuppliedLearner> givens() {
    return design.contenders().stream().flatMap(contender -> given(contender).stream()).toList();
  }

  private static Optional<SuppliedLearner> given(Contender contender) {
    return contender.arm().learner() instanceof SuppliedLearner given
        ? Optional.of(given)
        : Optional.empty();
  }

  /** The data with only those joined columns that a model of this contender will read. */
  public Dataset forModel(Contender contender, Dataset data) {
    if (given(contender).isPresent()) {
      throw new InputException(
          "arm \"%s\" is a file of predictions, so there is nothing to fit. To build on them, put the file in data.join and read it with the encoder \"columns\"."
              .formatted(contender.name()));
    }
    Map<String, String> patterns = patterns(List.of(contender));
    if (patterns.isEmpty()) {
      return data;
    }
    List<JoinedTable> tables =
        JoinReader.read(design.data().prices().joins(), patterns, context(data));
    for (JoinedTable table : tables) {
      if (table.hasFolds() && !table.columns().isEmpty()) {
        throw new InputException(
            table.origin().name()
                + " has rows for each \"fold\", and a model has no folds. For glad fit, join a table without that column.");
      }
    }
    return data.with(new Outside(tables, new TreeMap<>()));
  }

  /** Says how many of a model's training rows each of its tables serves. */
  public List<String> joinNotes(Outside outside, List<Fold> folds) {
    return outside.tables().stream()
        .filter(table -> !table.columns().isEmpty())
        .map(table -> joined(table, folds))
        .toList();
  }

  /** What a contender's cells depend on, beyond its settings and the prices. */
  String key(Contender contender, Outside outside) {
    return Stream.concat(
            outside.tables(patterns(contender)).stream().map(JoinedTable::origin),
            given(contender).map(given -> outside.supplied(given.arm()).origin()).stream())
        .map(origin -> origin.sha256() + origin.reading())
        .toList()
        .toString();
  }

  /** Says how many rows each table serves, and refuses one that serves none. */
  List<String> notes(Outside outside, List<Fold> folds) {
    List<String> notes = new ArrayList<>();
    outside.tables().forEach(table -> notes.add(joined(table, folds)));
    givens().forEach(given -> notes.add(supplied(given, outside.supplied(given.arm()), folds)));
    return notes;
  }

  private static String joined(JoinedTable table, List<Fold> folds) {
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

  private String supplied(SuppliedLearner given, Supplied table, List<Fold> folds) {
    long rows = 0;
    long found = 0;
    for (Fold fold : folds) {
      MarketPanel panel = fold.market();
      SuppliedLearner.Rows own = given.rows(fold, design.seeds().get(0));
      rows += fold.testSize();
      found +=
          IntStream.of(fold.testRows())
              .filter(row -> !Double.isNaN(own.signal(panel.bars(row), panel.bar(row))))
              .count();
    }
    if (found == 0) {
      throw unmatched(
          table.origin(),
          table.examples(folds.get(0).market().scale()),
          folds.get(0),
          " glad rows prints them all.");
    }
    refuseOtherUnits(given, table, folds);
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
  private void refuseOtherUnits(SuppliedLearner given, Supplied table, List<Fold> folds) {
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
