package glad.data.prices;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import glad.api.read.Prices;
import glad.api.read.ReadOptions.RealMove;
import glad.api.read.ReadOptions.Split;
import glad.api.series.Bars;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CleaningTest extends Fixture {
  private static final LocalDate SPLIT_DAY = LocalDate.of(2024, 1, 4);
  private static final String QUARTERED =
      "Date,Close,Volume\n2024-01-02,500,10\n2024-01-03,499,10\n2024-01-04,125,40\n2024-01-05,126,40";
  private static final String MESSY =
      """
      Date,Open,High,Low,Close,Adj Close,Volume
      2024-01-02,10,12,9,11,5.5,100
      2024-01-03,null,null,null,null,null,null
      2024-01-04,0,12,10,12,6,0
      2024-01-04,0,12,10,12,6,0
      2024-01-05,12,11,10,14,,-1
      2024-01-08,4,4,4,4,4,100
      2024-03-08,4,4,4,4,4,100
      """;

  @Test
  void repairsAreCountedWithTheirLines() {
    Prices prices = prices(MESSY);
    Bars bars = prices.stretches().get(0);
    assertThat(bars.open()).containsExactly(5, 6, 6, 4);
    assertThat(bars.high()).containsExactly(6, 6, 7, 4);
    assertThat(bars.low()).containsExactly(4.5, 5, 5, 4);
    assertThat(bars.close()).containsExactly(5.5, 6, 7, 4);
    assertThat(bars.volume()).containsExactly(200, Double.NaN, Double.NaN, 100);
    assertThat(String.join("\n", prices.notes()))
        .contains(
            "without a close, dropped: 1 (line 3)",
            "duplicates, dropped: 1 (line 5)",
            "repaired: 1 (line 4)",
            "widened: 1 (line 6)",
            "unknown: 2 (lines 4, 6)",
            "bar before: 1 (line 6)",
            "crosses: 1 (line 8)");
  }

  @Test
  void unscreenedAMissingOpenIsTheCloseBefore() {
    screen = false;
    assertThat(prices(MESSY).stretches().get(0).open()).containsExactly(5, 5.5, 6, 4);
  }

  @Test
  void laterRowsChangeNoEarlierBar() {
    Bars whole = prices(MESSY).stretches().get(0);
    for (int lines = 2; lines <= 7; lines++) {
      Bars part =
          prices(MESSY.lines().limit(lines).collect(Collectors.joining("\n"))).stretches().get(0);
      assertThat(part)
          .usingRecursiveComparison()
          .withComparatorForType(Double::compare, Double.class)
          .isEqualTo(whole.slice(0, part.size()));
    }
  }

  @Test
  void oneDateWithTwoPricesIsRefused() {
    assertThatThrownBy(() -> prices("Date,Close\n2024-01-03,1\n2024-01-02,1\n2024-01-03,1.1"))
        .hasMessageContaining("line 2 and line 4 both hold 2024-01-03");
  }

  @Test
  void aSuspectedSplitStopsAStudyButNotAnInspection() {
    String lines = "\"splits\": [{\"symbol\": \"x\", \"date\": \"2024-01-04\", \"ratio\": 4}]";
    assertThatThrownBy(() -> prices(QUARTERED))
        .hasMessageContainingAll(
            "line 4", lines, "\"realMoves\": [{\"symbol\": \"x\", \"date\": \"2024-01-04\"}]");
    assertThat(summary(QUARTERED)).anyMatch(line -> line.contains(lines));
  }

  @Test
  void aStatedSplitAdjustsPricesAndVolume() {
    splits = List.of(new Split("x", SPLIT_DAY, 4), new Split("other", SPLIT_DAY, 2));
    Bars bars = prices(QUARTERED).stretches().get(0);
    assertThat(bars.close()).containsExactly(125, 124.75, 125, 126);
    assertThat(bars.volume()).containsOnly(40);
    splits = List.of(new Split(null, SPLIT_DAY, 0.25));
    assertThatThrownBy(() -> prices(QUARTERED)).hasMessageContaining("no such split");
  }

  @Test
  void aStatedRealMoveIsKept() {

    realMoves = List.of(new RealMove(null, SPLIT_DAY));
    assertThat(prices(QUARTERED).stretches().get(0).close()).containsExactly(500, 499, 125, 126);
  }

  @Test
  void aFallDuringTradingIsNoSplit() {
    String text = "Date,Open,High,Low,Close\n2024-01-02,9,10,9,10\n2024-01-03,10,10,5,5";
    assertThat(prices(text).stretches().get(0).close()).containsExactly(10, 5);
  }

  @Test
  void datesAreCutBeforeChecksAndNotes() {
    from = SPLIT_DAY;
    to = SPLIT_DAY.plusDays(1);
    Prices prices = prices(QUARTERED + "\n2024-01-08,,\n2024-01-09,-37,0");
    assertThat(prices.stretches().get(0).close()).containsExactly(125, 126);
    assertThat(prices.notes()).isEmpty();
  }

  @Test
  void aNegativeCloseIsRefusedAndNotHidden() {
    assertThatThrownBy(() -> prices("Date,Close\n2020-04-17,18.27\n2020-04-20,-37.63"))
        .hasMessageContainingAll("line 3", "-37.63");
  }

  @Test
  void closuresAreNotHoles() {
    assertThat(stretches("2024-02-07 & 2024-02-08 & 2024-02-26")).isEqualTo(1);
    assertThat(stretches("2024-02-07 & 2024-02-08 & 2024-03-11")).isEqualTo(2);
    assertThat(stretches("2024-01-31 & 2024-02-29 & 2024-03-31 & 2024-04-30")).isEqualTo(1);
  }

  @Test
  void anIntradayHoleDependsOnHowTheMarketTrades() {
    Predicate<LocalDateTime> weekdays =
        time -> time.getDayOfWeek().compareTo(DayOfWeek.FRIDAY) <= 0;
    Predicate<LocalDateTime> sessions = weekdays.and(t -> t.getHour() > 8 && t.getHour() < 16);
    assertThat(stretches(hourly(sessions, 7))).isEqualTo(1);
    assertThat(stretches(hourly(sessions, 14))).isEqualTo(2);
    assertThat(stretches(hourly(weekdays, 2))).isEqualTo(1);
    assertThat(stretches(hourly(weekdays, 7))).isEqualTo(2);
    assertThat(stretches(hourly(time -> true, 2))).isEqualTo(2);
  }

  /** Seven weeks of hours, without some days from the fourth Monday on. */
  private static String hourly(Predicate<LocalDateTime> trades, int daysLost) {
    return IntStream.range(0, 49 * 24)
        .filter(hour -> hour / 24 < 21 || hour / 24 >= 21 + daysLost)
        .mapToObj(LocalDateTime.of(2024, 1, 1, 0, 0)::plusHours)
        .filter(trades)
        .map(LocalDateTime::toString)
        .collect(Collectors.joining(" & "));
  }

  private int stretches(String dates) {
    return prices(dated(dates)).stretches().size();
  }
}
