package glad.data.prices;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import glad.api.series.Bars;
import glad.api.series.TimeScale;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ValuesTest extends Fixture {
  @ParameterizedTest
  @CsvSource(
      delimiter = '>',
      value = {
        "02/01/2024 & 13/01/2024 > 2024-01-02",
        "1/2/2024 & 1/13/2024 > 2024-01-02",
        "12.01.24 & 13.01.24 & 14.01.24 > 2024-01-12",
        "24/01/12 & 24/01/13 & 24/01/14 > 2024-01-12",
        "991230 & 991231 & 000103 > 1999-12-30",
        "02-Jan-24 > 2024-01-02",
        "Tuesday, January 2nd, 2024 > 2024-01-02",
        "2. März 2024 > 2024-03-02",
        "2 de agosto de 2024 > 2024-08-02",
        "2 juil. 2024 > 2024-07-02",
        "Jan 2024 & Feb 2024 > 2024-01-01",
        "20240102.0 > 2024-01-02",
        "202401020930 > 2024-01-02T09:30:00",
        "2024-01-02 12:30 a.m. > 2024-01-02T00:30:00",
        "2024-01-02 07-PM > 2024-01-02T19:00:00",
        "2024-01-02 00:00:00 UTC > 2024-01-02T00:00:00Z",
        "02.01.2024 09:30:00.250 GMT-0500 & 13.01.2024 09:30 GMT-0500 > 2024-01-02T09:30:00.25-05:00",
        "20240702 09:30:00 America/New_York > 2024-07-02T09:30:00-04:00",
        "1704153600 > 2024-01-02T00:00:00Z",
        "1735689600000000 & 1735686000000 > 2024-12-31T23:00:00Z",
        "1704153600000000000 > 2024-01-02T00:00:00Z",
        "86400000 & 31536000000 > 1970-01-02T00:00:00Z"
      })
  void datesAreReadFromTheirWholeColumn(String dates, String first) {
    assertThat(times(dated(dates))).first().isEqualTo(first);
  }

  @Test
  void twoDigitYearsFormOneHistory() {
    String dates =
        IntStream.rangeClosed(1927, 2024)
            .mapToObj(year -> "12/30/" + Integer.toString(year).substring(2))
            .collect(Collectors.joining(" & "));
    assertThat(times(dated(dates))).startsWith("1927-12-30").endsWith("2024-12-30");
  }

  @Test
  void anOpenDayAndMonthNeedThePattern() {
    String text = dated("01/02/2024 & 1/3/2024");
    assertThatThrownBy(() -> rows(text))
        .hasMessageContainingAll("\"dateFormat\": \"dd/MM/yyyy\"", "--date-format", "MM/dd/yyyy");
    dateFormat = "dd/MM/yyyy";
    assertThat(times(text)).containsExactly("2024-02-01", "2024-03-01");
    assertThat(times(dated("01/02/2024 09:30"))).containsExactly("2024-02-01T09:30:00");
    dateFormat = "MM/dd/yy HH:mm";
    assertThat(times("Date,Time,Close\n01/02/99,09:30,1")).containsExactly("1999-01-02T09:30:00");
    dateFormat = "%d/%m/%Y";
    assertThatThrownBy(() -> rows(text)).hasMessageStartingWith("dateFormat: ");
  }

  @Test
  void anOpenDecimalMarkNeedsTheOption() {
    String text = "Date;Close\n2024-01-02;1,234\n2024-01-03;1,236";
    assertThatThrownBy(() -> rows(text)).hasMessageContainingAll("line 2", "1234", "--decimal");
    assertThat(rows(text + "\n2024-01-04;1,24")).first().asString().contains(",1.234,");
    decimal = ".";
    assertThat(rows(text)).first().asString().contains(",1234,");
  }

  @Test
  void aPointBetweenCommasIsDecimalAndSaysSo() {
    String text = "Date,Close\n2024-01-02,141.234\n";
    assertThat(prices(text).stretches().get(0).close()).containsExactly(141.234);
    assertThat(prices(text).notes()).singleElement().asString().contains("--decimal");
    assertThatThrownBy(() -> rows("Date,Close\n2024-01-02,999\n2024-01-03,1.002"))
        .hasMessageContaining("ambiguous");
  }

  @Test
  void aDailyBarKeepsItsLocalDate() {
    assertThat(clean("2024-01-04 00:00:00+09:00 & 2024-01-05 00:00:00+09:00"))
        .containsExactly("2024-01-04", "2024-01-05");
    assertThat(clean("2024-01-07T22:00:00Z & 2024-01-08T22:00:00Z"))
        .containsExactly("2024-01-08", "2024-01-09");
    assertThat(clean("2024-03-28T00:00:00Z & 2024-03-31T23:00:00Z"))
        .containsExactly("2024-03-28", "2024-04-01");
    timeZone = "Asia/Tokyo";
    assertThat(clean("2024-01-03T15:00:00Z & 2024-01-04T15:00:00Z"))
        .containsExactly("2024-01-04", "2024-01-05");
  }

  @Test
  void aZoneSeparatesTheHourThatIsWrittenTwice() {
    timeZone = "America/New_York";
    assertThat(clean("2023-11-05 02:00 & 2023-11-05 01:00 & 2023-11-05 01:00 & 2023-11-05 00:00"))
        .containsExactly(
            "2023-11-05T04:00:00Z",
            "2023-11-05T05:00:00Z",
            "2023-11-05T06:00:00Z",
            "2023-11-05T07:00:00Z");
  }

  private List<String> clean(String dates) {
    Bars bars = prices(dated(dates)).stretches().get(0);
    TimeScale scale = bars.scale();
    return Arrays.stream(bars.time()).mapToObj(scale::format).toList();
  }
}
