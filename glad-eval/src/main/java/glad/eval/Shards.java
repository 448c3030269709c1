package glad.eval;

import glad.api.InputException;
import glad.api.execute.Executor;
import glad.eval.cell.Cell;
import glad.eval.cell.CellResult;
import glad.eval.cell.Tasks;
import glad.eval.cores.Cores;
import glad.eval.judge.Gates;
import glad.eval.output.OutputSet;
import glad.eval.output.Outputs;
import glad.eval.plan.Destination;
import glad.eval.plan.Plan;
import glad.eval.plan.PlanFile;
import glad.eval.problem.FinishedRun;
import glad.eval.result.RunResults;
import glad.eval.store.CellStore;
import glad.eval.store.RunFolder;
import glad.eval.store.StorageException;
import glad.runtime.Catalog;
import glad.runtime.io.AtomicFile;
import glad.runtime.io.Hashes;
import glad.runtime.io.Json;
import glad.runtime.io.StateFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Splits a plan between processes, and joins what they computed. */
final class Shards {
  private static final String PLAN = "shard.plan";

  private Shards() {}

  /** Computes shard {@code index} (from 1) of {@code count}, and leaves the plan beside it. */
  static ShardResult run(Plan plan, Path out, int index, int count, RunOptions options) {
    List<List<Cell>> tasks = new Tasks(plan.catalog(), true).group(plan.distinctCells());
    List<Cell> cells =
        IntStream.range(0, tasks.size())
            .filter(task -> task % count == index - 1)
            .mapToObj(tasks::get)
            .flatMap(List::stream)
            .toList();
    Runner runner = new Runner(plan, options);
    Executor executor = runner.executor();
    try (RunFolder folder = RunFolder.open(out)) {
      // The plan marks a finished shard, so an earlier run's must not outlive this one's start.
      Path file = out.resolve(RunFolder.OWN).resolve(PLAN);
      try {
        Files.deleteIfExists(file);
      } catch (IOException e) {
        throw new StorageException(file, e);
      }
      CellStore store = new CellStore(folder.path());
      runner.compute(cells, store, executor);
      List<Cell> failed = cells.stream().filter(cell -> store.get(cell.key()).failed()).toList();
      ObjectNode header = Json.object().put("format", RunResults.FORMAT);
      header.set("failed", Json.tree(failed.stream().map(c -> store.get(c.key()).log()).toList()));
      header.put("identity", identity(plan));
      try {
        AtomicFile.write(file, PlanFile.write(plan, header));
      } catch (IOException e) {
        throw new StorageException(file, e);
      }
      return new ShardResult(
          cells.size(),
          failed.stream().map(cell -> FinishedRun.failure(cell, store.get(cell.key()))).toList());
    }
  }

  /** Joins finished shards into a whole run folder. It trains nothing and reads no price file. */
  static RunResults merge(List<Path> shards, Path out, Catalog catalog, RunOptions options) {
    long started = System.nanoTime();
    Map<String, Plan> plans = new HashMap<>();
    List<StateFile.Contents> files = shards.stream().map(Shards::readPlan).toList();
    for (int i = 0; i < files.size(); i++) {
      StateFile.Contents file = files.get(i);
      Plan own =
          plans.computeIfAbsent(PlanFile.arithmetic(file), a -> PlanFile.read(file, catalog, a));
      if (!identity(own).equals(file.header().path("identity").asString())) {
        throw new InputException(
            shards.get(i)
                + (i == 0
                    ? " was computed by other GLAD or plugin jars than these; merge with the same"
                    : " holds another study, other data or other jars than " + shards.get(0)));
      }
    }
    Plan plan = Objects.requireNonNull(plans.get(PlanFile.arithmetic(files.get(0))));
    if (plans.values().stream().map(Shards::content).distinct().count() > 1) {
      throw new InputException("these shards hold different studies or data");
    }
    Destination.check(plan.design(), out);
    OutputSet.announce(out);
    Gates gates = Gates.prepare(plan);
    try (RunFolder folder = RunFolder.open(out)) {
      folder.requireFree(Outputs.FILES);
      CellStore store = new CellStore(out);
      // Machines with other kernels key the same cell differently, so cells match by position.
      Map<String, String> storedAs = new HashMap<>();
      for (int i = 0; i < files.size(); i++) {
        Plan own = Objects.requireNonNull(plans.get(PlanFile.arithmetic(files.get(i))));
        copy(
            own.distinctCells(),
            plan.distinctCells(),
            shards.get(i),
            files.get(i),
            store,
            storedAs);
      }
      int missing = plan.distinctCells().size() - storedAs.size();
      if (missing > 0) {
        throw new InputException(
            "these shards lack %d of the study's %d cells; name every shard's folder"
                .formatted(missing, plan.distinctCells().size()));
      }
      String arithmetic = plans.keySet().stream().sorted().collect(Collectors.joining("; "));
      FinishedRun run = plan.finished(cell -> store.get(storedAs.getOrDefault(cell.key(), "")));
      Outputs.Origin origin =
          new Outputs.Origin(
              options.command(), Glad.version(), arithmetic, started, storedAs.size());
      return Cores.calling(
          options.threads(),
          () ->
              OutputSet.replace(folder, () -> new Outputs(folder, plan, run, gates).write(origin)));
    }
  }

  private static void copy(
      List<Cell> theirs,
      List<Cell> ours,
      Path shard,
      StateFile.Contents file,
      CellStore store,
      Map<String, String> storedAs) {
    CellStore source = new CellStore(shard);
    for (JsonNode failed : file.header().path("failed")) {
      CellResult.Log log = Json.value(failed, CellResult.Log.class);
      source.put(CellResult.failed(log.key(), log.failure(), log.trials()).toBytes());
    }
    for (int i = 0; i < ours.size(); i++) {
      String key = ours.get(i).key();
      if (!storedAs.containsKey(key)) {
        source
            .find(theirs.get(i).key())
            .ifPresent(cell -> storedAs.put(key, store.put(cell.toBytes()).log().key()));
      }
    }
  }

  private static StateFile.Contents readPlan(Path shard) {
    Path file = shard.resolve(RunFolder.OWN).resolve(PLAN);
    if (!Files.isRegularFile(file)) {
      throw new InputException(
          "%s is not a finished shard: it has no %s/%s. Copy shard folders whole."
              .formatted(shard, RunFolder.OWN, PLAN));
    }
    StateFile.Contents contents = StateFile.read(file);
    RunFolder.requireKnownFormat(contents.header(), file);
    return contents;
  }

  private static String identity(Plan plan) {
    return Hashes.sha256(plan.cells().stream().map(Cell::key).collect(Collectors.joining()));
  }

  /** What must agree between shards even where their arithmetic differs. */
  private static List<String> content(Plan plan) {
    ObjectNode study = plan.design().resolved().deepCopy();
    study.remove("data");
    List<String> content = new ArrayList<>(List.of(Json.canonical(study)));
    plan.folds().forEach(fold -> content.add(fold.panel().hash(fold)));
    plan.catalog().files().forEach(file -> content.add(file.sha256()));
    plan.data()
        .outside()
        .origins()
        .forEach(origin -> content.add(origin.sha256() + origin.reading()));
    return content;
  }
}
