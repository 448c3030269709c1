package glad.eval.problem;

import glad.eval.data.DataSize;
import java.util.List;
import java.util.function.Function;

/**
 * What a study gets for the keys that it leaves out. They follow the target and the amount of data,
 * and never the study's other keys.
 *
 * @param baselines the arms that are the baseline unless the study names one; its first counts
 */
public record Defaults(
    int trials, int window, List<String> baselines, Function<DataSize, Sized> bySize) {
  /** Six trials, a window of 32 bars, and {@code context} to beat. */
  public static Defaults usual(Function<DataSize, Sized> bySize) {
    return new Defaults(6, 32, List.of("context"), bySize);
  }

  /**
   * The defaults that follow the amount of data.
   *
   * @param arms with {@code heads}, as JSON
   * @param validation the share of the training rows that tuning scores on
   * @param note why these are not the usual ones, or empty text
   */
  public record Sized(
      String arms, String heads, double validation, int folds, List<Long> seeds, String note) {
    /** With five folds and three seeds. */
    public Sized(String arms, String heads, double validation) {
      this(arms, heads, validation, 5, List.of(1L, 2L, 3L), "");
    }

    /** For a large panel, these arms and heads under three folds and one seed. */
    public Sized lighterIfLarge(DataSize size, String fewerArms, String fewerHeads) {
      return size.isLarge()
          ? new Sized(
              fewerArms,
              fewerHeads,
              validation,
              3,
              List.of(1L),
              "With %d bars this is a large panel, so the defaults are fewer arms, heads, folds and seeds."
                  .formatted(size.bars()))
          : this;
    }
  }
}
