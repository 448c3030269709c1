package glad.eval.result;

import glad.api.read.Finding;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What was wrong with the prices, in brief; {@code data_quality.csv} has every finding.
 *
 * @param counts one for each kind of finding and action, the gravest first
 * @param examples the first findings that left out a symbol or ended a stretch
 * @param bySymbol one for each symbol, kind and action; null before format 3
 */
public record DataQuality(
    List<Count> counts, List<Example> examples, @Nullable List<OfSymbol> bySymbol) {
  public static final DataQuality NONE = new DataQuality(List.of(), List.of(), List.of());

  private static final int MOST_EXAMPLES = 50;

  /** About half a megabyte of a page. */
  private static final int MOST_LISTED = 20_000;

  /**
   * One symbol's findings of one kind with one action.
   *
   * @param listed all of them or, where the run has too many, those with the most bars
   */
  public record OfSymbol(
      String symbol, String kind, String action, int findings, long bars, List<Listed> listed) {}

  /** What sets one of those findings apart. */
  public record Listed(String time, int bars, String detail) {}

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
        Groups.of(gravestFirst, it -> List.of(it.kind(), it.action())).values().stream()
            .map(DataQuality::count)
            .toList(),
        gravestFirst.stream()
            .filter(it -> it.action().compareTo(Finding.Action.CUT) >= 0)
            .limit(MOST_EXAMPLES)
            .map(DataQuality::example)
            .toList(),
        bySymbol(gravestFirst));
  }

  private static List<OfSymbol> bySymbol(List<Finding> findings) {
    Collection<List<Finding>> groups =
        Groups.of(findings, it -> List.of(it.symbol(), it.kind(), it.action())).values();
    int each =
        findings.size() <= MOST_LISTED ? MOST_LISTED : Math.max(1, MOST_LISTED / groups.size());
    return groups.stream().map(alike -> ofSymbol(alike, each)).toList();
  }

  private static OfSymbol ofSymbol(List<Finding> alike, int most) {
    Finding first = alike.get(0);
    return new OfSymbol(
        first.symbol(),
        first.kind(),
        first.action().label(),
        alike.size(),
        alike.stream().mapToLong(Finding::bars).sum(),
        alike.stream()
            .sorted(Comparator.comparingInt(Finding::bars).reversed())
            .limit(most)
            .map(it -> new Listed(it.time(), it.bars(), it.detail()))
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
