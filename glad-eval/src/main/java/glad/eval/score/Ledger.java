package glad.eval.score;

import glad.eval.design.Design;
import glad.eval.design.Line;
import glad.eval.result.RunResults;
import glad.eval.run.Cell;
import glad.eval.run.Plan;
import glad.eval.store.CellResult;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** A finished plan. Results load one cell at a time, so no run has to fit in memory at once. */
public final class Ledger {
  private final Plan plan;
  private final Function<Cell, CellResult> results;
  private final Map<List<Object>, List<Cell>> cells = new HashMap<>();
  private final Set<String> failedKeys = new HashSet<>();

  public Ledger(Plan plan, Function<Cell, CellResult> results) {
    this.plan = plan;
    this.results = results;
    for (Cell cell : plan.cells()) {
      cells.computeIfAbsent(key(cell.line(), cell.history()), k -> new ArrayList<>()).add(cell);
    }
    for (Cell cell : plan.distinctCells()) {
      if (results.apply(cell).failed()) {
        failedKeys.add(cell.key());
      }
    }
  }

  public Plan plan() {
    return plan;
  }

  public Design design() {
    return plan.design();
  }

  public List<Line> lines() {
    return plan.design().lines();
  }

  public CellResult result(Cell cell) {
    return results.apply(cell);
  }

  public boolean failed(Cell cell) {
    return failedKeys.contains(cell.key());
  }

  /** A line's cells on the real bars, by seed, fold and panel. */
  public List<Cell> cells(Line line) {
    return cells(line, 0);
  }

  List<Cell> cells(Line line, int history) {
    return cells.getOrDefault(key(line, history), List.of());
  }

  /** Those of a line's cells that did not fail. */
  public List<Cell> finished(Line line) {
    return cells(line).stream().filter(cell -> !failed(cell)).toList();
  }

  boolean isComplete(Line line) {
    return cells(line).stream().noneMatch(this::failed);
  }

  /** The finished cells of the first seed. */
  List<Cell> firstSeed(Line line) {
    long first = design().seeds().get(0);
    return finished(line).stream().filter(cell -> cell.seed() == first).toList();
  }

  public List<RunResults.Failure> failures() {
    return plan.cells().stream().filter(this::failed).map(c -> failure(c, result(c))).toList();
  }

  public static RunResults.Failure failure(Cell cell, CellResult result) {
    return new RunResults.Failure(
        cell.line().name(),
        cell.line().head(),
        cell.seed(),
        cell.fold().number(),
        cell.fold().panel().name(),
        (cell.history() > 0 ? "on shuffled bars, " : "") + result.log().failure());
  }

  /** Groups in order of first appearance. */
  static <T, K> Map<K, List<T>> group(List<T> items, Function<T, K> by) {
    return items.stream()
        .collect(Collectors.groupingBy(by, LinkedHashMap::new, Collectors.toList()));
  }

  private static List<Object> key(Line line, int history) {
    return List.of(line.name(), line.head(), history);
  }
}
