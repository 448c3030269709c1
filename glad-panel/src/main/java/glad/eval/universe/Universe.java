package glad.eval.universe;

import glad.api.series.Bars;
import glad.api.series.Symbols;
import glad.api.series.TimeScale;
import glad.api.series.Trailing;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The rule for which rows are trained on and scored. Model files store it as JSON.
 *
 * @param exclude symbols, in any of their spellings
 * @param maxStale the largest share of recent days without a new price; at 1, stale bars count too
 * @param top how many symbols of a date count, by {@link #tradedValue}; 0 for all
 * @param members null if every symbol is always a member
 */
public record Universe(
    List<String> exclude,
    double maxStale,
    double minTradedValue,
    int top,
    @Nullable List<Membership> members) {

  /** Counts every bar. */
  public static final Universe ALL = new Universe(List.of(), 1, 0, 0, null);

  /** A quarter of a year of daily bars. */
  private static final int SPAN = 63;

  /** The bars, the last included, that a judgement reads. */
  public static final int LOOK_BACK = SPAN + 1;

  /** With fewer repeats in a span, one of them is a coincidence. */
  private static final int HABIT = 6;

  /** Adjusted closes carry the rounding of their factors. */
  private static final double ROUNDING = 5e-7;

  /** A symbol belongs from one time up to another (exclusive). */
  public record Membership(String symbol, long from, long to) {}

  public boolean excludes(String symbol) {
    return exclude.stream().anyMatch(name -> Symbols.same(name, symbol));
  }

  /** What a user should know of the names that it holds and these symbols lack. */
  public List<String> remarks(List<String> symbols) {
    Symbols read = new Symbols(symbols);
    List<String> remarks = new ArrayList<>();
    List<String> unknown = exclude.stream().filter(name -> read.find(name).isEmpty()).toList();
    if (!unknown.isEmpty()) {
      remarks.add(
          "universe.exclude names symbols that were not read: " + String.join(", ", unknown) + ".");
    }
    List<String> unpriced =
        members == null
            ? List.of()
            : members.stream()
                .map(Membership::symbol)
                .distinct()
                .filter(name -> read.find(name).isEmpty())
                .toList();
    if (!unpriced.isEmpty()) {
      remarks.add(
          "%d of universe.members, such as %s, have no prices. If they were delisted, the results favour survivors."
              .formatted(unpriced.size(), unpriced.get(0)));
    }
    Stream<String> listed =
        members == null ? Stream.of() : members.stream().map(Membership::symbol);
    read.nearMiss(Stream.concat(exclude.stream(), listed).collect(Collectors.toSet()))
        .map(
            pair ->
                "The universe's \"%s\" is not taken for the prices' \"%s\"; rename one if they are the same."
                    .formatted(pair.getKey(), pair.getValue()))
        .ifPresent(remarks::add);
    return remarks;
  }

  /** The median of close times volume over each bar's last 63; an unknown volume counts as none. */
  public static double[] tradedValue(Bars bars) {
    double[] value = new double[bars.size()];
    Arrays.setAll(
        value, bar -> bars.volume()[bar] > 0 ? bars.close()[bar] * bars.volume()[bar] : 0);
    return Trailing.median(value, SPAN, 1);
  }

  /** Why each bar is left out, or null where it counts. Only {@link #top} is left to judge. */
  public @Nullable Exclusion[] judge(Bars bars) {
    @Nullable Exclusion[] reasons = new Exclusion[bars.size()];
    if (excludes(bars.symbol())) {
      Arrays.fill(reasons, Exclusion.EXCLUDED);
      return reasons;
    }
    if (minTradedValue > 0) {
      double[] value = tradedValue(bars);
      Arrays.setAll(
          reasons, bar -> value[bar] < minTradedValue ? Exclusion.LOW_TRADED_VALUE : null);
    }
    if (maxStale < 1) {
      markStale(bars, reasons);
    }
    if (members != null) {
      markNonMembers(bars, members, reasons);
    }
    return reasons;
  }

  private void markStale(Bars bars, @Nullable Exclusion[] reasons) {
    double[] close = bars.close();
    long[] time = bars.time();
    // Running counts, so that a span's count is one subtraction.
    int[] repeats = new int[bars.size()];
    int[] repeatsOrQuotes = new int[bars.size()];
    int[] volumes = new int[bars.size()];
    int[] daySteps = new int[bars.size()];
    for (int bar = 1; bar < bars.size(); bar++) {
      boolean repeat = Math.abs(close[bar] / close[bar - 1] - 1) < ROUNDING;
      boolean flat = bars.high()[bar] == bars.low()[bar];
      boolean volume = bars.volume()[bar] > 0;
      repeats[bar] = repeats[bar - 1] + (repeat ? 1 : 0);
      repeatsOrQuotes[bar] = repeatsOrQuotes[bar - 1] + (repeat || (flat && !volume) ? 1 : 0);
      volumes[bar] = volumes[bar - 1] + (volume ? 1 : 0);
      daySteps[bar] = daySteps[bar - 1] + (time[bar] - time[bar - 1] == TimeScale.DAY ? 1 : 0);

      int start = Math.max(0, bar - SPAN);
      // A lone price with no volume is a mere quote, unless the file gives no volumes.
      boolean hasVolumes = volumes[bar] > volumes[start];
      int[] counted = hasVolumes ? repeatsOrQuotes : repeats;
      int stale = counted[bar] - counted[start];
      if (counted[bar] > counted[bar - 1] && (flat || stale > HABIT)) {
        reasons[bar] = Exclusion.STALE_BAR;
      } else if (bars.scale() == TimeScale.DATE) {
        // Readers drop the bars of a halt, so its days show only as missing weekdays.
        double weekdays = (time[bar] - time[start]) * 5.0 / (7 * TimeScale.DAY);
        double missing =
            daySteps[bar] - daySteps[start] >= 4 ? Math.max(0, weekdays - (bar - start)) : 0;
        if (stale + missing > maxStale * (SPAN + missing)) {
          reasons[bar] = Exclusion.THIN_TRADING;
        }
      }
    }
  }

  private static void markNonMembers(
      Bars bars, List<Membership> members, @Nullable Exclusion[] reasons) {
    boolean[] belongs = new boolean[bars.size()];
    for (Membership member : members) {
      if (Symbols.same(member.symbol(), bars.symbol())) {
        Arrays.fill(belongs, bars.countBefore(member.from()), bars.countBefore(member.to()), true);
      }
    }
    Arrays.setAll(reasons, bar -> belongs[bar] ? reasons[bar] : Exclusion.NOT_A_MEMBER);
  }
}
