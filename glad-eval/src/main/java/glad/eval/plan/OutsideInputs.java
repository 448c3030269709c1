package glad.eval.plan;

import glad.api.InputException;
import glad.api.Kind;
import glad.api.encode.Encoder;
import glad.eval.data.DataFiles;
import glad.eval.data.Dataset;
import glad.eval.design.Design;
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
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What a study's arms take from outside: the columns that they name, and their predictions. */
public record OutsideInputs(Design design, Catalog catalog) {

  /** The data with the study's joined tables and predictions. */
  public Dataset read(Dataset data) {
    if (!(design.data() instanceof DataSource.PriceFiles prices)) {
      return data;
    }
    TableContext study =
        new TableContext(
            new DataFiles(catalog, null),
            design.folder(),
            data.stretches().get(0).scale(),
            prices.options().timeZone());
    Map<String, String> patterns = new LinkedHashMap<>();
    for (Contender contender : design.contenders()) {
      patterns(contender)
          .forEach(pattern -> patterns.putIfAbsent(pattern, "/arms/" + contender.name()));
    }
    List<JoinedTable> tables = JoinReader.read(prices.joins(), patterns, study);
    SortedMap<String, Supplied> supplied = new TreeMap<>();
    for (SuppliedLearner given : givens()) {
      supplied.put(
          given.arm(),
          SuppliedReader.read(
              given.keys(),
              "/arms/" + given.arm(),
              given.format().takesProbabilities(),
              design.seeds(),
              study));
    }
    return data.with(new Outside(tables, supplied));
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

  /** What an arm takes from outside, as its study names it. */
  public List<String> names(String arm) {
    return design.contenders().stream()
        .filter(contender -> contender.name().equals(arm))
        .flatMap(
            contender ->
                Stream.concat(
                    patterns(contender).stream(),
                    given(contender).map(given -> given.keys().path()).stream()))
        .distinct()
        .toList();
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

  /** A model is handed prices alone, so it can read nothing else. */
  public void requireNone(Contender contender) {
    if (given(contender).isPresent() || !patterns(contender).isEmpty()) {
      throw new InputException(
          "arm \"%s\" reads a table from outside, which a model would not have. To deploy columns, put them in the price files as \"channels\"."
              .formatted(contender.name()));
    }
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
    Map<MarketPanel, Integer> ends = new LinkedHashMap<>();
    folds.forEach(fold -> ends.merge(fold.market(), fold.testEnd(), Math::max));
    long rows = 0;
    long found = 0;
    for (Map.Entry<MarketPanel, Integer> end : ends.entrySet()) {
      MarketPanel panel = end.getKey();
      rows += end.getValue();
      found +=
          IntStream.range(0, end.getValue())
              .filter(row -> table.serves(panel.bars(row), panel.bar(row)))
              .count();
    }
    TableOrigin origin = table.origin();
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
    return "%s: %s has a prediction for %d of %d test rows%s. Its tuning budget and its past are unchecked: GLAD cannot tell how many models were tried, or what they had seen."
        .formatted(
            given.arm(),
            table.origin().name(),
            found,
            rows,
            found == rows ? "" : ", and the others get one without skill");
  }

  private static InputException unmatched(
      TableOrigin origin, String examples, Fold fold, String advice) {
    MarketPanel panel = fold.market();
    return new InputException(
        "%s: no row of the study finds a value in it. It has %s; the first test row is \"%s\" at %s.%s"
            .formatted(
                origin.name(),
                examples,
                panel.symbol(fold.testStart()),
                panel.time(fold.testStart()),
                advice));
  }
}
