package glad.eval;

import glad.api.InputException;
import glad.api.execute.Executor;
import glad.api.execute.Heap;
import glad.eval.cell.Cell;
import glad.eval.cell.CellResult;
import glad.eval.cell.Tasks;
import glad.eval.cores.Cores;
import glad.eval.judge.Gates;
import glad.eval.output.Openings;
import glad.eval.output.OutputSet;
import glad.eval.output.Outputs;
import glad.eval.output.Rerun;
import glad.eval.plan.Memory;
import glad.eval.plan.Plan;
import glad.eval.result.RunResults;
import glad.eval.run.StudyJob;
import glad.eval.run.ThreadExecutor;
import glad.eval.store.CellStore;
import glad.eval.store.RunFolder;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tools.jackson.databind.JsonNode;

/** Computes a plan's missing cells into a run folder. */
record Runner(Plan plan, RunOptions options) {

  /** Runs or resumes the whole plan, and writes every output. */
  RunResults run(Path out, long startedNanos, Rerun rerun) {
    Gates gates = Gates.prepare(plan);
    // A study that does not fit is refused before a folder is made.
    Executor executor = executor();
    try (RunFolder folder = RunFolder.open(out)) {
      folder.requireFree(Outputs.FILES);
      RunResults results = replace(folder, executor, gates, startedNanos);
      rerun.stamp(folder, plan.notes(), results);
      return results;
    }
  }

  /** The results that a folder holds, if a run would write the very same. */
  static Optional<RunResults> repeated(
      Rerun rerun, Path out, RunOptions options, long startedNanos) {
    if (!RunFolder.hasOutputs(out)) {
      return Optional.empty();
    }
    try (RunFolder folder = RunFolder.open(out)) {
      folder.requireFree(Outputs.FILES);
      return rerun
          .repeated(folder, cells -> origin(options, startedNanos, cells))
          .map(
              same -> {
                int cells = same.results().provenance().cells();
                announce(options.progress(), same.notes(), cells, cells);
                return same.results();
              });
    }
  }

  private RunResults replace(RunFolder folder, Executor executor, Gates gates, long startedNanos) {
    Openings.record(folder, plan, options.command());
    return OutputSet.replace(
        folder,
        () -> {
          CellStore store = new CellStore(folder.path());
          List<Cell> cells = plan.distinctCells();
          int reused = cells.size() - compute(cells, store, executor);
          Outputs outputs =
              new Outputs(folder, plan, plan.finished(cell -> store.get(cell.key())), gates);
          return Cores.calling(
              options.threads(), () -> outputs.write(origin(options, startedNanos, reused)));
        });
  }

  private static Outputs.Origin origin(RunOptions options, long startedNanos, int reused) {
    return new Outputs.Origin(
        options.command(), Glad.version(), Plan.arithmetic(), startedNanos, reused);
  }

  private static void announce(Progress progress, List<String> notes, int reused, int cells) {
    notes.forEach(progress::note);
    if (reused > 0) {
      progress.note("Reusing %d of %d cells.".formatted(reused, cells));
    }
  }

  /** Computes those of the cells that the store lacks, and says how many that was. */
  int compute(List<Cell> cells, CellStore store, Executor executor) {
    List<Cell> missing = cells.stream().filter(c -> store.find(c.key()).isEmpty()).toList();
    Progress progress = options.progress();
    announce(progress, plan.notes(), cells.size() - missing.size(), cells.size());
    if (missing.isEmpty()) {
      return 0;
    }
    Map<String, Double> pending = new HashMap<>();
    missing.forEach(cell -> pending.put(cell.key(), Tasks.cost(cell)));
    double total = missing.stream().mapToDouble(Tasks::cost).sum();
    double[] done = {0};
    progress.advance(0, missing.size(), 0);
    Tasks tasks = new Tasks(plan.catalog(), executor instanceof ThreadExecutor);
    executor.execute(
        new StudyJob(
            plan,
            tasks.group(missing),
            note -> {
              synchronized (pending) {
                progress.note(note);
              }
            }),
        bytes -> {
          CellResult result = store.put(bytes);
          synchronized (pending) {
            Double cost = pending.remove(result.log().key());
            if (cost != null) {
              done[0] += cost;
              progress.advance(missing.size() - pending.size(), missing.size(), done[0] / total);
            }
          }
        });
    if (!pending.isEmpty()) {
      throw new InputException(
          "the executor returned without %d cells; run the same command again to resume"
              .formatted(pending.size()));
    }
    return missing.size();
  }

  Executor executor() {
    JsonNode named = plan.design().executor();
    if (options.executor() != null) {
      return options.executor();
    }
    if (named != null) {
      return plan.catalog().build(Executor.class, named, "/executor");
    }
    int threads = Memory.of(plan).threadsThatFit(options.threads(), Heap.WHOLE.bytes());
    if (threads < options.threads()) {
      options
          .progress()
          .note("The heap has room for %d of %d threads.".formatted(threads, options.threads()));
    }
    return new ThreadExecutor(threads);
  }
}
