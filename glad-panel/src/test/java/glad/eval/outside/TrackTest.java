package glad.eval.outside;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import glad.api.series.Bars;
import glad.api.series.Moments;
import glad.api.series.TimeScale;
import glad.eval.keys.Delay;
import glad.runtime.io.Json;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which value of an outside table a bar gets. */
class TrackTest {
  @ParameterizedTest
  @CsvSource({
    "DATE,  , 2020-03-06T00:00,       , true,  2020-03-06",
    "DATE,  , 2020-03-06T00:00, +09:00, true,  2020-03-06",
    "DATE,  , 2020-03-06T16:00,       , false, 2020-03-07",
    "DATE,  Asia/Tokyo, 2020-03-06T16:00, -05:00, false, 2020-03-08",
    "DATE,  America/New_York, 2020-03-06T05:00, Z, false, 2020-03-06",
    "LOCAL, , 2020-03-06T00:00,       , true,  2020-03-07T00:00:00",
    "UTC,   , 2020-03-06T00:00,       , true,  2020-03-07T12:00:00Z",
    "UTC,   America/New_York, 2020-03-08T00:00, , true, 2020-03-09T04:00:00Z",
    "UTC,   America/New_York, 2020-11-01T01:30, , false, 2020-11-01T06:30:00Z",
    "UTC,   , 2020-03-06T09:30, -05:00, false, 2020-03-06T14:30:00Z"
  })
  void aStampIsKnownNoEarlierThanItCanBe(
      TimeScale scale,
      ZoneId zone,
      LocalDateTime stamp,
      ZoneOffset offset,
      boolean dates,
      String known) {
    assertThat(scale.format(clock(scale, zone).knownAt(new Stamp("", stamp, offset, dates, null))))
        .isEqualTo(known);
  }

  private static BarClock clock(TimeScale scale, ZoneId zone) {
    return new BarClock(scale, zone, zone, 0, false, Map.of());
  }

  @ParameterizedTest
  @CsvSource({
    "0, false, 2015-04-01",
    "1, false, 2015-03-01",
    "3, false, 2015-01-01",
    "0, true, 2015-03-25"
  })
  void aMonthIsKnownToTheFirstBarThatClosesOnceItHasEnded(
      int barMonths, boolean ends, String known) {
    Stamp march =
        new Stamp("", LocalDateTime.parse("2015-03-01T00:00"), null, true, null).ofMonths(1);
    BarClock clock = new BarClock(TimeScale.DATE, null, null, barMonths, ends, Map.of());
    assertThat(TimeScale.DATE.format(clock.knownAt(march))).isEqualTo(known);
  }

  @Test
  void clocksWithAndWithoutAZoneAreNotMixed() {
    LocalDateTime noon = LocalDateTime.parse("2020-03-06T12:00");
    assertThatThrownBy(
            () -> clock(TimeScale.UTC, null).knownAt(new Stamp("", noon, null, false, null)))
        .hasMessageContaining("timeZone");
    assertThatThrownBy(
            () ->
                clock(TimeScale.LOCAL, null)
                    .knownAt(new Stamp("", noon, ZoneOffset.UTC, false, null)))
        .hasMessageContaining("timeZone");
  }

  /** Bars on days 1, 2, 5, 6 and 9; values 1, 3 and 6 on those days, and an empty cell on day 5. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          0     | "P35D" | [1.0, 1.0, 3.0, 6.0, 6.0]
          1     | "P35D" | [NaN, 1.0, 1.0, 3.0, 6.0]
          "P1D" | "P35D" | [NaN, 1.0, 3.0, 3.0, 6.0]
          0     | "P2D"  | [1.0, 1.0, 3.0, 6.0, NaN]
          0     | 0      | [1.0, NaN, NaN, 6.0, NaN]
          """)
  void aBarGetsTheLatestValueWithinItsLagAndAge(String lag, String age, String expected) {
    double[] ones = {1, 1, 1, 1, 1};
    Bars bars =
        Bars.of("000007", TimeScale.DATE, days(1, 2, 5, 6, 9), ones, ones, ones, ones, ones);
    Track track = new Track(days(1, 3, 5, 6), new double[] {1, 3, Double.NaN, 6}, 1);
    JoinedTable table =
        new JoinedTable(
            new TableOrigin("", "", "", ""),
            List.of("x"),
            Delay.of(Json.parse(lag), ""),
            Delay.of(Json.parse(age), ""),
            new TreeMap<>(Map.of("*", new Tracks(new TreeMap<>(Map.of("000007", track))))));
    double[] values = new double[bars.size()];
    for (int bar = 0; bar < values.length; bar++) {
      table.read(1, bars, bar, false, new int[] {0}, new int[] {bar}, values);
    }
    assertThat(Arrays.toString(values)).isEqualTo(expected);
  }

  private static long[] days(long... days) {
    return LongStream.of(days).map(day -> day * TimeScale.DAY).toArray();
  }

  @Test
  void aTrailingScoreIsThatOfItsOwnSpanEvenAfterAnOutlier() {
    double[] values = new Random(1).doubles(900).map(value -> 1e6 + value).toArray();
    values[100] = 1e18;
    double[] scores =
        new Track(LongStream.range(0, 900).toArray(), values, 1).standardised().values();
    for (int row = 4; row < values.length; row++) {
      Moments span = Moments.of(Arrays.copyOfRange(values, Math.max(0, row - 251), row + 1));
      assertThat(scores[row])
          .isCloseTo((values[row] - span.mean()) / span.deviation(), within(1e-6));
    }
  }
}
