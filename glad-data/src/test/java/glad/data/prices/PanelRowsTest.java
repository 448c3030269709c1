package glad.data.prices;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import glad.api.read.Finding;
import glad.api.read.Prices;
import glad.api.series.Bars;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PanelRowsTest extends Fixture {
  /** Forty bars, from 2021-01-04 to 2021-02-26. */
  private static final String TEXT = new Walk(40, 1).text();

  @ParameterizedTest
  @CsvSource(
      delimiter = '>',
      textBlock =
          """
          2021-03-01,n/q,400,400,400,400,1   > 40
          2021-03-01,400,400,400,400,400,1,5 > 40
          2021-02-30,400,400,400,400,400,1   > 40
          2021-03-01,400,400,400,400,400     > 40
          2021-02-26,400,400,400,400,400,1   > 39
          """)
  void inAPanelABadRowCostsOnlyItself(String row, int left) {
    assertThatThrownBy(() -> prices(TEXT + row)).hasMessageContaining("line 42");
    panel = true;
    Prices prices = prices(TEXT + row);
    assertThat(prices.stretches()).extracting(Bars::size).containsExactly(left);
    assertThat(prices.findings())
        .singleElement()
        .extracting(Finding::kind, Finding::bars)
        .containsExactly("bad-row", 41 - left);
  }

  @Test
  void rowsThatAreMostlyBadAreTheTablesFault() {
    panel = true;
    String other = new Walk(40, 2).text();
    assertThatThrownBy(() -> prices(TEXT + other)).hasMessageContaining("with different values");
  }

  @Test
  void crspIsReadByPermnoAndAMinusMarksAMidpoint() {
    assertThat(rows("PERMNO,date,TICKER,PRC,VOL\n501,20150105,FOO,41,7\n501,20150106,BAR,-42,0"))
        .containsExactly("501,2015-01-05,,,,41,7", "501,2015-01-06,,,,42,0");
  }

  /** The file has no adjusted close, so the volume alone can tell. */
  @ParameterizedTest
  @CsvSource({
    "0.39, 20, true",
    "0.5, 20, true",
    "0.5, 2, false",
    "0.5, 6, false",
    "0.1, 20, false",
    "0.1, 80, false"
  })
  void aCrashStaysInAndASplitDoesNot(double fall, double volume, boolean real) {
    panel = true;
    Walk walk = new Walk(80, 1).pricesTimes(fall, 60, 80).times(volume, 60, 61, Walk.VOLUME);
    assertThat(prices(walk.text("Other", 80)).stretches()).hasSize(real ? 1 : 2);
  }

  @Test
  void theStampsOfDailyBarsAreKept() {
    assertThat(prices(dated("2024-01-07T15:00Z & 2024-01-08T15:00Z")).stamps())
        .isEqualTo(Map.of("x", Set.of(-9 * Timeline.HOUR)));
  }
}
