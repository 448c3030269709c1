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
import glad.runtime.Catalog;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** What a study's arms take from outside: the columns that they name, and their predictions. */
public record OutsideInputs(Design design, Catalog catalog) {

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

  /** What these arms have seen: through an encoder, or a table with a {@code trainedUntil}. */
  public List<TrainingCutoff> cutoffs(Outside outside, List<Contender> contenders) {
    List<TrainingCutoff> cutoffs = new ArrayList<>(TrainingCutoff.of(contenders, catalog));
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

  /** What a contender's cells depend on, beyond its settings and the prices. */
  String key(Contender contender, Outside outside) {
    return Stream.concat(
            outside.tables(patterns(contender)).stream().map(JoinedTable::origin),
            given(contender).map(given -> outside.supplied(given.arm()).origin()).stream())
        .map(origin -> origin.sha256() + origin.reading())
        .toList()
        .toString();
  }
}
