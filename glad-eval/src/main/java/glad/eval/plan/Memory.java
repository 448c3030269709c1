package glad.eval.plan;

import glad.api.InputException;
import glad.api.series.Bars;
import glad.eval.fit.Contender;
import glad.eval.panel.Fold;
import glad.eval.panel.Panel;
import java.util.List;
import java.util.function.ToIntFunction;
import tools.jackson.databind.JsonNode;

/**
 * An estimate of the heap that a plan needs.
 *
 * @param shared bytes for the bars and their rows
 * @param perThread bytes for the largest task
 */
public record Memory(long shared, long perThread) {
  private static final long BASE = 32L << 20;

  /** A bar, its measures, and its place in the panel and in the folds. */
  private static final int BYTES_PER_BAR = 170;

  /** A training value, its standardised copies, and LibLinear's object for it. */
  private static final int BYTES_PER_TRAINING_VALUE = 44;

  /** What an arm with no head is assumed to hold per training row, in values. */
  private static final int HEADLESS_WIDTH = 16;

  public static Memory of(Plan plan) {
    long bars = plan.data().stretches().stream().mapToLong(Bars::size).sum();
    long histories = 1L + plan.cells().get(plan.cells().size() - 1).history();
    long perThread = 0;
    for (Contender contender : plan.design().contenders()) {
      for (Panel panel : plan.panels()) {
        long rows =
            plan.folds().stream()
                .filter(fold -> fold.panel().equals(panel))
                .map(Fold::training)
                .mapToLong(training -> training.length)
                .max()
                .orElse(0);
        perThread =
            Math.max(perThread, rows * width(contender, panel, plan) * BYTES_PER_TRAINING_VALUE);
      }
    }
    return new Memory(
        BASE + bars * BYTES_PER_BAR * histories + 2 * plan.data().outside().bytes(), perThread);
  }

  private static long width(Contender contender, Panel panel, Plan plan) {
    ToIntFunction<JsonNode> width =
        part ->
            contender.ask(part, plan.catalog(), built -> built.width().applyAsInt(panel)).orElse(0);
    List<String> joined = new OutsideInputs(plan.design(), plan.catalog()).patterns(contender);
    return plan.data().outside().names(joined).size()
        + contender.configs().stream()
            .flatMap(config -> config.branches().stream())
            .mapToLong(branch -> branch.stream().mapToInt(width).asLongStream().sum())
            .max()
            .orElse(HEADLESS_WIDTH);
  }

  /** How many of the wanted threads fit in this heap; refuses if not even one does. */
  public int threadsThatFit(int wanted, long heap) {
    if (shared + perThread > heap) {
      throw new InputException(
          ("this study needs about %d MB of heap, and Java has %d MB. Raise it, as in"
                  + " GLAD_JAVA_OPTS=-Xmx%dg, or lower budget.rows, the encoders' sizes or the"
                  + " number of symbols.")
              .formatted(megabytes(1), heap >> 20, megabytes(1) / 800 + 1));
    }
    return (int) Math.min(wanted, (heap - shared) / Math.max(1, perThread));
  }

  public long megabytes(int threads) {
    return (shared + threads * perThread) >> 20;
  }
}
