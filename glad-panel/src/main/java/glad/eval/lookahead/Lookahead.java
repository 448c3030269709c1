package glad.eval.lookahead;

import glad.api.InputException;
import glad.api.series.Bars;
import glad.api.series.TimeScale;
import glad.eval.outside.PipelineTable;
import glad.eval.outside.PipelineTable.Change;
import glad.eval.outside.TableContext;
import glad.eval.result.LookaheadReport;
import glad.eval.result.LookaheadReport.Column;
import glad.eval.result.LookaheadReport.Finding;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/** Runs a pipeline on shorter histories, and requires what it says of the past to stay the same. */
public final class Lookahead {
  /** In spreads of a column. Single precision rounds by less, and no leak of use is this small. */
  private static final double ROUNDING = 1e-4;

  /** A change must be this many times what two equal runs differ by. */
  private static final double BEYOND_NOISE = 10;

  /** Shares of the history. They are uneven, so that they fall on all sorts of days. */
  private static final double[] SHARES = {0.503, 0.647, 0.789, 0.911, 0.983};

  private static final int FEWEST_DATES = 20;
  private static final int MOST_AIMED = 4;

  /** The bars of a history that ends before most indicators have warmed up. */
  private static final int EARLY = 3;

  private final PipelineRuns runs;
  private final TimeScale scale;
  private final long[] dates;
  private final Map<String, Column> found = new LinkedHashMap<>();
  private final Map<String, Double> tolerances = new HashMap<>();
  private final List<String> notes = new ArrayList<>();

  /**
   * Takes the prices and the pipeline.
   *
   * @param pipeline reads a folder of prices and writes a file; it fails with an {@link
   *     InputException}
   */
  public Lookahead(TableContext prices, BiConsumer<Path, Path> pipeline) {
    runs = new PipelineRuns(prices, pipeline);
    List<Bars> stretches = prices.stretches();
    scale = stretches.get(0).scale();
    dates =
        stretches.stream()
            .flatMapToLong(bars -> Arrays.stream(bars.time()))
            .sorted()
            .distinct()
            .toArray();
    if (dates.length < FEWEST_DATES) {
      throw new InputException(
          "the prices have %d dates, and %d are needed".formatted(dates.length, FEWEST_DATES));
    }
  }

  /** Tells {@code progress} how many of how many shorter histories are done. */
  public LookaheadReport run(BiConsumer<Integer, Integer> progress) {
    PipelineTable whole = runs.upTo(Long.MAX_VALUE);
    if (whole.columns().isEmpty()) {
      throw new InputException("the command wrote no values beside the symbol and time");
    }
    notes.add(whole.remark());
    repeat(whole, runs.upTo(Long.MAX_VALUE));
    SortedSet<Integer> usual = new TreeSet<>();
    Arrays.stream(SHARES).forEach(share -> usual.add((int) (share * (dates.length - 1))));
    SortedSet<Integer> cuts = new TreeSet<>(usual);
    cuts.add(EARLY - 1);
    // A gap that is filled from later values shows only if a history ends inside it.
    cuts.addAll(covering(whole.columns().stream().map(whole::fills)));
    // So does a rare flag, such as that of a peak, only if a history ends on it.
    cuts.addAll(
        covering(
            whole.columns().stream()
                .map(whole::news)
                .filter(times -> usual.stream().noneMatch(cut -> times.containsKey(dates[cut])))));
    List<String> tried = new ArrayList<>();
    for (int cut : cuts) {
      progress.accept(cuts.headSet(cut).size(), cuts.size());
      PipelineTable shorter;
      try {
        shorter = runs.upTo(dates[cut]);
      } catch (PipelineRuns.Failure failure) {
        if (cut >= usual.first()) {
          throw failure;
        }
        shorter = PipelineTable.EMPTY;
      }
      // A pipeline may fairly refuse a history of a few bars.
      if (cut < usual.first() && shorter.columns().isEmpty()) {
        notes.add(
            "The first %d bars alone gave no table, so any values that are filled in while warming up are unchecked."
                .formatted(cut + 1));
        continue;
      }
      tried.add(scale.format(dates[cut]));
      compare(whole, shorter, cut);
    }
    progress.accept(cuts.size(), cuts.size());
    return new LookaheadReport(List.copyOf(found.values()), tried, notes);
  }

  private void repeat(PipelineTable whole, PipelineTable again) {
    for (String name : whole.columns()) {
      Change noise = whole.change(again, name, Long.MAX_VALUE, ROUNDING).orElse(null);
      tolerances.put(name, noise == null ? ROUNDING : BEYOND_NOISE * noise.largest());
      found.put(
          name,
          noise == null
              ? new Column(name, Finding.UNCHECKED, "", 0, "it has no value before the last cut")
              : new Column(
                  name,
                  Finding.NOT_REPEATABLE,
                  scale.format(noise.time()),
                  0,
                  "two runs on the same prices give %s and %s %s. Fix its seeds, and check again"
                      .formatted(shown(noise.own()), shown(noise.other()), place(noise))));
    }
  }

  /** A few cuts that fall on one of each column's times, which have a count of symbols each. */
  private Set<Integer> covering(Stream<Map<Long, Integer>> columns) {
    List<Map<Long, Integer>> open = new ArrayList<>(columns.toList());
    Set<Integer> cuts = new HashSet<>();
    while (cuts.size() < MOST_AIMED) {
      // A column with few such values counts most, since chance is least likely to end there.
      Map<Long, Double> votes = new TreeMap<>();
      open.forEach(
          column ->
              column.forEach(
                  (time, count) -> votes.merge(time, (double) count / column.size(), Double::sum)));
      Long best =
          votes.entrySet().stream()
              .filter(vote -> Arrays.binarySearch(dates, 0, dates.length - 1, vote.getKey()) >= 0)
              .max(Map.Entry.<Long, Double>comparingByValue().thenComparing(Map.Entry::getKey))
              .map(Map.Entry::getKey)
              .orElse(null);
      if (best == null) {
        break;
      }
      cuts.add(Arrays.binarySearch(dates, best));
      open.removeIf(column -> column.containsKey(best));
    }
    return cuts;
  }

  private void compare(PipelineTable whole, PipelineTable shorter, int cut) {
    Set<String> names = new TreeSet<>();
    names.addAll(whole.columns());
    names.addAll(shorter.columns());
    for (String name : names) {
      Change change =
          whole
              .change(shorter, name, dates[cut], tolerances.getOrDefault(name, ROUNDING))
              .orElse(null);
      Column before = found.get(name);
      if (change != null) {
        int at = Arrays.binarySearch(dates, change.time());
        int ahead = cut + 1 - (at >= 0 ? at : -at - 1);
        if (before == null || ahead > before.barsAhead()) {
          found.put(name, leak(name, change, cut, ahead));
        }
      } else if (before != null
          && before.finding() == Finding.UNCHECKED
          && whole.hasValue(name, dates[cut])) {
        found.put(name, new Column(name, Finding.CAUSAL, "", 0, ""));
      }
    }
  }

  private Column leak(String name, Change change, int cut, int ahead) {
    return new Column(
        name,
        Finding.LOOK_AHEAD,
        scale.format(change.time()),
        ahead,
        "it reads at least %d %s ahead. It has %s %s, and %s when the prices end on %s"
            .formatted(
                ahead,
                ahead == 1 ? "bar" : "bars",
                shown(change.own()),
                place(change),
                shown(change.other()),
                scale.format(dates[cut])));
  }

  private String place(Change change) {
    return (change.symbol().isEmpty() ? "" : "for " + change.symbol() + " ")
        + "on "
        + scale.format(change.time());
  }

  private static String shown(double value) {
    return Double.isNaN(value) ? "no value" : String.format(Locale.ROOT, "%.6g", value);
  }
}
