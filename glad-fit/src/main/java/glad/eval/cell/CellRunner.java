package glad.eval.cell;

import glad.api.InputException;
import glad.api.series.Window;
import glad.eval.cores.Cores;
import glad.eval.fit.Calls;
import glad.eval.fit.CellDeadline;
import glad.eval.fit.Contender;
import glad.eval.fit.FoldFits;
import glad.eval.fit.Memo;
import glad.eval.fit.Tuned;
import glad.eval.fit.Tuner;
import glad.eval.fit.WindowBatch;
import glad.eval.kind.Scoring;
import glad.eval.panel.Fold;
import glad.eval.panel.MarketPanel;
import glad.eval.panel.Stress;
import glad.eval.result.Groups;
import glad.runtime.Catalog;
import glad.runtime.io.Faults;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Computes the cells of some tasks. */
public final class CellRunner {
  private final Catalog catalog;
  private final Scoring scoring;
  private final double seconds;

  private final Consumer<String> notes;
  private final Map<Fold, List<List<Cell>>> tasksByFold;
  private final AtomicLong longestNoted = new AtomicLong();
  private @Nullable Fold latestFold;
  private Memo latestMemo = new Memo();

  /** The one value of a type that a fold's tasks share. */
  private record Shared(Class<?> type) {}

  private record Altered(Stress change) {}

  /**
   * Takes all the tasks, to see what they share.
   *
   * @param seconds the longest that a cell may run; infinite for no limit
   * @param notes hears of long-running cells, from any thread
   */
  public CellRunner(
      Catalog catalog,
      Scoring scoring,
      double seconds,
      List<List<Cell>> tasks,
      Consumer<String> notes) {
    this.catalog = catalog;
    this.scoring = scoring;
    this.seconds = seconds;

    this.notes = notes;
    tasksByFold = tasks.stream().collect(Collectors.groupingBy(task -> task.get(0).fold()));
  }

  /** Computes one task, on any thread. */
  public void run(List<Cell> task, Consumer<byte[]> results) {
    Memo memo = memo(task.get(0).fold());
    Map<Long, List<Cell>> bySeed = Groups.of(task, Cell::seed);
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

  private Calls calls(Cell cell) {
    return Calls.within(
        new CellDeadline(
            seconds,
            (component, spent) -> {
              // Only a new record is news, or a large study would fill the screen.
              if (longestNoted.getAndAccumulate(Math.round(spent), Math::max) * 1.5 < spent) {
                notes.accept(runsLong(cell, component, spent));
              }
            }));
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

    List<Calls> calls = cells.stream().map(this::calls).toList();
    List<Tuned> tuned =
        new Tuner(new FoldFits(catalog, fold, first.seed(), memo), scoring)
            .tune(cells.stream().map(cell -> cell.contender().configs()).toList(), calls);
    List<CellWork> works =
        IntStream.range(0, cells.size())
            .mapToObj(i -> new CellWork(scoring, cells.get(i), calls.get(i), tuned.get(i)))
            .toList();
    TestBatches batches =
        memo.get(new Shared(TestBatches.class), TestBatches.class, () -> TestBatches.of(fold));
    TestEmbeddings embeddings =
        memo.get(
            new Shared(TestEmbeddings.class),
            TestEmbeddings.class,
            () -> TestEmbeddings.of(tasksOf(fold), catalog));
    Cores.inOrder(
        batches.size(),
        index -> {
          int[] positions = batches.positions(index);
          WindowBatch batch =
              TestBatches.windows(fold, positions).embeddedBy(embeddings.ofBatch(index));
          return works.stream().map(work -> work.predict(batch, positions)).toList();
        },
        results -> results.forEach(Runnable::run));
    works.stream()
        .filter(CellWork::isStressed)
        .collect(Collectors.groupingBy(CellWork::history))
        .forEach((history, own) -> stress(own, fold, history, memo));
    return Cores.map(works, CellWork::finish);
  }

  /** Scores a sample of test rows: their windows unaltered, then under each stress. */
  private static void stress(List<CellWork> works, Fold fold, int history, Memo memo) {
    MarketPanel panel = fold.market();
    int[] rows = Fold.thin(fold.testRows(), Stress.ROWS);
    List<Supplier<List<Window>>> renderings = new ArrayList<>(List.of(() -> panel.windows(rows)));
    for (Stress change : Stress.values()) {
      Supplier<Window[]> alter =
          () ->
              Arrays.stream(rows)
                  .mapToObj(row -> change.apply(panel, row, history))
                  .toArray(Window[]::new);
      // Long histories are too large to keep for other tasks.
      renderings.add(
          () ->
              List.of(
                  history > 0
                      ? alter.get()
                      : memo.get(new Altered(change), Window[].class, alter)));
    }
    Cores.inOrder(
        renderings.size(),
        index -> {
          WindowBatch batch = new WindowBatch(renderings.get(index).get());
          return works.stream().map(work -> work.stress(batch, rows)).toList();
        },
        results -> results.forEach(Runnable::run));
  }
}
