package glad.eval.run;

import glad.api.InputException;
import glad.api.execute.Job;
import glad.api.series.Window;
import glad.eval.cores.Cores;
import glad.eval.fit.FoldFits;
import glad.eval.fit.Memo;
import glad.eval.fit.Tuned;
import glad.eval.fit.Tuner;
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
import glad.runtime.io.Json;
import glad.runtime.io.StateFile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The cells that a run still has to compute. */
public final class StudyJob implements Job {
  /** Altering a window rebuilds its whole look-back, so stress tests use a sample of each fold. */
  static final int STRESS_ROWS = 300;

  private final Plan plan;
  private final List<List<Cell>> tasks;
  private final Map<Fold, Memo> memos = new ConcurrentHashMap<>();
  private final Map<Fold, Integer> tasksLeft = new ConcurrentHashMap<>();

  public StudyJob(Plan plan, List<List<Cell>> tasks) {
    this.plan = plan;
    this.tasks = tasks;
    tasks.forEach(task -> tasksLeft.merge(task.get(0).fold(), 1, Integer::sum));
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
    return new StudyJob(plan, tasks);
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
    Fold fold = tasks.get(task).get(0).fold();
    Memo memo = memos.computeIfAbsent(fold, f -> new Memo());
    Map<Long, List<Cell>> bySeed =
        tasks.get(task).stream()
            .collect(Collectors.groupingBy(Cell::seed, LinkedHashMap::new, Collectors.toList()));
    for (List<Cell> cells : bySeed.values()) {
      compute(cells, memo).forEach(result -> results.accept(result.toBytes()));
    }
    if (tasksLeft.merge(fold, -1, Integer::sum) <= 0) {
      memos.remove(fold);
    }
  }

  private List<CellResult> compute(List<Cell> cells, Memo memo) {
    try {
      return tuneAndTest(cells, memo);
    } catch (OutOfMemoryError e) {
      String advice =
          "out of memory; lower budget.rows or --threads, or raise -Xmx in GLAD_JAVA_OPTS";
      return cells.stream().map(cell -> CellResult.failed(cell.key(), advice, List.of())).toList();
    }
  }

  private List<CellResult> tuneAndTest(List<Cell> cells, Memo memo) {
    Cell first = cells.get(0);
    Fold fold = first.fold();
    Problem problem = plan.design().problem();
    List<Tuned> tuned =
        new Tuner(new FoldFits(plan.catalog(), fold, first.seed(), memo), problem)
            .tune(cells.stream().map(cell -> cell.contender().configs()).toList());
    List<CellWork> works =
        IntStream.range(0, cells.size())
            .mapToObj(i -> new CellWork(problem, cells.get(i), tuned.get(i)))
            .toList();
    TestBatches batches = memo.get("batches", TestBatches.class, () -> TestBatches.of(fold));
    Cores.inOrder(
        batches.size(),
        index -> {
          int[] positions = batches.positions(index);
          int[] rows = Arrays.stream(positions).map(i -> fold.testStart() + i).toArray();
          WindowBatch batch = new WindowBatch(fold.panel().windows(rows));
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
      int[] rows = Fold.thin(fold.testRows(), STRESS_ROWS);
      List<List<Window>> windows = new ArrayList<>(List.of(panel.windows(rows)));
      for (Stress stress : Stress.values()) {
        windows.add(Arrays.stream(rows).<Window>mapToObj(row -> stress.apply(panel, row)).toList());
      }
      return new Renderings(rows, windows);
    }
  }
}
