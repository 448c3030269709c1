package glad.data.prices;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import glad.api.InputException;
import glad.api.read.ReadOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tables of features, as people save them. In these texts a tilde ends a line. */
class DatedFileTest {
  @TempDir Path folder;

  /** Each row's symbol and time, and the name and value of its first column. */
  private List<String> read(String text) throws IOException {
    Path file = Files.writeString(folder.resolve("t.csv"), text.replace('~', '\n'));
    List<String> rows = new ArrayList<>();
    new CsvPrices()
        .create(new CsvPrices.Config())
        .dated(
            file,
            ReadOptions.NONE,
            table ->
                table.scan(
                    row ->
                        rows.add(
                            "%s %s%s %s=%s"
                                .formatted(
                                    row.symbol(),
                                    row.time(),
                                    row.offset() == null ? "" : row.offset(),
                                    table.columns().get(0),
                                    row.number(0))
                                .strip())));
    return rows;
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '>',
      quoteCharacter = '`',
      textBlock =
          """
          symbol,time,x~A,2020-01-31,-1.5e-3                 > A 2020-01-31T00:00 x=-0.0015
          ,date,ticker,x~0,2020-01-31,A,True                 > A 2020-01-31T00:00 x=1.0
          ,0,1,2~2020-01-31,0.5,1,2                          > 2020-01-31T00:00 0=0.5
          symbol,time,0,1~A,2020-01-31,inf,1                 > A 2020-01-31T00:00 0=NaN
          Datum;Wert~31.01.2020;-1.234,5~Quelle: Bank        > 2020-01-31T00:00 Wert=-1234.5
          Rates~DATE,DGS10~2020-01-31,.~DATE,DGS10           > 2020-01-31T00:00 DGS10=NaN
          date,time,x~2020-01-31,16:30,2                     > 2020-01-31T16:30 x=2.0
          date,hour~2020-01-31,16                            > 2020-01-31T00:00 hour=16.0
          time,day,t~2020-01-31 09:30:00-05:00,4,3000        > 2020-01-31T09:30-05:00 day=4.0
          time,t~2020-01-31,3000                             > 2020-01-31T00:00 t=3000.0
          trade_date,ts_code,pe~20200131,000001.SZ,8         > 000001.SZ 2020-01-31T00:00 pe=8.0
          """)
  void readsARow(String text, String row) throws IOException {
    assertThat(read(text)).containsExactly(row);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '>',
      quoteCharacter = '`',
      textBlock =
          """
          2020-01-30,1~2020-01-31,2                > add a header
          a,x~b,1                                  > no column of dates
          date,x                                   > no row
          date,x~01/02/2020,1~01/03/2020,2         > ambiguous
          date,x~2020-01-30,1~2020-01-31,1~2020-02-31,2 > line 4
          date,x~2020-01-31,tech                   > "x" holds "tech"
          date,x~2020-01-30,1~2020-01-31,1,5       > 3 cells
          date,symbol,x~2020-01-31,,1              > symbol is empty
          """)
  void namesAFault(String text, String cause) {
    assertThatThrownBy(() -> read(text))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("t.csv", cause);
  }
}
