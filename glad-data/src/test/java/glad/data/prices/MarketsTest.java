package glad.data.prices;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import glad.api.series.Bars;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The habits of particular markets and vendors. */
class MarketsTest extends Fixture {
  @ParameterizedTest
  @CsvSource(
      delimiter = '>',
      value = {
        "108/07/01 & 109/02/29 > 2019-07-01 2020-02-29",
        "99/12/31 & 100/01/03 > 2010-12-31 2011-01-03",
        "1080701 & 1080702 > 2019-07-01 2019-07-02",
        "民國108年7月1日 > 2019-07-01",
        "28/02/2563 & 29/02/2563 > 2020-02-28 2020-02-29",
        "2563-02-29 > 2020-02-29",
        "25630228 & 25630229 > 2020-02-28 2020-02-29"
      })
  void aYearWrittenInFullShowsItsCalendar(String dates, String expected) {
    assertThat(String.join(" ", times(dated(dates)))).isEqualTo(expected);
    assertThat(prices(dated(dates)).notes()).anyMatch(note -> note.matches(".*(ROC|Buddhist).*"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '>',
      value = {
        "95/03/01 & 95/03/02 > roc > 2006-03-01 > 1995-03-01",
        "13/01/63 & 14/01/63 > buddhist > 2020-01-13 > 1963-01-13"
      })
  void twoDigitsThatFitAnotherCalendarAreAskedAbout(
      String dates, String name, String own, String gregorian) {
    assertThatThrownBy(() -> prices(dated(dates))).hasMessageContaining("--calendar \"" + name);
    calendar = name;
    assertThat(times(dated(dates))).startsWith(own);
    calendar = "gregorian";
    assertThat(times(dated(dates))).startsWith(gregorian);
  }

  @Test
  void aStatedPatternKnowsTheOtherCalendarsLeapDays() {
    dateFormat = "dd/MM/yyyy";
    assertThat(times(dated("29/02/2563"))).containsExactly("2020-02-29");
    assertThatThrownBy(() -> prices(dated("28/02/2019 & 29/02/2019")))
        .hasMessageContaining("line 3");
    dateFormat = "yy/MM/dd";
    calendar = "roc";
    assertThat(times(dated("97/02/29 & 108/07/01"))).containsExactly("2008-02-29", "2019-07-01");
  }

  @Test
  void dailyBarsInUnmarkedUtcKeepTheirWeekdays() {
    assertThat(clean("2023-09-29 00:00 & 2023-10-01 23:00 & 2023-10-02 23:00"))
        .containsExactly("2023-09-29", "2023-10-02", "2023-10-03");
    String riyadh = "2023-09-28 15:00 & 2023-10-01 15:00 & 2023-10-02 15:00";
    assertThat(clean(riyadh)).contains("2023-10-01");
    assertThat(prices(dated(riyadh)).notes()).singleElement().asString().contains("Sundays");
  }

  @Test
  void noZoneIsAdvisedThatMovesBarsToSundays() {
    String text = dated("2024-02-18T22:00:00Z & 2024-02-19T22:00:00Z");
    assertThat(prices(text).notes()).singleElement().asString().doesNotContain("New_York");
    timeZone = "America/New_York";
    assertThat(prices(text).notes()).singleElement().asString().contains("Sundays", "timeZone");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '>',
      value = {
        "2021-09-06 & 2021-09-13 & 2021-09-20 & 2021-09-27 & 2021-10-04 & 2021-10-08 > 5",
        "2021-09-03 & 2021-09-10 & 2021-09-17 & 2021-09-24 & 2021-10-01 & 2021-10-07 > 6",
        "2021-06-01 & 2021-07-01 & 2021-08-01 & 2021-09-01 & 2021-10-01 & 2021-10-08 > 5",
        "2021-05-31 & 2021-06-30 & 2021-07-30 & 2021-08-31 & 2021-09-30 & 2021-10-08 > 6",
        "2021-10-04 & 2021-10-05 & 2021-10-06 & 2021-10-07 & 2021-10-08 & 2021-10-08 15:47 > 5",
        "2021-10-08 10:00 & 2021-10-08 11:00 & 2021-10-08 12:00 & 2021-10-08 13:00 & 2021-10-08 13:47 > 4"
      })
  void aLiveRowInsideTheLastBarIsDropped(String dates, int bars) {
    assertThat(clean(dates)).hasSize(bars);
  }

  @ParameterizedTest
  @ValueSource(strings = {",-,-", ",USD,USD", ",元,元", ",float,float", ",(USD),(USD)", ",NA,NA"})
  void aRowOfUnitsNamesNoSymbol(String units) {
    assertThat(rows("Date,Open,Close\n" + units + "\n2024-01-15,1,2"))
        .containsExactly("x,2024-01-15,1,,,2,");
    assertThat(rows("Date,Symbol,Open,Close\n," + units + "\n2024-01-15,A,1,2\n2024-01-15,B,3,4"))
        .containsExactly("A,2024-01-15,1,,,2,", "B,2024-01-15,3,,,4,");
  }

  @Test
  void onlyTheSharesOwnSeriesIsKept() {
    String text =
        """
        Symbol,Series,Date,Close Price
        ACME,EQ,05-Feb-18,826
        ACME,BL,05-Feb-18,834
        ACME,BE,06-Feb-18,820
        """;
    assertThat(rows(text)).containsExactly("ACME,2018-02-05,,,,826,", "ACME,2018-02-06,,,,820,");
    assertThat(prices(text).notes()).singleElement().asString().contains("series", "1 (line 3)");
    assertThat(rows("Date,Series,Close\n2024-01-15,Gold,2")).hasSize(1);
  }

  @Test
  void csmarHasThreeHeaderRows() {
    assertThat(
            rows(
                """
                Stkcd,Trddt,Opnprc,Hiprc,Loprc,Clsprc,Dnshrtrd
                证券代码,交易日期,日开盘价,日最高价,日最低价,日收盘价,日个股交易股数
                没有单位,没有单位,元/股,元/股,元/股,元/股,股
                000901,2020-03-02,17.11,17.13,16.87,16.88,602500
                """))
        .containsExactly("000901,2020-03-02,17.11,17.13,16.87,16.88,602500");
  }

  @Test
  void pricesThatCouldBeDayNumbersAreNotTakenForAnUnnamedDate() {
    assertThat(rows("Open,Close,__index_level_0__\n10957,10958,2000-01-03\n10958,10959,2000-01-04"))
        .startsWith("x,2000-01-03,10957,,,10958,");
  }

  private List<String> clean(String dates) {
    Bars bars = prices(dated(dates)).stretches().get(0);
    return Arrays.stream(bars.time()).mapToObj(bars.scale()::format).toList();
  }
}
