package glad.eval.data;

import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.Map;

/**
 * How much data a study has, which some defaults follow.
 *
 * @param dates the bars of the symbol that has the most
 * @param bars those of all symbols
 */
public record DataSize(int symbols, int dates, long bars) {
  /** Before the files are read. */
  public static final DataSize UNKNOWN = new DataSize(0, 0, 0);

  /** From here on, a study with every default arm, head and seed would take over ten minutes. */
  private static final long LARGE = 250_000;

  public static DataSize of(Dataset data) {
    Map<String, Integer> sizes = new HashMap<>();
    data.stretches().forEach(bars -> sizes.merge(bars.symbol(), bars.size(), Integer::sum));
    IntSummaryStatistics all =
        sizes.values().stream().mapToInt(Integer::intValue).summaryStatistics();
    return new DataSize(sizes.size(), Math.max(0, all.getMax()), all.getSum());
  }

  public boolean isLarge() {
    return bars > LARGE;
  }
}
