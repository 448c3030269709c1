package glad.eval.problem;

import glad.eval.cell.Cell;
import glad.eval.cell.CellResult;
import glad.eval.cores.Cores;
import glad.eval.data.Dataset;
import glad.eval.fit.Contender;
import glad.eval.fit.Sample;
import glad.eval.panel.Fold;
import glad.eval.panel.MarketPanel;
import glad.eval.panel.Panel;
import glad.eval.panel.Timeline;
import glad.eval.result.Groups;
import glad.eval.result.RunResults;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** A finished plan. Results load one cell at a time, so no run has to fit in memory at once. */
public final class FinishedRun {
  /** How many panels, where each symbol or set is one, the report explains. */
  public static final int FEATURED_PANELS = 4;

  private final Problem problem;
  private final Dataset data;
  private final List<Contender> contenders;
  private final List<Long> seeds;
  private final List<Fold> folds;
  private final List<Cell> all;
  private final Function<Cell, CellResult> results;
  private final Map<List<Object>, List<Cell>> cells = new HashMap<>();
  private final Map<String, Boolean> failedByKey = new HashMap<>();

  /** Takes a plan's parts, in the plan's order. */
  public FinishedRun(
      Problem problem,
      Dataset data,
      List<Contender> contenders,
      List<Long> seeds,
      List<Fold> folds,
      List<Cell> all,
      Function<Cell, CellResult> results) {
    this.problem = problem;
    this.data = data;
    this.contenders = contenders;
    this.seeds = seeds;
    this.folds = folds;
    this.all = all;
    this.results = results;
    for (Cell cell : all) {
      cells
          .computeIfAbsent(key(cell.contender(), cell.history()), k -> new ArrayList<>())
          .add(cell);
      failedByKey.computeIfAbsent(cell.key(), key -> results.apply(cell).failed());
    }
  }

  public Problem problem() {
    return problem;
  }

  public Dataset data() {
    return data;
  }

  /** The no-skill arm first. */
  public List<Contender> contenders() {
    return contenders;
  }

  public Contender noSkill() {
    return contenders.get(0);
  }

  public List<Long> seeds() {
    return seeds;
  }

  public List<Fold> folds() {
    return folds;
  }

  public List<Panel> panels() {
    return folds.stream().map(Fold::panel).distinct().toList();
  }

  public List<String> symbols() {
    return panels().stream().flatMap(panel -> panel.symbols().stream()).toList();
  }

  public List<Timeline> timelines() {
    return panels().stream().flatMap(panel -> panel.timeline().stream()).toList();
  }

  public List<MarketPanel> markets() {
    return panels().stream().flatMap(panel -> panel.market().stream()).toList();
  }

  /** Every test row of a finished cell. */
  public Sample sample(Cell cell) {
    return Sample.ofTest(cell.fold(), result(cell).test());
  }

  /** The result of some work for each of these cells, by key; equal cells are worked on once. */
  public static <T> Map<String, T> byKey(Stream<Cell> cells, Function<Cell, T> work) {
    List<Cell> distinct = Groups.firsts(cells.toList(), Cell::key);
    List<T> results = Cores.map(distinct, work);
    Map<String, T> byKey = new HashMap<>();
    for (int i = 0; i < distinct.size(); i++) {
      byKey.put(distinct.get(i).key(), results.get(i));
    }
    return byKey;
  }

  /** Every contender's {@link #finished} cells. */
  public Stream<Cell> finished() {
    return contenders.stream().flatMap(contender -> finished(contender).stream());
  }

  /** The contenders none of whose cells failed. */
  public List<Contender> complete() {
    return contenders.stream().filter(this::isComplete).toList();
  }

  public CellResult result(Cell cell) {
    return results.apply(cell);
  }

  public boolean failed(Cell cell) {
    return failedByKey.getOrDefault(cell.key(), false);
  }

  /** A contender's cells on the real bars, by seed, fold and panel. */
  public List<Cell> cells(Contender contender) {
    return cells(contender, 0);
  }

  public List<Cell> cells(Contender contender, int history) {
    return cells.getOrDefault(key(contender, history), List.of());
  }

  /** Those of a contender's cells that did not fail. */
  public List<Cell> finished(Contender contender) {
    return cells(contender).stream().filter(cell -> !failed(cell)).toList();
  }

  public boolean isComplete(Contender contender) {
    return cells(contender).stream().noneMatch(this::failed);
  }

  /** The finished cells of the first seed. */
  public List<Cell> firstSeed(Contender contender) {
    long first = seeds.get(0);
    return finished(contender).stream().filter(cell -> cell.seed() == first).toList();
  }

  public List<RunResults.Failure> failures() {
    List<Cell> failed = all.stream().filter(this::failed).toList();
    // A cell that only measures an increment fails with its arm, which says enough.
    List<Cell> listed =
        failed.stream().filter(cell -> contenders.contains(cell.contender())).toList();
    return (listed.isEmpty() ? failed : listed).stream().map(c -> failure(c, result(c))).toList();
  }

  public static RunResults.Failure failure(Cell cell, CellResult result) {
    return new RunResults.Failure(
        cell.contender().name(),
        cell.contender().head(),
        cell.seed(),
        cell.fold().number(),
        cell.fold().panel().name(),
        (cell.history() > 0 ? "on shuffled bars, " : "") + result.log().failure());
  }

  private static List<Object> key(Contender contender, int history) {
    return List.of(contender.name(), contender.head(), contender.arm().learner().name(), history);
  }
}
