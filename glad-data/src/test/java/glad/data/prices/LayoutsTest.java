package glad.data.prices;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import glad.api.InputException;
import glad.api.series.Bars;
import glad.data.synth.SyntheticMarket;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LayoutsTest extends Fixture {
  private static final String BAR = "1200.5,1300,1100,1250.25,5000";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Date,Open,High,Low,Close,Volume\r\n2024-01-15," + BAR + "\r\n,,,,,\r\n",
        "sep=;\nDatum;Erster;Hoch;Tief;Schlusskurs;Stuecke;Volumen\n"
            + "15.01.2024;1.200,50;1.300,00;1.100,00;1.250,25;5.000;6.251.250",
        "\uFEFF\"Datum\",\"Zuletzt\",\"Eröffn.\",\"Hoch\",\"Tief\",\"Vol.\",\"+/- %\"\n"
            + "\"15.01.2024\",\"1.250,25\",\"1.200,5\",\"1.300\",\"1.100\",\"5,00K\",\"0,3%\"",
        "Fecha;Último;Apertura;Máximo;Mínimo;Vol.\n15 ene 2024;1250,25 €;1200,5 €;1300;1100;5K",
        "Date;Dernier;Ouv.; Plus Haut;Plus Bas;Vol.\n15/01/2024;1\u202F250,25;1 200,5;1300;1100;5K",
        "Data;Último;Abertura;Máxima;Mínima;Vol.\n15.01.2024;R$ 1.250,25;1200,5;1300;1100;5K",
        "Data,Otwarcie,Najwyzszy,Najnizszy,Zamkniecie,Wolumen\n2024-01-15," + BAR,
        "日期,开盘价(元),最高价(元),最低价(元),收盘价(元),成交量(股)\n2024年1月15日,1200.5,1300,1100,1250.25,0.5万",
        """
        "Historical Data"
        "From 2024-01-15 to 2024-01-15"
        FR0000120271
        Date;Open;High;Low;Last;Close;Number of Shares;Turnover
        15/01/2024;'1200.5;1300;1100;1249;1250.25;5000;6;1240.1
        """,
        "Exported,2024-02-01,17\n\nTime,Open,High,Low,Last,Volume\n01/15/2024,"
            + BAR
            + "\n\"Downloaded from a vendor as of 02-01-2024 09:00am CST\"",
        "Date, Open, High, Low, Close, Volume\n1/15/2024, \"1,200.5\", 1300, 1100, $1250.25, 5000",
        "<TICKER>;<PER>;<DATE>;<TIME>;<OPEN>;<HIGH>;<LOW>;<CLOSE>;<VOL>\n"
            + "x;D;20240115;0;1200.5;1300;1100;1250.25;5000",
        "date,1. open,2. high,3. low,4. close,5. volume\n45306," + BAR + "\nTotal,1,1,1,1,1",
        "TradDt,TckrSymb,OpnPric,HghPric,LwPric,ClsPric,TtlTradgVol\n2024-01-15,x," + BAR,
        ",x.Open,x.High,x.Low,x.Close,x.Volume\n2024-01-15," + BAR,
        "Date,Open,High,Low,Close,Volume\n,USD,USD,USD,USD,shares\n2024-01-15," + BAR,
        "20240115;1200.5;1300;1100;1250.25;5000",
        "My prices\nx,2024-01-15," + BAR,
        "2024-01-15|1100|1300|1200.5|1250.25|5000",
        "Päivä\tAvaus\tYlin\tAlin\tClose\tVaihto\tOpen\tHigh\tLow\tVolume\n"
            + "2024-01-15\t\t\t\t1250.25\t\t1200.5\t1300\t1100\t5e3"
      })
  void everyLayoutGivesTheSameBar(String text) {
    assertThat(rows(text.replace("x.", "X.")))
        .singleElement()
        .asString()
        .isEqualToIgnoringCase("x,2024-01-15," + BAR);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Price,Close,Close,Volume,Volume\nTicker,A,B,A,B\nDate,,,,\n2024-01-15,1,2,10,20",
        "Ticker,A,A,B,B\nPrice,Close,Volume,Close,Volume\nDate,,,,\n2024-01-15,1,10,2,20",
        "Date,Close,Close,Volume,Volume\n,A,B,A,B\n2024-01-15,1,2,10,20",
        "Date,Close_A,Close_B,Volume_A,Volume_B\n2024-01-15,1,2,10,20",
        "date,close,volume,Name\n2024-01-15,2,20,B\n2024-01-15,1,10,A"
      })
  void severalSymbolsComeApart(String text) {
    assertThat(rows(text)).containsExactly("A,2024-01-15,,,,1,10", "B,2024-01-15,,,,2,20");
  }

  @Test
  void closesAloneNeedNoKnownHeader() {
    assertThat(rows("observation_date,SP500\n2024-01-15,.\n2024-01-16,4765.98"))
        .containsExactly("x,2024-01-16,,,,4765.98,");
    assertThat(rows("Date,A,BRK-B\n2024-01-15,1,\n2024-01-16,2,3"))
        .containsExactly("A,2024-01-15,,,,1,", "A,2024-01-16,,,,2,", "BRK-B,2024-01-16,,,,3,");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "20240115 093000;1200.5;1300;1100;1250.25;5000",
        "20240115,093000," + BAR,
        "2024.01.15,09:30," + BAR,
        "Gmt time,Open,High,Low,Close,Volume\n15.01.2024 09:30:00.000," + BAR,
        "date,time,open,high,low,close,volume\n2024-01-15,20240115093000000," + BAR,
        "Date,Time,Open,High,Low,Close,Volume\n01/15/2024,930," + BAR,
        "Date,Time,Open,High,Low,Close,Volume\n45306,0.395833333," + BAR,
        "Date,Time,Open,High,Low,Close,Volume\n1/15/2024,9:30:00 AM," + BAR
      })
  void timesOfDayAreFound(String text) {
    assertThat(rows(text)).containsExactly("x,2024-01-15T09:30:00," + BAR);
  }

  @Test
  void ofTwoDateColumnsTheFinerIsTaken() {
    assertThat(
            times(
                """
                timeOpen;name;close;timestamp
                2024-01-15T00:00:00Z;2781;1;2024-01-15T23:59:59.999Z
                2024-01-16T00:00:00Z;2781;1;2024-01-16T23:59:59.999Z
                """))
        .containsExactly("2024-01-15T00:00:00Z", "2024-01-16T00:00:00Z");
    assertThat(times("date,datetime,close\n2024-01-15,2024-01-15 09:30,1"))
        .containsExactly("2024-01-15T09:30:00");
    assertThat(times("datetime,hour,close\n2024-01-15 09:30,9,1"))
        .containsExactly("2024-01-15T09:30:00");
  }

  @Test
  void aFifthPriceWithoutAHeaderIsNotTheVolume() {
    String text = "2024-01-15,10,11,9,10,5,700\n2024-01-16,10,12,9,12,6,900";
    Bars bars = prices(text).stretches().get(0);
    assertThat(bars.close()).containsExactly(5, 6);
    assertThat(bars.volume()).containsExactly(1400, 1800);
  }

  @Test
  void usersNameColumnsByHeaderOrPosition() {
    columns = Map.of("close", "päätös", "open", "2", "volume", "none");
    channels = List.of("Korko");
    labels = List.of("y");
    String text = "Päivä,Avaus,Päätös,Volume,Korko,Y\n2024-01-15,1,2,3,-0.5,up";
    assertThat(rows(text)).containsExactly("x,2024-01-15,1,,,2,");
    Bars bars = prices(text).stretches().get(0);
    assertThat(bars.extras().get("Korko")).containsExactly(-0.5);
    assertThat(bars.labels().get("y")).containsExactly("up");
  }

  @Test
  void anEncodingIsStatedAndNeverGuessed() {
    String text = "Datum;Eröffnung;Schluss\n2024-01-15;1;2";
    savedAs = StandardCharsets.UTF_16;
    assertThat(rows(text)).containsExactly("x,2024-01-15,1,,,2,");
    savedAs = Charset.forName("windows-1252");
    assertThatThrownBy(() -> rows(text)).hasMessageContaining("--encoding");
    assertThatThrownBy(() -> rows("date,symbol,close\n2024-01-15,Nestlé,2"))
        .hasMessageContainingAll("line 2", "--encoding");
    assertThat(rows("date,note,close\n2024-01-15,Nestlé,2")).hasSize(1);
    encoding = "windows-1252";
    assertThat(rows(text)).containsExactly("x,2024-01-15,1,,,2,");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '>',
      value = {
        "~ > the file is empty",
        "Date,Close > no row has both",
        "Date,Close~990,1~991,2 > line 2: \"990\"",
        "Date,a,b~2024-01-15,1,2 > --column close=",
        "Date,Close,Close~2024-01-15,1,2 > both named as the close",
        "Date,Close~2024-01-15,1,5~2024-01-16,1,6 > line 2: this row has 3 cells",
        "Date,Close,Open~2024-01-15,1,1~2024-01-16,1 > line 3: this row has 2 cells",
        "Date,Close,Volume~2024-01-15,123,1~2024-01-16,12 > line 3: the last row is shorter",
        "Date,Close~2024-01-15,1~2024-01-16,1O > line 3: \"Close\" holds \"1O\"",
        "Date,Close~2024-01-15,1~2024-02-30,1 > line 3: \"2024-02-30\"",
        "Date,Close~20240115,1~20241315,1 > line 3: \"20241315\"",
        "Date,Close~2024-01-15,1~,1~2024-01-17,1 > line 3",
        "Date,Close~2024-01-15,1~\"2024-01-16,1~2024-01-17,1 > quote",
        "Date,Close~2024-01-15,1~2024-01-16,1~2024-01-17;1 > line 4",
        "Date,Open,Close~2024-01-15,1,2~Date,Close,Open~2024-01-16,2,1 > a second header",
        "time,close~1.60946E+12,1 > scientific notation"
      })
  void aFaultIsNamed(String text, String message) {
    assertThatThrownBy(() -> prices(text.replace('~', '\n')))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("x.csv", message);
  }

  @Test
  void anEndlessLineIsRefused() {
    assertThatThrownBy(() -> prices("Date,Close\n" + "1".repeat(1 << 21)))
        .hasMessageContainingAll("line 2", "1048576 characters");
  }

  @Test
  void aWrittenMarketReadsBackExactly() throws IOException {
    SyntheticMarket market = new SyntheticMarket(1, 300, 1, 0, 0.8);
    assertThat(READER.prices(market.write(folder).get(0), options()).stretches())
        .usingRecursiveComparison()
        .isEqualTo(market.generate());
  }
}
