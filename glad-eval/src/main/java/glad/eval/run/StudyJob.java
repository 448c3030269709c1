package glad.eval.run;

import glad.api.InputException;
import glad.api.execute.Job;
import glad.eval.cell.Cell;
import glad.eval.cell.CellRunner;
import glad.eval.design.Design;
import glad.eval.plan.Plan;
import glad.eval.plan.PlanFile;
import glad.runtime.Catalog;
import glad.runtime.io.Json;
import glad.runtime.io.StateFile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The cells that a run still has to compute. */
public final class StudyJob implements Job {

  private final Plan plan;
  private final List<List<Cell>> tasks;
  private final CellRunner runner;

  /** A job that names its long-running cells to {@code notes}, from any thread. */
  public StudyJob(Plan plan, List<List<Cell>> tasks, Consumer<String> notes) {
    this.plan = plan;
    this.tasks = tasks;
    Design design = plan.design();
    runner =
        new CellRunner(plan.catalog(), design.problem().scoring(), design.seconds(), tasks, notes);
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
    runner.run(tasks.get(task), results);
  }
}
