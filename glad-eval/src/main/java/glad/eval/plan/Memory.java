package glad.eval.plan;

import glad.api.InputException;
import glad.api.head.Head;
import glad.api.series.Bars;
import glad.api.state.Footprint;
import glad.eval.fit.Calls;
import glad.eval.fit.CellDeadline;
import glad.eval.fit.ComponentFailure;
import glad.eval.fit.Contender;
import glad.eval.fit.FoldFits;
import glad.eval.fit.Learner;
import glad.eval.fit.Parts;
import glad.eval.fit.TrialConfig;
import glad.eval.panel.Fold;
import glad.eval.panel.Stress;
import glad.eval.result.Groups;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/**
 * An estimate of the heap that a plan needs.
 *
 * @param shared bytes for the bars and their rows
 * @param perThread bytes for the largest task
 */
public record Memory(long shared, long perThread) {
  private static final long BASE = 24L << 20;

  /** A bar, its measures, and its place in the panel and in the folds. */
  private static final int BYTES_PER_BAR = 150;

  /** A training row's window, outcome and predictions, whatever its width. */
  private static final int BYTES_PER_TRAINING_ROW = 200;

  /** A test row's predictions in one cell: two numbers beside those of its classes, and a spare. */
  private static final int BYTES_PER_PREDICTION = 3 * Double.BYTES;

  /** The copies of one cell's test row on the way to the store. */
  private static final int BYTES_PER_TEST_ROW = 60;

  /** A bar of one stress-test window, in all its renderings. */
  private static final int BYTES_PER_STRESSED_BAR = 5 * 120;

  private static final int SAMPLE_ROWS = 64;

  /** A component that takes longer to measure itself is left to its cells. */
  private static final double MEASURING_SECONDS = 30;

  public static Memory of(Plan plan) {
    long histories = 1L + plan.cells().get(plan.cells().size() - 1).history();
    List<Fold> largest =
        Groups.of(plan.folds(), fold -> fold.panel().shape()).values().stream()
            .map(folds -> Collections.max(folds, Comparator.comparingInt(Fold::available)))
            .toList();
    long predictions =
        plan.folds().stream().mapToLong(fold -> predictions(plan, fold)).max().orElse(0);
    // With one fold and one seed, the tasks that run at once divide its cells between them.
    long divided =
        histories * plan.folds().size() * plan.design().seeds().size() == 1 ? predictions : 0;
    return new Memory(
        BASE + bars(plan) * histories + 2 * plan.data().outside().bytes() + divided,
        largest.stream().mapToLong(fold -> task(plan, fold)).max().orElse(0)
            + predictions
            - divided);
  }

  /** How many tasks fit in this heap if each has its own copy of the bars; at least one. */
  public static int copiesThatFit(Plan plan, long heap) {
    Memory memory = of(plan);
    return (int)
        Math.max(
            1,
            Math.min(Integer.MAX_VALUE, (heap - memory.shared) / (bars(plan) + memory.perThread)));
  }

  private static long bars(Plan plan) {
    return BYTES_PER_BAR * plan.data().stretches().stream().mapToLong(Bars::size).sum();
  }

  private static int pathLength(Plan plan, Fold fold) {
    return plan.design().problem().scoring().pathLength(fold.panel());
  }

  private static long predictions(Plan plan, Fold fold) {
    long perRow = BYTES_PER_PREDICTION + (long) Double.BYTES * fold.panel().classes().size();
    // A path of several numbers has parts beside its intervals.
    perRow *= 2L * pathLength(plan, fold) - 1;
    return perRow * fold.testSize() * plan.design().contenders().size();
  }

  /** One task may hold every arm of a fold, and fits one component at a time. */
  private static long task(Plan plan, Fold fold) {
    List<Contender> contenders = plan.design().contenders();
    Map<JsonNode, Integer> widths = new HashMap<>();
    long kept = 0;
    long working = 0;
    for (Contender contender : contenders) {
      List<JsonNode> parts =
          contender.parts().stream().filter(part -> !widths.containsKey(part)).toList();
      parts.forEach(
          part ->
              widths.put(
                  part,
                  contender
                      .ask(part, plan.catalog(), built -> built.width().applyAsInt(fold.panel()))
                      .orElse(0)));
      if (!parts.isEmpty()) {
        JsonNode widest =
            Collections.max(parts, Comparator.comparingInt(part -> widths.getOrDefault(part, 0)));
        Footprint footprint = footprint(plan, contender, widest, fold);
        kept += footprint.fitted() * parts.size();
        working = Math.max(working, footprint.fitting());
      }
      working = Math.max(working, head(plan, contender, fold, widths));
    }
    long embedded =
        widths.values().stream()
            .sorted(Comparator.reverseOrder())
            .limit(FoldFits.EMBEDDINGS_KEPT)
            .mapToLong(width -> width * (long) Float.BYTES + 20)
            .sum();
    return kept
        + working
        + fold.training().length * embedded
        + (long) fold.available() * BYTES_PER_TRAINING_ROW
        + fold.training().length * (pathLength(plan, fold) - 1L) * BYTES_PER_PREDICTION
        + (long) fold.testSize() * BYTES_PER_TEST_ROW
        + stress(plan, fold);
  }

  private static Footprint footprint(Plan plan, Contender contender, JsonNode part, Fold fold) {
    int[] rows = Fold.thin(fold.fitRows(), SAMPLE_ROWS);
    Learner learner = contender.arm().learner();
    try {
      return Calls.within(
              new CellDeadline(
                  Math.min(plan.design().seconds(), MEASURING_SECONDS), (name, seconds) -> {}))
          .guard(
              learner.partKind(),
              part,
              () -> learner.part(plan.catalog(), part, "").footprint().apply(fold.panel(), rows));
    } catch (ComponentFailure itsCellsWillSay) {
      return Footprint.NONE;
    }
  }

  private static long head(
      Plan plan, Contender contender, Fold fold, Map<JsonNode, Integer> widths) {
    List<String> joined = new OutsideInputs(plan.design(), plan.catalog()).patterns(contender);
    int outside = plan.data().outside().names(joined).size();
    long most = 0;
    for (TrialConfig config : contender.configs()) {
      for (List<JsonNode> branch : config.branches()) {
        int width = outside + branch.stream().mapToInt(part -> widths.getOrDefault(part, 0)).sum();
        int rows = fold.training().length;
        long columns = (long) rows * outside * Float.BYTES;
        long own =
            Parts.ask(
                    () -> plan.catalog().build(Head.class, config.requireHead(), ""),
                    "",
                    head -> head.expectedBytes(rows, width))
                .orElse(0L);
        most = Math.max(most, columns + own);
      }
    }
    return most;
  }

  private static long stress(Plan plan, Fold fold) {
    return plan.design().layout().stress()
        ? (long) Math.min(Stress.ROWS, fold.testSize())
            * fold.market().framing().lookBack()
            * BYTES_PER_STRESSED_BAR
        : 0;
  }

  /** How many of the wanted threads fit in this heap; refuses if not even one does. */
  public int threadsThatFit(int wanted, long heap) {
    if (shared + perThread > heap) {
      throw new InputException(
          ("this study needs about %d MB of heap, and Java has %d MB. Raise it, as in"
                  + " GLAD_JAVA_OPTS=-Xmx%dg, or lower budget.rows, the encoders' sizes, a"
                  + " forecast's horizon or the number of symbols or columns.")
              .formatted(megabytes(1), heap >> 20, megabytes(1) / 800 + 1));
    }
    return (int) Math.min(wanted, (heap - shared) / Math.max(1, perThread));
  }

  public long megabytes(int threads) {
    return (shared + threads * perThread) >> 20;
  }
}
