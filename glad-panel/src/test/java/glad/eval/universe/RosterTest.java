package glad.eval.universe;

import static org.assertj.core.api.Assertions.assertThat;

import glad.api.series.Bars;
import glad.api.series.CrossSection;
import glad.api.series.Field;
import glad.api.series.MarketWindow;
import glad.api.series.Series;
import glad.api.series.TimeScale;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class RosterTest {
  private static final Universe USUAL = new Universe(List.of(), 0.3, 0, 0, null);
  private static final int SIZE = 300;

  private static long weekday(int day) {
    return (4 + day / 5 * 7L + day % 5) * TimeScale.DAY;
  }

  /** Closes that rise by 1 unless they repeat, within a range of this size. */
  private static Bars bars(
      String symbol, IntToLongFunction time, IntPredicate repeats, double range, double volume) {
    long[] times = IntStream.range(0, SIZE).mapToLong(time).toArray();
    double[] close = new double[SIZE];
    Arrays.setAll(close, bar -> bar == 0 ? 100 : close[bar - 1] + (repeats.test(bar) ? 0 : 1));
    double[] high = Arrays.stream(close).map(price -> price + range).toArray();
    double[] volumes = Arrays.stream(close).map(price -> volume).toArray();
    TimeScale scale = times[1] % TimeScale.DAY == 0 ? TimeScale.DATE : TimeScale.UTC;
    return Bars.of(symbol, scale, times, close, high, close, close, volumes);
  }

  private static Bars liquid(String symbol, double volume) {
    return bars(symbol, RosterTest::weekday, bar -> false, 1, volume);
  }

  private static Roster roster(Universe universe, Bars... stretches) {
    return new Roster(
        Stream.of(stretches).map(bars -> new Series(bars, Map.of())).toList(), universe, 2, 2);
  }

  private static int[] outside(Bars bars, Exclusion reason) {
    Roster roster = roster(USUAL, bars);
    return IntStream.range(0, SIZE).filter(bar -> roster.reason(0, bar) == reason).toArray();
  }

  @Test
  void indicesFilesOfClosesAndWeeklyBarsCountWhole() {
    assertThat(roster(USUAL, liquid("index", Double.NaN)).leftOut()).isEmpty();
    assertThat(
            roster(USUAL, bars("closes", RosterTest::weekday, bar -> false, 0, Double.NaN))
                .leftOut())
        .isEmpty();
    assertThat(roster(USUAL, bars("weeks", bar -> weekday(5 * bar), bar -> false, 1, 9)).leftOut())
        .isEmpty();
  }

  @Test
  void aRareRepeatCountsIfItsBarHasARange() {
    assertThat(roster(USUAL, bars("A", RosterTest::weekday, bar -> bar == 99, 1, 9)).leftOut())
        .isEmpty();
    assertThat(outside(bars("A", RosterTest::weekday, bar -> bar == 99, 0, 9), Exclusion.STALE_BAR))
        .containsExactly(99);
  }

  @Test
  void aPriceWithNeitherRangeNorVolumeIsAQuote() {
    Bars bars = bars("A", RosterTest::weekday, bar -> false, 0, 9);
    bars.volume()[99] = Double.NaN;
    assertThat(outside(bars, Exclusion.STALE_BAR)).containsExactly(99);
  }

  @Test
  void aStaleRunKeepsASymbolOutUntilItIsFarEnoughBack() {
    Bars bars = bars("A", RosterTest::weekday, bar -> bar >= 100 && bar < 130, 0, 9);
    assertThat(outside(bars, Exclusion.STALE_BAR))
        .containsExactly(IntStream.range(100, 130).toArray());
    // From bar 174 on, at most 18 of the last 63 repeat; a weekend can count for one more.
    assertThat(outside(bars, Exclusion.THIN_TRADING))
        .startsWith(130)
        .contains(173)
        .doesNotContain(175);
  }

  @Test
  void theMissingDaysOfAHaltAreStaleAndAWeeksHolidayIsHarmless() {
    Bars halted = bars("A", bar -> weekday(bar < 100 ? bar : bar + 40), bar -> false, 1, 9);
    assertThat(outside(halted, Exclusion.THIN_TRADING))
        .containsExactly(IntStream.range(100, 163).toArray());
    assertThat(
            roster(USUAL, bars("A", bar -> weekday(bar < 100 ? bar : bar + 7), bar -> false, 1, 9))
                .leftOut())
        .isEmpty();
  }

  @Test
  void intradayBarsThatOftenRepeatLoseOnlyTheRepeats() {
    Roster roster = roster(USUAL, bars("A", bar -> bar * 60_000L, bar -> bar % 3 > 0, 0, 9));
    assertThat(roster.leftOut())
        .containsExactly(
            new LeftOut(
                "A", Exclusion.STALE_BAR, 200, "1970-01-01T00:01:00Z", "1970-01-01T04:59:00Z"));
    assertThat(roster(Universe.ALL, roster.series().get(0).bars()).size()).isEqualTo(SIZE - 1);
  }

  private record Volumes() implements CrossSection {
    @Override
    public float[][] compute(List<MarketWindow> windows) {
      float sum = (float) windows.stream().mapToDouble(window -> window.get(Field.VOLUME, 0)).sum();
      return windows.stream()
          .map(window -> new float[] {(float) window.get(Field.VOLUME, 0), sum})
          .toArray(float[][]::new);
    }
  }

  @Test
  void theMostTradedSymbolsAreEachOthersPeers() {
    Bars[] all = {
      liquid("A", 20), liquid("B", 1), liquid("C", 300), liquid("D", 4000).slice(0, 100)
    };
    Roster top = roster(new Universe(List.of(), 0.3, 0, 2, null), all);
    assertThat(top.window(2, 99).across(new Volumes())).containsExactly(300, 4300);
    assertThat(top.window(2, 100).across(new Volumes())).containsExactly(300, 320);
    assertThat(top.reason(0, 99)).isEqualTo(Exclusion.NOT_IN_TOP);
    Series altered = new Series(liquid("C", 7).slice(90, 101), Map.of());
    assertThat(top.replaced(2, 100, altered).across(new Volumes())).containsExactly(7, 27);

    // The median close of B's last 63 bars is 200 at bar 131.
    Roster floor = roster(new Universe(List.of("a"), 0.3, 200, 0, null), all);
    assertThat(floor.leftOut())
        .extracting(each -> each.symbol() + " " + each.reason().label() + " " + each.rows())
        .containsExactly("A excluded 299", "B low-traded-value 130");
  }

  @Property(tries = 30, seed = "1")
  void noLaterBarDecidesWhetherARowCounts(
      @ForAll long seed, @ForAll @IntRange(min = 2, max = SIZE) int cut) {
    SplittableRandom random = new SplittableRandom(seed);
    Bars[] whole = new Bars[4];
    for (int i = 0; i < whole.length; i++) {
      double stale = 0.15 * i;
      whole[i] = bars("S" + i, RosterTest::weekday, bar -> random.nextDouble() < stale, i % 2, 9);
      Arrays.setAll(
          whole[i].volume(), bar -> random.nextInt(9) == 0 ? Double.NaN : 1 + random.nextInt(9));
    }
    Universe universe = new Universe(List.of(), 0.3, 500, 2, null);
    Roster all = roster(universe, whole);
    Roster past =
        roster(universe, Stream.of(whole).map(bars -> bars.slice(0, cut)).toArray(Bars[]::new));
    for (int i = 0; i < whole.length; i++) {
      for (int bar = 0; bar < cut; bar++) {
        assertThat(past.reason(i, bar)).isEqualTo(all.reason(i, bar));
      }
    }
  }

  @Test
  void aMemberMayHaveLostItsLeadingZeros() {
    Universe universe =
        new Universe(
            List.of(), 0.3, 0, 0, List.of(new Universe.Membership("1", 0, Long.MAX_VALUE)));
    assertThat(roster(universe, liquid("000001", 9), liquid("000010", 9)).leftOut())
        .extracting(LeftOut::symbol)
        .containsExactly("000010");
    assertThat(universe.remarks(List.of("000001"))).isEmpty();
  }
}
