package glad.data.prices;

import static glad.data.prices.Walk.ADJUSTED;
import static glad.data.prices.Walk.CLOSE;
import static glad.data.prices.Walk.HIGH;
import static glad.data.prices.Walk.LOW;
import static glad.data.prices.Walk.OPEN;
import static glad.data.prices.Walk.VOLUME;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import glad.api.read.Prices;
import glad.api.read.ReadOptions.RealMove;
import glad.api.series.Bars;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Halts and impossible moves. Bar 30 of a walk is 2021-02-15, on line 32. */
class ScreeningTest extends Fixture {
  private final Walk walk = new Walk(80, 1);

  @Test
  void carriedForwardBarsAreNotBars() {
    Prices prices = prices(walk.halted(10, 13).halted(30, 60).text());
    assertThat(sizes(prices)).containsExactly(27, 20);
    assertThat(prices.notes()).anyMatch(note -> note.endsWith("33 (lines 12-14, 32-61)"));
    assertThat(found(prices))
        .containsExactly("2021-01-18 halt dropped", "2021-03-29 hole restarted");
    screen = false;
    assertThat(sizes(prices(walk.text()))).containsExactly(80);
  }

  @Test
  void aForwardFilledRowIsAHaltToo() {
    walk.bars[30] = walk.bars[29];
    assertThat(found(prices(walk.text()))).containsExactly("2021-02-15 halt dropped");
  }

  @Test
  void repeatedClosesAreKeptWhereNothingShowsAHalt() {
    String days = "2024-01-02,5,V\n2024-01-03,5,V\n2024-01-04,5,V\n2024-01-05,5,V";
    for (String volume : List.of("0", "", "100")) {
      assertThat(sizes(prices("Date,Close,Volume\n" + days.replace("V", volume))))
          .containsExactly(4);
    }
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.01, 100, 10, 0.4, 2})
  void aFewBarsInOtherUnitsAreDropped(double factor) {
    Prices prices = prices(walk.pricesTimes(factor, 30, 33).text());
    assertThat(sizes(prices)).containsExactly(77);
    assertThat(found(prices)).containsExactly("2021-02-15 impossible-move dropped");
    assertThat(summary(walk.text()))
        .anyMatch(line -> line.matches(".*2021-02-15 \\(line 32\\).*2021-02-18 \\(line 35\\).*"))
        .doesNotContain("no suspected splits");
  }

  @Test
  void aSpikeInOnePriceIsDropped() {
    walk.times(100, 20, 21, HIGH, CLOSE, ADJUSTED).times(0.1, 40, 41, OPEN, LOW);
    walk.times(2.2, 50, 51, HIGH, CLOSE, ADJUSTED).times(5, 60, 61, ADJUSTED);
    Bars bars = prices(walk.text()).stretches().get(0);
    assertThat(bars.size()).isEqualTo(76);
    assertThat(Arrays.stream(bars.high()).max().orElseThrow()).isLessThan(500);
    assertThat(Arrays.stream(bars.low()).min().orElseThrow()).isGreaterThan(300);
  }

  @Test
  void anAbsurdWickIsCutBackToTheBody() {
    Prices prices = prices(walk.times(0.01, 30, 31, LOW).times(10, 0, 1, HIGH).text());
    Bars bars = prices.stretches().get(0);
    assertThat(bars.low()[30]).isEqualTo(Math.min(bars.open()[30], bars.close()[30]));
    assertThat(bars.high()[0]).isEqualTo(Math.max(bars.open()[0], bars.close()[0]));
    assertThat(found(prices))
        .containsExactly(
            "2021-01-04 impossible-wick repaired", "2021-02-15 impossible-wick repaired");
  }

  @ParameterizedTest
  @ValueSource(doubles = {4, 2, 1.5, 0.5, 0.1, 100})
  void aSplitThatTheAdjustedCloseMissedStopsAFileAndCutsAPanel(double ratio) {
    String text = walk.pricesTimes(1 / ratio, 30, 80).times(ratio, 30, 80, VOLUME).text();
    assertThatThrownBy(() -> prices(text)).hasMessageContainingAll("suspected split", "2021-02-15");
    panel = true;
    assertThat(sizes(prices(text))).containsExactly(30, 45);
    assertThat(found(prices(text))).containsExactly("2021-02-15 suspected-split cut");
    realMoves = List.of(new RealMove("x", walk.dates.get(30)));
    assertThat(sizes(prices(text))).containsExactly(80);
  }

  @Test
  void aCrashWithABurstOfTradingIsReal() {
    Prices prices = prices(walk.pricesTimes(0.5, 30, 80).times(15, 30, 31, VOLUME).text());
    assertThat(sizes(prices)).containsExactly(80);
    assertThat(prices.findings()).isEmpty();
  }

  @Test
  void aCrashThatGoesOnFallingIsRealOnLessVolume() {
    walk.pricesTimes(0.4, 30, 80).times(1.3, 30, 31, OPEN, HIGH);
    walk.bars[30][VOLUME] = 22_000;
    assertThat(sizes(prices(walk.text()))).containsExactly(80);
  }

  @Test
  void aFallAtAReopeningIsRealAndASpliceIsNot() {
    assertThat(found(prices(new Walk(80, 1).halted(30, 40).pricesTimes(0.2, 40, 80).text())))
        .containsExactly("2021-02-15 halt dropped");
    assertThat(found(prices(walk.halted(30, 60).pricesTimes(200, 60, 80).text())))
        .contains("2021-03-29 impossible-move cut");
  }

  @Test
  void aPanelDoesWithoutNegativePrices() {
    String text = walk.times(-1, 0, 30, ADJUSTED).times(-1, 60, 61, CLOSE).text();
    assertThatThrownBy(() -> prices(text)).hasMessageContaining("--column adjClose=none");
    panel = true;
    assertThat(sizes(prices(text))).containsExactly(30, 30, 19);
  }

  @Test
  void aFileOfManySymbolsLosesOnlyThoseAtFault() {
    Prices prices =
        prices(
            """
            Date,Symbol,Close
            2024-01-02,GOOD,1
            2024-01-02,CELL,1O
            2024-01-02,TWICE,1
            2024-01-02,TWICE,2
            2024-02-30,DATE,1
            2024-01-02,DATE,1
            2024-01-02,SPLIT,400
            2024-01-03,SPLIT,100
            2024-01-03,GOOD,1.1
            """);
    assertThat(prices.stretches())
        .extracting(Bars::symbol)
        .containsExactly("DATE", "GOOD", "SPLIT");
    assertThat(prices.findings())
        .extracting(it -> it.symbol() + " " + it.action().label())
        .containsExactly("CELL left-out", "DATE dropped", "SPLIT cut", "TWICE left-out");
  }

  @Test
  void cuttingAFileShortChangesNoEarlierBar() {
    Walk dirty = new Walk(160, 2).halted(10, 14).halted(110, 135).times(-1, 0, 5, ADJUSTED);
    dirty.pricesTimes(0.01, 20, 23).pricesTimes(0.25, 40, 160).pricesTimes(100, 60, 75);
    dirty.times(100, 90, 91, HIGH, CLOSE, ADJUSTED).times(0.01, 100, 101, LOW);
    panel = true;
    List<String> whole = lines(prices(dirty.text()));
    assertThat(sizes(prices(dirty.text()))).hasSize(6);
    for (int size = 1; size < 160; size++) {
      String last = dirty.dates.get(size - 1).toString();
      assertThat(lines(prices(dirty.text("Adj Close", size))))
          .isEqualTo(
              whole.stream().filter(bar -> bar.substring(0, 10).compareTo(last) <= 0).toList());
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, -1, 0})
  void anAdjustmentFactorGoesTheWayThatClosesTheGap(int power) {
    double[] truth = prices(walk.text()).stretches().get(0).close();
    for (int bar = 0; bar < 80; bar++) {
      walk.bars[bar][ADJUSTED] = bar < 30 ? 7 : power < 0 ? 7 / 1.25 : 7 * 1.25;
    }
    walk.times(power == 0 ? 1 : 1 / 1.25, 30, 80, OPEN, HIGH, LOW, CLOSE);
    assertThat(prices(walk.text("adj_factor", 80)).stretches().get(0).close())
        .containsExactly(truth, within(1e-9));
  }

  @Test
  void anAdjustmentFactorThatThePricesDoNotExplainIsAskedAbout() {
    for (int bar = 0; bar < 80; bar++) {
      walk.bars[bar][ADJUSTED] = bar < 30 ? 1 : 1.002;
    }
    String text = walk.text("adj_factor", 80);
    assertThatThrownBy(() -> prices(text)).hasMessageContaining("--adj-factor");
    adjFactor = "divide";
    assertThat(prices(text).stretches().get(0).close()[30])
        .isCloseTo(walk.bars[30][CLOSE] / 1.002, within(1e-9));
  }

  private static List<Integer> sizes(Prices prices) {
    return prices.stretches().stream().map(Bars::size).toList();
  }

  private static List<String> found(Prices prices) {
    return prices.findings().stream()
        .map(it -> it.time() + " " + it.kind() + " " + it.action().label())
        .toList();
  }

  /** Each bar with its place in its stretch. */
  private static List<String> lines(Prices prices) {
    List<String> lines = new ArrayList<>();
    for (Bars bars : prices.stretches()) {
      for (int i = 0; i < bars.size(); i++) {
        lines.add(
            bars.scale().format(bars.time()[i])
                + List.of(
                    i,
                    bars.open()[i],
                    bars.high()[i],
                    bars.low()[i],
                    bars.close()[i],
                    bars.volume()[i]));
      }
    }
    return lines;
  }
}
