package glad.eval.output;

import glad.api.InputException;
import glad.eval.Glad;
import glad.eval.data.Fold;
import glad.eval.data.Panel;
import glad.eval.design.Design;
import glad.eval.design.Line;
import glad.eval.result.ArmCard;
import glad.eval.result.Diagnostics;
import glad.eval.result.ForecastView;
import glad.eval.result.Publisher;
import glad.eval.result.RunResults;
import glad.eval.result.StudyKind;
import glad.eval.result.Summary;
import glad.eval.result.Verdict;
import glad.eval.run.Cell;
import glad.eval.run.Plan;
import glad.eval.score.Checks;
import glad.eval.score.ForecastViews;
import glad.eval.score.Gates;
import glad.eval.score.Ledger;
import glad.eval.score.Risk;
import glad.eval.score.Scores;
import glad.eval.score.Sentences;
import glad.eval.score.Stability;
import glad.eval.score.Verdicts;
import glad.eval.store.RunFolder;
import glad.runtime.Hashes;
import glad.runtime.Json;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Turns finished cells into the files of a run folder. */
public record Outputs(RunFolder folder, Ledger ledger, Gates gates) {
  private static final String RESULTS = "explain/results.json";

  /** Every file that a run may write. */
  public static final List<String> FILES =
      List.of(
          "predictions.csv",
          "probabilities.csv",
          "scores.csv",
          "trials.csv",
          "verdicts.csv",
          "stability.csv",
          "stress.csv",
          "chance.csv",
          "forecasts.csv",
          "components.csv",
          "risk.csv",
          "net_value.csv",
          "manifest.json",
          RESULTS,
          "report.html",
          "summary.md",
          "junit.xml");

  /**
   * How the cells came about.
   *
   * @param startedNanos {@link System#nanoTime} when the run began
   */
  public record Origin(String command, String arithmetic, long startedNanos, int reused) {}

  public RunResults write(Origin origin) {
    Design design = ledger.design();
    Tables tables = new Tables(folder, ledger);
    tables.predictions();
    tables.trials();
    Scores scores = new Scores(ledger);
    tables.scores(scores.rows());
    List<Verdict> verdicts = Verdicts.of(ledger);
    tables.verdicts(verdicts);
    List<Stability.Row> stability = Stability.of(ledger);
    Checks checks = new Checks(ledger);
    Diagnostics diagnostics =
        new Diagnostics(
            stability.stream().map(Stability.Row::toSlice).toList(),
            checks.stress(),
            scores.chance(),
            checks.calibration(),
            checks.confusions());
    tables.diagnostics(stability, diagnostics);
    List<ForecastView> forecasts = List.of();
    if (design.kind() == StudyKind.FORECAST) {
      Risk risk = new Risk(ledger);
      new ForecastTables(tables, risk, design.requireMarket().costs()).write();
      forecasts = new ForecastViews(ledger, risk).all();
    }
    List<String> symbols = symbols();
    boolean listed = symbols.size() > 1 && symbols.size() <= Scores.MOST_LISTED_SYMBOLS;
    List<Summary> matrix = scores.matrix(listed ? symbols : List.of());
    Remarks remarks = new Remarks(ledger);
    RunResults results =
        new RunResults(
            RunResults.FORMAT,
            overview(),
            Sentences.of(design, verdicts, matrix),
            verdicts,
            matrix,
            ledger.plan().folds().stream().map(Outputs::dates).toList(),
            diagnostics,
            cards(),
            forecasts,
            gates.judge(scores, verdicts),
            ledger.failures(),
            remarks.warnings(matrix),
            remarks.notes(scores.rows()),
            provenance(origin));
    folder.write(RESULTS, Json.tree(results).toString());
    publish(folder, results);
    folder.write("manifest.json", Json.pretty(manifest(results)));
    folder.removeStale(FILES);
    return results;
  }

  /** What a finished run found. */
  public static RunResults read(Path runFolder) {
    Path file = runFolder.resolve(RESULTS);
    if (!Files.isRegularFile(file)) {
      throw new InputException(runFolder + " is not a finished run folder: it has no " + RESULTS);
    }
    JsonNode json = Json.readOwn(file);
    RunFolder.requireKnownFormat(json, file);
    try {
      return Json.value(json, RunResults.class);
    } catch (RuntimeException e) {
      throw new InputException(file + " is damaged; run the study again to rewrite it", e);
    }
  }

  public static void publish(RunFolder folder, RunResults results) {
    for (Publisher publisher :
        ServiceLoader.load(Publisher.class, Publisher.class.getClassLoader())) {
      publisher.publish(results).forEach(folder::write);
    }
  }

  public static RunResults.FoldDates dates(Fold fold) {
    Panel panel = fold.panel();
    int[] fit = fold.fitRows();
    int[] validation = fold.validationRows();
    boolean dated = panel.shape().market();
    IntFunction<String> time = row -> dated ? panel.time(row) : "";
    return new RunResults.FoldDates(
        panel.name(),
        fold.number(),
        time.apply(fit[0]),
        time.apply(fit[fit.length - 1]),
        time.apply(validation[0]),
        time.apply(validation[validation.length - 1]),
        time.apply(fold.testStart()),
        time.apply(fold.testEnd() - 1),
        fit.length,
        validation.length,
        fold.testSize());
  }

  private List<String> symbols() {
    return ledger.plan().panels().stream().flatMap(panel -> panel.symbols().stream()).toList();
  }

  private RunResults.Overview overview() {
    Design design = ledger.design();
    return new RunResults.Overview(
        design.name(),
        design.kind(),
        design.market() == null
            ? "Which class does each test case belong to?"
            : design.market().target().question(),
        design.noSkill().name(),
        design.baseline(),
        design.arms().stream()
            .map(arm -> new RunResults.ArmInfo(arm.name(), arm.type(), Json.pretty(arm.toJson())))
            .toList(),
        design.heads(),
        design.seeds(),
        design.trials(),
        symbols(),
        ledger.plan().folds().stream().mapToLong(Fold::testSize).sum());
  }

  private List<ArmCard> cards() {
    List<ArmCard> cards = new ArrayList<>();
    long firstSeed = ledger.design().seeds().get(0);
    for (Line line : ledger.lines().subList(1, ledger.lines().size())) {
      for (Cell cell : ledger.finished(line)) {
        ArmCard card =
            cell.featured() && cell.seed() == firstSeed ? ledger.result(cell).log().card() : null;
        if (card != null) {
          cards.add(card.named(line.name(), cell.fold().number()));
        }
      }
    }
    return cards;
  }

  private RunResults.Provenance provenance(Origin origin) {
    Plan plan = ledger.plan();
    return new RunResults.Provenance(
        origin.command(),
        Glad.version(),
        Runtime.version().toString(),
        origin.arithmetic(),
        Hashes.sha256(plan.panels().stream().map(Panel::hash).collect(Collectors.joining())),
        (System.nanoTime() - origin.startedNanos()) / 1e9,
        plan.distinctCells().size(),
        origin.reused());
  }

  private ObjectNode manifest(RunResults results) {
    ObjectNode manifest = Json.object().put("format", RunResults.FORMAT);
    manifest.setAll((ObjectNode) Json.tree(results.provenance()));
    manifest.put("studyFolder", ledger.design().study().folder().toString());
    manifest.set("study", ledger.design().resolved());
    manifest.set("folds", Json.tree(results.folds()));
    manifest.set("jars", Json.tree(ledger.plan().catalog().jarHashes()));
    manifest.set("notes", Json.tree(results.notes()));
    manifest.set("warnings", Json.tree(results.warnings()));
    manifest.set("failures", Json.tree(results.failures()));
    ArrayNode timings = manifest.putArray("timings");
    for (Summary line : results.matrix().subList(0, ledger.lines().size())) {
      timings
          .addObject()
          .put("arm", line.arm())
          .put("head", line.head())
          .put("cpuSeconds", line.cpuSeconds());
    }
    return manifest;
  }
}
