package glad.data.prices;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import glad.api.InputException;
import glad.api.read.DatedTable;
import glad.api.read.DatedTable.Spell;
import glad.api.read.ReadOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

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

  private void open(String text, Consumer<DatedTable> reading) throws IOException {
    Path file = Files.writeString(folder.resolve("t.csv"), text.replace('~', '\n'));
    Fixture.READER.dated(file, ReadOptions.NONE, reading);
  }

  @ParameterizedTest
  @CsvSource({
    "2015-03, 2015-03-01, 2015-03-31",
    "201503, 2015-03-01, 2015-03-31",
    "Mar 2015, 2015-03-01, 2015-03-31",
    "2015M03, 2015-03-01, 2015-03-31",
    "2015Q2, 2015-04-01, 2015-06-30",
    "Q2 2015, 2015-04-01, 2015-06-30",
    "2015-H2, 2015-07-01, 2015-12-31",
    "2015, 2015-01-01, 2015-12-31",
    "2015-W10, 2015-03-02, 2015-03-08",
    "2015-03-02/2015-03-08, 2015-03-02, 2015-03-08",
    "2015-03-01, 2015-03-01,"
  })
  void aLabelStandsForItsPeriod(String label, LocalDate first, LocalDate last) throws IOException {
    for (String header : List.of("", "date", "period")) {
      List<LocalDate> days = new ArrayList<>();
      open(
          header + ",x~" + label + ",1.5",
          table ->
              table.scan(
                  row -> days.addAll(Arrays.asList(row.time().toLocalDate(), row.periodEnd()))));
      assertThat(days).containsExactly(first, last);
    }
  }

  @Test
  void sixDigitsAreMonthsIfDecemberLeadsToJanuary() throws IOException {
    assertThat(read(",x~200511,1~200512,2~200601,3")).last().isEqualTo("2006-01-01T00:00 x=3.0");
    assertThat(read(",x~200511,1~200512,2~200513,3")).last().isEqualTo("2020-05-13T00:00 x=3.0");
  }

  @ParameterizedTest
  @ValueSource(strings = {" Annual Factors~,SMB~  2014,9", "Equal weights~,SMB~201401,9"})
  void aSecondTableIsLeftOutWithANote(String second) throws IOException {
    List<Object> read = new ArrayList<>();
    open(
        "Made from the 202312 database, monthly~,SMB~201401,1~201402,-99.99~" + second + "~(c)",
        table -> {
          table.scan(row -> read.add(row.number(0)));
          read.addAll(table.notes());
        });
    assertThat(read)
        .containsExactly(
            1.0,
            Double.NaN,
            "Another table begins at line 5, and is left out.",
            "Codes for a gap, such as -99.99, read as no value: 1.");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "symbol,name,opt-in,opt-out~A,a,2001-05-14,2016-09-18~B,b,2001-05-14,~C,c,2016-09-19,",
        "Members, by spell~Ticker;From;To~A;5/14/2001;9/18/2016~B;5/14/2001;present~C;9/19/2016~Source: us",
        "A\t2001-05-14\t2016-09-18~B\t2001-05-14\t9999-12-31~C\t2016-09-19\t9999-12-31",
        "permno,start,ending~A,20010514,20160918~B,20010514,~C,20160919,",
        "date,tickers~2001-05-14,\"A,B\"~2016-09-19,\"B,C\"~2017-01-02,\"C, B\"",
        "date,tickers~2016-09-19,B,C~2001-05-14,\"['A', 'B']\"",
        "trade_date,con_code,weight~20010514,A,1~20010514,B,1~20160919,B,1~20160919,C,0"
      })
  void membersComeAsSpellsOrLists(String text) throws IOException {
    List<Spell> spells = new ArrayList<>();
    open(text, table -> spells.addAll(table.spells()));
    LocalDate start = LocalDate.of(2001, 5, 14);
    assertThat(spells)
        .containsExactly(
            new Spell("A", start, LocalDate.of(2016, 9, 18)),
            new Spell("B", start, null),
            new Spell("C", LocalDate.of(2016, 9, 19), null));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '>',
      textBlock =
          """
          symbol,from,to~A,2020-02-01,2020-01-01            > ends before it starts
          symbol,from,to~A,01/02/2020,03/04/2020            > ambiguous
          symbol,from,to~A,2020-01-02,soon                  > "soon" in "to" is not a date
          symbol,from,gone~A,2020-01-02,2020-03-04          > {"to": "NAME"}
          date,symbol~2020-01-02,A~2020-02-03,B             > not whole lists
          date,symbol,action~2020-01-02,A,add~2020-02-03,A,removed > "action" holds "removed"
          date,add,remove~2020-01-02,A,B                    > {"symbol": "NAME"}
          """)
  void doubtfulMembersAreRefused(String text, String cause) {
    assertThatThrownBy(() -> open(text, DatedTable::spells)).hasMessageContaining(cause);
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
          A title, with a comma~date,Mom~2020-01-31,1        > 2020-01-31T00:00 Mom=1.0
          Factors, daily~,Mom  ~20200131,  0.5~(c) 2020      > 2020-01-31T00:00 Mom=0.5
          Saved 2021-05-05~Date,x~yyyy-mm-dd,USD~2020-01-31,1 > 2020-01-31T00:00 x=1.0
          ,,feature,label~,,body,next~datetime,instrument,,~2020-01-31,A,1,2 > A 2020-01-31T00:00 body=1.0
          Price,Close~Ticker,^VIX~Date,~2020-01-31,9         > 2020-01-31T00:00 Close=9.0
          Price,Low,Low,High~Ticker,A,B,A~Date,,,~2020-01-31,1,2,3 > 2020-01-31T00:00 Low_A=1.0
          date,000101,7203~2020-01-31,1,2                    > 2020-01-31T00:00 000101=1.0
          date,x~2020-01-31,-99.99                           > 2020-01-31T00:00 x=NaN
          date,x~2020-01-31,-999                             > 2020-01-31T00:00 x=NaN
          act_symbol,date,x~A,2020-01-31,1                   > A 2020-01-31T00:00 x=1.0
          datadate,tic,rdq,eps~2019-12-31,A,2020-01-31,1~2020-03-31,A,,2 > A 2020-01-31T00:00 eps=1.0
          ts_code,ann_date,end_date,eps~A,20200131,20191231,1 > A 2020-01-31T00:00 eps=1.0
          period_end,seen,x~2019-12-31,2020-01-31,1          > 2020-01-31T00:00 x=1.0
          unique_id,ds,cutoff,y~A,2020-02-03,2020-01-31,1    > A 2020-01-31T00:00 y=1.0
          date,x,expiry~2020-01-31,1,2020-03-20              > 2020-01-31T00:00 x=1.0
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
          date,x~2020-01-29,1~2020-01-30,1~oops,2~2020-01-31,1 > line 4
          date,x~2020-01-31,tech                   > "x" holds "tech"
          date,x~2020-01-30,1~2020-01-31,1,5       > 3 cells
          date,x,y~2020-01-30,1,2~date,y,x~2020-01-31,2,1 > a second header
          date,symbol,x~2020-01-31,,1              > symbol is empty
          """)
  void namesAFault(String text, String cause) {
    assertThatThrownBy(() -> read(text))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("t.csv", cause);
  }

  @Test
  void rowsOfTotalsAtTheEndAreFooters() throws IOException {
    assertThat(read("date,x~2020-01-30,1~2020-01-31,2~Total,3~Mean,1.5"))
        .isEqualTo(read("date,x~2020-01-30,1~2020-01-31,2"));
  }
}
