package glad.eval.judge;

import glad.api.ConfigException;
import glad.eval.fit.Contender;
import glad.eval.kind.Score;
import glad.eval.panel.Fold;
import glad.eval.plan.Plan;
import glad.eval.problem.RowSource;
import glad.eval.problem.WideTable;
import glad.eval.result.Csv;
import glad.eval.store.RunFolder;
import glad.runtime.io.Json;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/**
 * The run folder that a {@code noRegression} gate names.
 *
 * @param sameRows whether it scored this plan's very rows, so that its scores compare as they stand
 */
record EarlierRun(Path folder, boolean sameRows) {
  /** Checks all that can be checked before training; {@code path} is the gate's in the study. */
  static EarlierRun open(Plan plan, Path folder, String path) {
    for (String name : List.of("scores.csv", "manifest.json")) {
      if (!Files.isRegularFile(folder.resolve(name))) {
        throw new ConfigException(
            path, folder + " is not a finished run folder: it has no " + name);
      }
    }
    JsonNode manifest = Json.readOwn(folder.resolve("manifest.json"));
    RunFolder.requireKnownFormat(manifest, folder.resolve("manifest.json"));
    requireSameTarget(plan, manifest.path("study").path("target"), folder, path);
    EarlierRun run = new EarlierRun(folder, hasSameRows(plan, manifest));
    for (RowSource source : plan.design().problem().reporting().sources(plan.panels())) {
      if (!run.sameRows
          && !Files.isRegularFile(run.table(source.file()))
          && !Files.isRegularFile(run.table(WideTable.NAME))) {
        throw new ConfigException(
            path,
            ("%s scored other rows, and has no %s to compare the shared ones by."
                    + " Run it again with \"predictions\": \"gzip\"; its cells are reused.")
                .formatted(folder, source.file()));
      }
    }
    return run;
  }

  /** A setting that only one of the two releases knows is no difference. */
  private static void requireSameTarget(Plan plan, JsonNode before, Path folder, String path) {
    JsonNode now = plan.design().resolved().path("target");
    boolean same =
        before.isObject() == now.isObject()
            && before.propertyNames().stream()
                .filter(now::has)
                .allMatch(key -> isSame(before.path(key), now.path(key)));
    if (!same) {
      throw new ConfigException(
          path,
          "%s has another target (%s), so its scores cannot be compared"
              .formatted(folder, before.isObject() ? before : "labelled cases"));
    }
  }

  private static boolean hasSameRows(Plan plan, JsonNode manifest) {
    JsonNode folds = Json.tree(plan.folds().stream().map(Fold::dates).toList());
    return manifest.path("dataHash").asString("").equals(plan.dataHash())
        && Stream.of("symbol", "testFrom", "testTo", "testRows")
            .allMatch(
                key ->
                    folds
                        .findValuesAsString(key)
                        .equals(manifest.path("folds").findValuesAsString(key)))
        && manifest
            .at("/study/universe")
            .toString()
            .equals(plan.design().resolved().path("universe").toString());
  }

  private static boolean isSame(JsonNode one, JsonNode other) {
    return Json.canonical(one).equals(Json.canonical(other));
  }

  private Path table(String name) {
    Path compressed = folder.resolve(name + ".gz");
    return Files.isRegularFile(compressed) ? compressed : folder.resolve(name);
  }

  /** Gives one contender's lines of a table of rows, whichever form that has. */
  void forEach(
      RowSource source,
      Contender contender,
      Optional<WideTable.Content> wide,
      Consumer<UnaryOperator<String>> use) {
    if (wide.isEmpty() || !Files.isRegularFile(table(WideTable.NAME))) {
      String arm = Csv.text(contender.name());
      String head = Csv.text(contender.head());
      Csv.forEach(
          table(source.file()),
          line -> {
            if (line.apply("arm").equals(arm)
                && (head.isEmpty() || line.apply("head").equals(head))) {
              use.accept(line);
            }
          });
      return;
    }
    Map<String, String> seeds = new TreeMap<>();
    scores(contender, "")
        .forEach(
            row ->
                seeds.put(
                    Long.toString(row.seed()), Csv.text(WideTable.column(contender, row.seed()))));
    Csv.forEach(
        table(WideTable.NAME),
        line ->
            seeds.forEach(
                (seed, column) -> {
                  if (!line.apply(column).isEmpty()) {
                    Map<String, String> cells = wide.get().cells().apply(line.apply(column));
                    use.accept(
                        name ->
                            name.equals("seed")
                                ? seed
                                : cells.containsKey(name) ? cells.get(name) : line.apply(name));
                  }
                }));
  }

  /** Its rows of {@code scores.csv} for one contender and symbol. */
  List<Scores.Row> scores(Contender contender, String symbol) {
    List<Scores.Row> rows = new ArrayList<>();
    Csv.forEach(
        folder.resolve("scores.csv"),
        line -> {
          if (line.apply("arm").equals(Csv.text(contender.name()))
              && line.apply("head").equals(Csv.text(contender.head()))
              && line.apply("symbol").equals(Csv.text(symbol))) {

            rows.add(
                new Scores.Row(
                    contender.name(),
                    contender.head(),
                    Long.parseLong(line.apply("seed")),
                    Integer.parseInt(line.apply("fold")),
                    symbol,
                    Score.of(line.apply("metric"), Csv.parse(line.apply("value")), "")));
          }
        });
    return rows;
  }
}
