package glad.eval.run;

import glad.api.InputException;
import glad.api.execute.Job;
import glad.api.series.Window;
import glad.eval.cores.Cores;
import glad.eval.fit.Contender;
import glad.eval.fit.FoldFits;
import glad.eval.fit.Memo;
import glad.eval.fit.Tuned;
import glad.eval.fit.Tuner;
import glad.eval.fit.Watch;
import glad.eval.fit.WindowBatch;
import glad.eval.panel.Fold;
import glad.eval.panel.MarketPanel;
import glad.eval.panel.Stress;
import glad.eval.plan.Plan;
import glad.eval.plan.PlanFile;
import glad.eval.problem.Problem;
import glad.eval.store.Cell;
import glad.eval.store.CellResult;
import glad.runtime.Catalog;
import glad.runtime.io.Faults;
import glad.runtime.io.Json;
import glad.runtime.io.StateFile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The cells that a run still has to compute. */
public final class StudyJob implements Job {

  private final Plan plan;
  private final List<List<Cell>> tasks;
  private final Map<Fold, List<List<Cell>>> tasksByFold;
  private final Consumer<String> notes;
  private @Nullable Fold latestFold;
  private Memo latestMemo = new Memo();

  /** A job that names its long-running cells to {@code notes}, from any thread. */
  public StudyJob(Plan plan, List<List<Cell>> tasks, Consumer<String> notes) {
    this.plan = plan;
    this.tasks = tasks;
    tasksByFold = tasks.stream().collect(Collectors.groupingBy(task -> task.get(0).fold()));
    this.notes = notes;
  }

  /** The job whose {@link #portable} bytes these are, to be run with this JVM's providers. */
  public static Job restore(byte[] portable, Catalog catalog) {
    StateFile.Contents contents = StateFile.fromBytes(portable);
    Plan plan = PlanFile.read(contents, catalog, Plan.arithmetic());
    Map<String, Cell> byKey = new HashMap<>();
    plan.distinctCells().forEach(cell -> byKey.put(cell.key(), cell));
    List<List<Cell>> tasks = new ArrayList<>();
    for (JsonNode keys : contents.header().path("tasks")) {
      List<Cell> task = new ArrayList<>();
      for (JsonNode key : keys) {
        Cell cell = byKey.get(key.asString());
        if (cell == null) {
          throw new InputException(
              "this worker (%s) and the driver (%s) differ in arithmetic, jars or plugins"
                  .formatted(Plan.arithmetic(), PlanFile.arithmetic(contents)));
        }
        task.add(cell);
      }
      tasks.add(task);
    }
    return new StudyJob(plan, tasks, System.err::println);
  }

  @Override
  public int size() {
    return tasks.size();
  }

  @Override
  public byte[] portable() {
    ObjectNode header = Json.object();
    header.set(
        "tasks", Json.tree(tasks.stream().map(t -> t.stream().map(Cell::key).toList()).toList()));
    return PlanFile.write(plan, header);
  }

  @Override
  public void run(int task, Consumer<byte[]> results) {
    Memo memo = memo(tasks.get(task).get(0).fold());
    Map<Long, List<Cell>> bySeed =
        tasks.get(task).stream()
            .collect(Collectors.groupingBy(Cell::seed, LinkedHashMap::new, Collectors.toList()));
    for (List<Cell> cells : bySeed.values()) {
      compute(cells, memo).forEach(result -> results.accept(result.toBytes()));
    }
  }

  /**
   * Tasks come fold by fold, so only the latest fold's shared work is kept for those still to come.
   * A worker that is given some of each fold's tasks then holds no more than one that runs them
   * all.
   */
  private synchronized Memo memo(Fold fold) {
    if (!fold.equals(latestFold)) {
      latestFold = fold;
      latestMemo = new Memo();
    }
    return latestMemo;
  }

  private List<CellResult> compute(List<Cell> cells, Memo memo) {
    try {
      return tuneAndTest(cells, memo);
    } catch (InputException refusal) {
      throw refusal;
    } catch (Throwable e) {
      // It came from outside any component's call, so only trying each cell alone shows whose it
      // is.
      if (cells.size() > 1) {
        return cells.stream().flatMap(cell -> compute(List.of(cell), memo).stream()).toList();
      }
      String reason = Faults.ofMachine(e).orElse("a fault in GLAD or a plugin: " + e);
      return List.of(CellResult.failed(cells.get(0).key(), reason, List.of()));
    }
  }

  private List<List<Cell>> tasksOf(Fold fold) {
    return tasksByFold.getOrDefault(fold, List.of());
  }

  private Watch watch(Cell cell) {
    return new Watch(
        plan.design().seconds(),
        (component, seconds) -> notes.accept(runsLong(cell, component, seconds)));
  }

  private static String runsLong(Cell cell, String component, double seconds) {
    Contender contender = cell.contender();
    String symbol = cell.fold().dates().symbol();
    return "Still running after %d s: %s%s, seed %d, fold %d%s, in %s."
        .formatted(
            Math.round(seconds),
            contender.name(),
            contender.head().isEmpty() ? "" : " with " + contender.head(),
            cell.seed(),
            cell.fold().number(),
            symbol.isEmpty() ? "" : " of " + symbol,
            component);
  }

  private List<CellResult> tuneAndTest(List<Cell> cells, Memo memo) {
    Cell first = cells.get(0);
    Fold fold = first.fold();
    Problem problem = plan.design().problem();
    List<Watch> watches = cells.stream().map(this::watch).toList();
    List<Tuned> tuned =
        new Tuner(new FoldFits(plan.catalog(), fold, first.seed(), memo), problem)
            .tune(cells.stream().map(cell -> cell.contender().configs()).toList(), watches);
    List<CellWork> works =
        IntStream.range(0, cells.size())
            .mapToObj(i -> new CellWork(problem, cells.get(i), watches.get(i), tuned.get(i)))
            .toList();
    TestBatches batches = memo.get("batches", TestBatches.class, () -> TestBatches.of(fold));
    TestEmbeddings embeddings =
        memo.get(
            "embeddings",
            TestEmbeddings.class,
            () -> TestEmbeddings.of(tasksOf(fold), plan.catalog()));
    Cores.inOrder(
        batches.size(),
        index -> {
          int[] positions = batches.positions(index);
          int[] rows = Arrays.stream(positions).map(i -> fold.testStart() + i).toArray();
          WindowBatch batch =
              new WindowBatch(fold.panel().windows(rows), embeddings.ofBatch(index));
          return works.stream().map(work -> work.predict(batch, positions)).toList();
        },
        results -> results.forEach(Runnable::run));
    if (plan.design().layout().stress() && first.history() == 0) {
      Renderings renderings = memo.get("stress", Renderings.class, () -> Renderings.of(fold));
      Cores.inOrder(
          renderings.windows().size(),
          index -> {
            WindowBatch batch = new WindowBatch(renderings.windows().get(index));
            return works.stream().map(work -> work.stress(batch, renderings.rows())).toList();
          },
          results -> results.forEach(Runnable::run));
    }
    return Cores.map(works, CellWork::finish);
  }

  /** A sample of test rows: their windows unaltered, then under each stress. */
  private record Renderings(int[] rows, List<List<Window>> windows) {
    static Renderings of(Fold fold) {
      MarketPanel panel = fold.market();
      int[] rows = Fold.thin(fold.testRows(), Stress.ROWS);
      List<List<Window>> windows = new ArrayList<>(List.of(panel.windows(rows)));
      for (Stress stress : Stress.values()) {
        windows.add(Arrays.stream(rows).<Window>mapToObj(row -> stress.apply(panel, row)).toList());
      }
      return new Renderings(rows, windows);
    }
  }
}
