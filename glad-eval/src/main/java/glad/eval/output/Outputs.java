package glad.eval.output;

import glad.eval.cell.Cell;
import glad.eval.cores.Cores;
import glad.eval.data.Dataset;
import glad.eval.design.Design;
import glad.eval.design.Reserve;
import glad.eval.fit.Contender;
import glad.eval.judge.Gates;
import glad.eval.judge.Scores;
import glad.eval.judge.Stability;
import glad.eval.judge.StressLosses;
import glad.eval.leaks.Suspects;
import glad.eval.panel.Fold;
import glad.eval.plan.Plan;
import glad.eval.problem.FinishedRun;
import glad.eval.problem.Tables;
import glad.eval.problem.Views;
import glad.eval.problem.WideTable;
import glad.eval.result.ArmCard;
import glad.eval.result.Diagnostics;
import glad.eval.result.Increment;
import glad.eval.result.Publisher;
import glad.eval.result.RunResults;
import glad.eval.result.Summary;
import glad.eval.result.Verdict;
import glad.eval.store.RunFolder;
import glad.eval.verdict.Judgement;
import glad.eval.verdict.Trust;
import glad.eval.verdict.Wording;
import glad.runtime.Catalog;
import glad.runtime.io.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Turns finished cells into the files of a run folder. */
public record Outputs(RunFolder folder, Plan plan, FinishedRun run, Gates gates) {

  /** Every file that a run may write. */
  public static final List<String> FILES =
      List.of(
          "predictions.csv",
          WideTable.NAME,
          "probabilities.csv",
          "scores.csv",
          "trials.csv",
          "verdicts.csv",
          "increments.csv",
          "stability.csv",
          "stress.csv",
          "chance.csv",
          "forecasts.csv",
          "paths.csv",
          "steps.csv",
          "components.csv",
          "parts.csv",
          "risk.csv",
          "value_at_risk.csv",
          "net_value.csv",
          "portfolio.csv",
          QualityTable.NAME,
          "manifest.json",
          ResultsFile.NAME,
          "report.html",
          "summary.md",
          "junit.xml");

  /**
   * How the cells came about.
   *
   * @param startedNanos {@link System#nanoTime} when the run began
   */
  public record Origin(
      String command, String version, String arithmetic, long startedNanos, int reused) {
    RunResults.Provenance provenance(String dataHash, int cells) {
      return new RunResults.Provenance(
          command,
          version,
          Runtime.version().toString(),
          arithmetic,
          dataHash,
          (System.nanoTime() - startedNanos) / 1e9,
          cells,
          reused);
    }
  }

  /** All that takes a pass over the predictions, and writes nothing. */
  private record Scored(Scores scores, Judgement judgement, List<Stability.Row> stability) {
    static Scored of(FinishedRun run, Plan plan) {
      return new Scored(
          new Scores(run),
          Judgement.of(run, plan.design(), Suspects.of(plan, run)),
          Stability.of(run));
    }
  }

  public RunResults write(Origin origin) {
    Design design = plan.design();
    Views views = new Views();
    Tables files = new Tables(folder, run, design.predictions());
    // One thread at a time can write the rows, so the others score meanwhile.
    Scored scored =
        Cores.beside(
            () -> run.problem().reporting().write(run, files, views), () -> Scored.of(run, plan));
    CommonTables tables = new CommonTables(files, run);
    tables.trials();
    Scores scores = scored.scores();
    tables.scores(scores.rows());

    List<Verdict> verdicts = scored.judgement().verdicts();
    List<Increment> increments = scored.judgement().increments();
    tables.increments(increments);
    tables.verdicts(verdicts);
    List<Stability.Row> stability = scored.stability();

    Diagnostics diagnostics =
        new Diagnostics(
            stability.stream().map(Stability.Row::toSlice).toList(),
            StressLosses.of(run),
            scores.chance(design.layout().shuffles()),
            views.calibration,
            views.confusions,
            scores.bySymbol(),
            views.valueAtRisk);
    tables.diagnostics(stability, diagnostics);

    List<String> symbols = run.symbols();
    boolean listed =
        run.problem().scoring().scoresEachSymbol()
            && symbols.size() > 1
            && symbols.size() <= Scores.MOST_LISTED_SYMBOLS;
    List<Summary> matrix = scores.matrix(listed ? symbols : List.of());
    Remarks remarks = new Remarks(plan, run);
    Trust trust = scored.judgement().trust();
    List<String> implausible = remarks.implausible(matrix, trust);
    Wording wording =
        new Wording(run, design, scored.judgement(), matrix, Stability.onOwnDates(stability));
    RunResults results =
        new RunResults(
            RunResults.FORMAT,
            overview(),
            wording.briefing(),
            headline(wording.headline(), !implausible.isEmpty()),
            wording.answers(),
            increments,
            verdicts,
            matrix,
            plan.folds().stream().map(Fold::dates).toList(),
            diagnostics,
            cards(),
            views.forecasts,
            views.paths,
            views.rankings,
            views.numbers,
            gates.judge(run, scores, scored.judgement()),
            run.failures(),
            QualityTable.write(plan.data(), run.markets(), files),
            remarks.warnings(trust, implausible),
            remarks.notes(scores.rows()),
            origin.provenance(plan.dataHash(), plan.distinctCells().size()));
    folder.write(ResultsFile.NAME, Json.tree(results).toString());
    publish(folder, results);
    folder.write(OutputSet.MANIFEST, Json.pretty(manifest(results)));

    return results;
  }

  /** The study's answer, with what must be known before believing it. */
  private String headline(String answer, boolean implausible) {
    return Stream.of(
            answer,
            implausible ? "Some of this looks like a leak: read the warnings first." : "",
            Reserve.of(plan.design())
                .map(reserve -> new Openings(folder, plan, reserve).sentence())
                .orElse(""))
        .filter(sentence -> !sentence.isEmpty())
        .collect(Collectors.joining(" "));
  }

  public static void publish(RunFolder folder, RunResults results) {
    for (Publisher publisher :
        ServiceLoader.load(Publisher.class, Publisher.class.getClassLoader())) {
      publisher.publish(results).forEach(folder::write);
    }
  }

  private RunResults.Overview overview() {
    Design design = plan.design();
    return new RunResults.Overview(
        design.name(),
        run.problem().traits().kind(),
        design.layout().question(),
        design.noSkill().name(),
        design.baseline(),
        run.problem().traits().loss(),
        run.problem().traits().metrics(),
        design.arms().stream()
            .map(arm -> new RunResults.ArmInfo(arm.name(), arm.type(), Json.pretty(arm.toJson())))
            .toList(),
        design.heads(),
        design.seeds(),
        design.trials(),
        run.symbols(),
        plan.folds().stream().mapToLong(Fold::testSize).sum());
  }

  private List<ArmCard> cards() {
    List<ArmCard> cards = new ArrayList<>();
    long firstSeed = plan.design().seeds().get(0);
    for (Contender contender : run.contenders().subList(1, run.contenders().size())) {
      for (Cell cell : run.finished(contender)) {
        ArmCard card =
            cell.featured() && cell.seed() == firstSeed ? run.result(cell).log().card() : null;
        if (card != null) {
          cards.add(card.named(contender.name(), cell.fold().number()));
        }
      }
    }
    return cards;
  }

  /** The study, and the hashes of the jars and files that it names. */
  static ObjectNode inputs(Design design, Dataset data, Catalog catalog) {
    ObjectNode inputs = Json.object().put("studyFolder", design.folder().toString());
    inputs.set("study", design.resolved());
    inputs.set("jars", Json.tree(catalog.jarHashes()));
    ObjectNode files = inputs.putObject("files");
    catalog.files().forEach(file -> files.put(file.name(), file.sha256()));
    data.outside().origins().forEach(origin -> files.put(origin.name(), origin.sha256()));
    return inputs;
  }

  private ObjectNode manifest(RunResults results) {
    ObjectNode manifest = Json.object().put("format", RunResults.FORMAT);
    manifest.setAll((ObjectNode) Json.tree(results.provenance()));
    manifest.setAll(inputs(plan.design(), plan.data(), plan.catalog()));
    manifest.set("folds", Json.tree(results.folds()));
    Reserve.of(plan.design())
        .ifPresent(
            reserve -> manifest.put("openings", new Openings(folder, plan, reserve).count()));
    manifest.set("notes", Json.tree(results.notes()));
    manifest.set("warnings", Json.tree(results.warnings()));
    manifest.set("failures", Json.tree(results.failures()));
    ArrayNode timings = manifest.putArray("timings");
    for (Summary contender : results.matrix().subList(0, run.contenders().size())) {
      timings
          .addObject()
          .put("arm", contender.arm())
          .put("head", contender.head())
          .put("cpuSeconds", contender.cpuSeconds());
    }
    return manifest;
  }
}
