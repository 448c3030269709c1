package glad.eval.panel;

import glad.api.series.Outcomes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * More rows to score trials on where a fold is small. Its validation rows are then one short
 * period, whose regime would decide the tuning. So each third of the rows before them is held out
 * in turn too.
 */
public final class InnerFolds {
  public static final int BLOCKS = 3;

  /** Beyond this many training rows, the extra fits cost much and change little. */
  private static final int MOST_ROWS = 20_000;

  private static final int FEWEST_FIT_ROWS = 30;

  private InnerFolds() {}

  /**
   * Positions within the fold's training rows, purged on both sides of each block; none for a large
   * fold, or one whose sampled rows will not do for scoring.
   */
  static List<Outcomes.Split> of(Fold fold, Timeline panel) {
    if (fold.training().length > MOST_ROWS || fold.ownValidation().isPresent()) {
      return List.of();
    }
    int[] rows = fold.training();
    long[] dates = panel.dates(fold.fitRows());
    List<Outcomes.Split> splits = new ArrayList<>();
    for (int block = 0; block < BLOCKS && dates.length >= BLOCKS; block++) {
      long first = dates[block * dates.length / BLOCKS];
      long last = dates[(block + 1) * dates.length / BLOCKS - 1];
      int[] held =
          Arrays.stream(fold.tuning().fit())
              .filter(i -> first <= panel.decidedAt(rows[i]) && panel.decidedAt(rows[i]) <= last)
              .toArray();
      long known = Arrays.stream(held).mapToLong(i -> panel.knownAt(rows[i])).max().orElseThrow();
      int[] fit =
          IntStream.range(0, rows.length)
              .filter(i -> panel.knownAt(rows[i]) < first || panel.decidedAt(rows[i]) > known)
              .toArray();
      if (fit.length >= FEWEST_FIT_ROWS) {
        splits.add(new Outcomes.Split(fit, held));
      }
    }
    return List.copyOf(splits);
  }
}
