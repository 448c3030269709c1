package glad.eval.result;

import glad.api.read.Finding;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;

/**
 * What was wrong with the prices, in brief; {@code data_quality.csv} has every finding.
 *
 * @param counts one for each kind of finding and action, the gravest first
 * @param examples the first findings that left out a symbol or ended a stretch
 */
public record DataQuality(List<Count> counts, List<Example> examples) {
  public static final DataQuality NONE = new DataQuality(List.of(), List.of());

  private static final int MOST_EXAMPLES = 50;

  /**
   * The findings of one kind with one action.
   *
   * @param action as in {@code data_quality.csv}, such as {@code dropped} or {@code left-out}
   * @param bars the rows of the files that they concern
   */
  public record Count(
      String kind, String action, int symbols, int findings, long bars, Example first) {}

  /** One row of {@code data_quality.csv}. */
  public record Example(String symbol, String time, String kind, String action, String detail) {}

  /** Sums findings up. */
  public static DataQuality of(List<Finding> findings) {
    List<Finding> gravestFirst =
        findings.stream()
            .sorted(Comparator.comparing(Finding::action).reversed().thenComparing(Finding::kind))
            .toList();
    return new DataQuality(
        gravestFirst.stream()
            .collect(
                Collectors.groupingBy(
                    it -> it.action() + it.kind(), LinkedHashMap::new, Collectors.toList()))
            .values()
            .stream()
            .map(DataQuality::count)
            .toList(),
        gravestFirst.stream()
            .filter(it -> it.action().compareTo(Finding.Action.CUT) >= 0)
            .limit(MOST_EXAMPLES)
            .map(DataQuality::example)
            .toList());
  }

  private static Example example(Finding it) {
    return new Example(it.symbol(), it.time(), it.kind(), it.action().label(), it.detail());
  }

  private static Count count(List<Finding> alike) {
    return new Count(
        alike.get(0).kind(),
        alike.get(0).action().label(),
        (int) alike.stream().map(Finding::symbol).distinct().count(),
        alike.size(),
        alike.stream().mapToLong(Finding::bars).sum(),
        example(alike.get(0)));
  }
}
