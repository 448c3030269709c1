package glad.eval.run;

import glad.api.InputException;
import glad.api.encode.Encoder;
import glad.api.series.Bars;
import glad.eval.data.Fold;
import glad.eval.data.Panel;
import glad.eval.design.Arm;
import glad.eval.design.Line;
import glad.eval.design.Parts;
import glad.eval.design.Recipe;
import java.util.stream.IntStream;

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

  /** What a forecaster is assumed to hold per training row, in values. */
  private static final int FORECASTER_WIDTH = 16;

  public static Memory of(Plan plan) {
    long bars = plan.data().stretches().stream().mapToLong(Bars::size).sum();
    long histories = 1L + plan.cells().get(plan.cells().size() - 1).history();
    long perThread = 0;
    for (Line line : plan.design().lines()) {
      for (Panel panel : plan.panels()) {
        long rows =
            plan.folds().stream()
                .filter(fold -> fold.panel().equals(panel))
                .map(Fold::training)
                .mapToLong(training -> training.length)
                .max()
                .orElse(0);
        perThread = Math.max(perThread, rows * width(line, panel, plan) * BYTES_PER_TRAINING_VALUE);
      }
    }
    return new Memory(BASE + bars * BYTES_PER_BAR * histories, perThread);
  }

  private static long width(Line line, Panel panel, Plan plan) {
    if (!line.arm().mode().hasHead()) {
      return FORECASTER_WIDTH;
    }
    long widest = 0;
    for (Recipe recipe : line.recipes()) {
      IntStream widths =
          recipe.parts().stream()
              .mapToInt(
                  part ->
                      Parts.ask(
                              plan.catalog(),
                              Encoder.class,
                              part,
                              "",
                              e -> e.expectedWidth(panel.shape()))
                          .orElse(0));
      boolean stacked = recipe.mode() == Arm.Mode.STACK;
      widest = Math.max(widest, stacked ? widths.max().orElse(0) : widths.asLongStream().sum());
    }
    return widest;
  }

  /** How many of the wanted threads fit in this heap; refuses if not even one does. */
  int threadsThatFit(int wanted, long heap) {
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
