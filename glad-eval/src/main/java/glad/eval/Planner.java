package glad.eval;

import glad.eval.cell.Cell;
import glad.eval.cell.CellResult;
import glad.eval.cell.Tasks;
import glad.eval.cores.Cores;
import glad.eval.data.DataFiles;
import glad.eval.data.DataSize;
import glad.eval.data.Dataset;
import glad.eval.data.ReadBudget;
import glad.eval.design.Design;
import glad.eval.design.Reserve;
import glad.eval.keys.DataSource;
import glad.eval.keys.GateKeys;
import glad.eval.keys.StudyKeys;
import glad.eval.model.FitRequest;
import glad.eval.model.Model;
import glad.eval.output.OutputSet;
import glad.eval.output.Rerun;
import glad.eval.output.RowList;
import glad.eval.panel.Fold;
import glad.eval.panel.Timeline;
import glad.eval.plan.Destination;
import glad.eval.plan.OutsideInputs;
import glad.eval.plan.Plan;
import glad.eval.result.RunResults;
import glad.eval.run.StudyJob;
import glad.eval.run.ThreadExecutor;
import glad.eval.verdict.Judgement;
import glad.runtime.Catalog;
import glad.runtime.io.Json;
import glad.runtime.io.StateFile;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Takes one use of a study from its text to a plan, a model or its rows. */
final class Planner {
  private final Study study;
  private final Catalog catalog;
  private final RunOptions options;
  private @Nullable Path out;
  private boolean replacesOutputs;
  private @Nullable Dataset data;

  /** Settings name files from the study's folder, and each use of a study reads them afresh. */
  Planner(Study study, Catalog providers, RunOptions options) {
    this.study = study;
    this.catalog = providers.within(study.folder());
    this.options = options;
  }

  /** For a job that writes to this folder. */
  Planner writingTo(Path folder) {
    out = folder;
    return this;
  }

  /** For a run that will replace the outputs in this folder. */
  Planner replacing(Path folder) {
    replacesOutputs = true;
    return writingTo(folder);
  }

  /** The study, checked without its data. */
  Design checked() {
    return Reserve.requireSealed(Design.of(Json.parse(study.toJson()), study.folder(), catalog));
  }

  /** The study with the defaults that suit its data, which are read for that. */
  Design design() {
    return Reserve.requireSealed(resolve(Json.parse(study.toJson())));
  }

  /** The study that opens the reserve, with the defaults that it had before that. */
  Design opening() {
    return resolve(Reserve.opening(design()));
  }

  private Design resolve(JsonNode json) {
    return Design.of(json, study.folder(), catalog, this::read);
  }

  private DataSize read(DataSource source, StudyKeys keys) {
    if (out != null) {
      Destination.check(
          source,
          keys.gates().stream()
              .map(GateKeys::noRegression)
              .filter(Objects::nonNull)
              .map(name -> DataSource.file(study.folder(), name, "/gates"))
              .toList(),
          out);
      if (replacesOutputs) {
        OutputSet.announce(out);
      }
    }
    data = null; // The sealed study's bars make room for those of its opening.
    data = DataFiles.read(source, catalog, ReadBudget.forStudy(options.threads()));
    return DataSize.of(data);
  }

  private Dataset data(Design design) {
    Dataset read = Objects.requireNonNull(data);
    return Reserve.of(design).map(reserve -> reserve.noted(read)).orElse(read);
  }

  /** The audit reports as a failed check what this refuses. */
  Plan vetted(Design design) {
    return vetted(design, whole(design));
  }

  private Plan vetted(Design design, Dataset whole) {
    Plan plan = plan(design, whole);
    plan.cutoffs().forEach(cutoff -> cutoff.refuse(plan.folds()));
    return plan;
  }

  Plan plan(Design design) {
    return plan(design, whole(design));
  }

  private Plan plan(Design design, Dataset whole) {
    return Cores.calling(options.threads(), () -> Plan.of(design, whole, catalog));
  }

  private Dataset whole(Design design) {
    return new OutsideInputs(design, catalog)
        .read(data(design))
        .noting(String.join(" ", design.notes()));
  }

  /**
   * Runs a study into the folder that it is {@link #replacing}.
   *
   * @param accepted runs once the study is known to be sound
   */
  RunResults run(Design design, long startedNanos, Runnable accepted) {
    Path folder = Objects.requireNonNull(out);
    Dataset whole = whole(design);
    Rerun rerun = Cores.calling(options.threads(), () -> Rerun.of(design, whole, catalog));
    Optional<RunResults> repeated = Runner.repeated(rerun, folder, options, startedNanos);
    if (repeated.isPresent()) {
      accepted.run();
      return repeated.get();
    }
    Plan plan = vetted(design, whole);
    accepted.run();
    return new Runner(plan, options).run(folder, startedNanos, rerun);
  }

  Model fitted(FitRequest request) {
    Design design = design();
    ModelFitter fitter =
        new ModelFitter(
            design, data(design), catalog, withJudgedHead(design, request), Glad.version());
    return Cores.calling(options.threads(), () -> fitter.fit(options.progress()::note));
  }

  /** An addition is deployed under the head that its increment reports, unless one is named. */
  private FitRequest withJudgedHead(Design design, FitRequest request) {
    if (request.head() != null
        || design.additions().stream()
                .filter(each -> each.model().name().equals(request.arm()))
                .count()
            < 2) {
      return request;
    }
    Plan plan = plan(design);
    Timeline panel =
        plan.folds().stream()
            .map(Fold::timeline)
            .filter(each -> each.name().equals(request.symbol()))
            .findFirst()
            .orElse(plan.folds().get(0).timeline());
    List<Cell> cells =
        plan.cells().stream()
            .filter(cell -> cell.fold().panel().equals(panel))
            .filter(
                cell ->
                    cell.contender().equals(design.noSkill())
                        || design.baselines().contains(cell.contender()))
            .map(
                cell ->
                    new Cell(
                        cell.contender(),
                        cell.seed(),
                        cell.fold(),
                        0,
                        false,
                        false,
                        true,
                        cell.key()))
            .toList();
    Plan own = new Plan(design, plan.data(), catalog, plan.folds(), cells, List.of());
    Map<String, CellResult> results = new ConcurrentHashMap<>();
    new ThreadExecutor(options.threads())
        .execute(
            new StudyJob(own, new Tasks(catalog, true).group(own.distinctCells()), note -> {}),
            bytes -> {
              CellResult result = CellResult.of(StateFile.fromBytes(bytes));
              results.put(result.log().key(), result);
            });
    String head =
        Judgement.bestHead(
            own.finished(cell -> Objects.requireNonNull(results.get(cell.key()))), design, panel);
    options
        .progress()
        .note(
            "%s scores best with %s in this study, so that is the head; --head names another."
                .formatted(design.baseline(), head));
    return request.withHead(head);
  }

  void rows(Design design, Writer rows) {
    data(design).notes().forEach(options.progress()::note);
    RowList.write(
        design.problem(),
        Plan.folds(design, data(design), options.progress()::note),
        Reserve.of(design).map(Reserve::firstTime).orElse(Long.MAX_VALUE),
        rows);
  }
}
