package glad.all;

import static glad.all.Studies.GLAD;
import static glad.all.Studies.cells;
import static glad.all.Studies.market;
import static glad.all.Studies.rows;
import static glad.all.Studies.study;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import glad.eval.AuditReport;
import glad.eval.RunOptions;
import glad.eval.model.FitRequest;
import glad.eval.result.RunResults;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Which rows a study counts, and the side doors through which the future might choose them. */
class UniverseTest {
  @TempDir Path folder;

  private RunResults run(String keys) {
    return GLAD.run(study(folder, keys), folder.resolve("out"));
  }

  private List<String> predicted(String columns) {
    return cells(folder.resolve("out/predictions.csv"), "context", columns);
  }

  /** Gives some bars the last close as all four prices, and returns their dates. */
  private static Set<String> makeStale(Path file, IntPredicate stale) throws IOException {
    Set<String> dates = new HashSet<>();
    int[] bar = {0};
    String[] last = {""};
    Studies.edit(
        file,
        cells -> {
          if (bar[0]++ > 0 && stale.test(bar[0])) {
            Arrays.fill(cells, 1, 6, last[0]);
            dates.add(cells[0]);
          }
          last[0] = cells[4];
          return cells;
        });
    return dates;
  }

  @Test
  void aWalkWithManyRepeatedClosesRunsOnTheBarsThatMoved() throws IOException {
    SplittableRandom random = new SplittableRandom(1);
    Set<String> stale =
        makeStale(market(folder, 1, 1500, 1, 0).get(0), bar -> random.nextDouble() < 0.3);

    assertThat(run("'target': 'volatility'").notes())
        .anyMatch(note -> note.contains("no new traded price"));
    assertThat(predicted("time")).isNotEmpty().doesNotContainAnyElementsOf(stale);
    run("'target': 'volatility', 'universe': {'maxStale': 1}");
    assertThat(predicted("time")).containsAnyElementsOf(stale);
  }

  @Test
  void aSymbolThatHardlyTradesIsRefusedWithTheReason() throws IOException {
    makeStale(market(folder, 1, 700, 1, 0).get(0), bar -> bar % 4 > 0);
    assertThatThrownBy(() -> run(""))
        .hasMessageContainingAll("too little data", "universe.maxStale");
  }

  @Test
  void anExcludedSymbolMightAsWellNotExist() throws IOException {
    Path file = market(folder, 2, 600, 1, 0).get(1);
    String symbol = GLAD.prices(file).stretches().get(0).symbol();
    assertThat(run("'universe': {'exclude': ['" + symbol + "', 'TYPO']}").notes())
        .anyMatch(note -> note.contains("TYPO"));
    List<String> without = predicted("symbol,time,probability");
    Files.delete(file);
    run("");
    assertThat(predicted("symbol,time,probability")).isEqualTo(without);
  }

  @Test
  void theAuditPassesOnADirtyRaggedPanelWithPeers() throws IOException {
    List<Path> files = market(folder, 14, 480, 1, 0);
    SplittableRandom random = new SplittableRandom(1);
    makeStale(files.get(0), bar -> random.nextDouble() < 0.3);
    makeStale(files.get(1), bar -> bar > 370 && bar < 410);
    Files.write(files.get(2), Files.readAllLines(files.get(2)).subList(0, 430));
    AuditReport report =
        GLAD.audit(
            study(folder, "'universe': {'top': 12}, 'budget': {'trials': 1}"),
            folder.resolve("out"),
            RunOptions.defaults());
    assertThat(report.checks()).isNotEmpty().allMatch(AuditReport.Check::passed);
  }

  private String oneSymbol() {
    return GLAD.prices(market(folder, 2, 700, 1, 0).get(0)).stretches().get(0).symbol();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "symbol,from,to\n@,,2001-09-04\n@,2001-09-10,\nGONE,,\n",
        "\uFEFFEnd Date;Name;Ticker;start_date\r\n2001-09-04 00:00:00;x;@;19900101\r\n;x;@;20010910\r\n;x;GONE;\r\n;;;\r\n",
        "@\t1990-01-01\t2001-09-04\n@\t2001-09-10\t2099-12-31\nGONE\t1990-01-01\t1991-01-01\n"
      })
  void onlyMembersCountAndBothEndsOfASpellDo(String members) throws IOException {
    String symbol = oneSymbol();
    Files.writeString(folder.resolve("m.csv"), members.replace("@", symbol));
    String keys = "'universe': {'members': 'm.csv'}";
    assertThat(run(keys).notes()).anyMatch(note -> note.contains("GONE"));
    assertThat(predicted("symbol")).containsOnly(symbol);
    assertThat(predicted("time")).containsSequence("2001-09-04", "2001-09-10");

    GLAD.fit(study(folder, keys), FitRequest.of("context")).save(folder.resolve("a.glad"));
    Files.writeString(folder.resolve("m.csv"), "symbol,from,to\n" + symbol + ",,\n");
    assertThat(run(keys).provenance().cellsReused()).isZero();
    assertThat(
            GLAD.load(folder.resolve("a.glad"))
                .latest(GLAD.prices(folder.resolve("prices")).stretches()))
        .extracting(decision -> decision.outside())
        .containsExactly("", "not-a-member");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "who,from,to~A,2020-01-02,|{\"symbol\": \"NAME\"} to /universe/members",
        "A,01/02/2020,|ambiguous",
        "A,2020-01-30,~B,2020-02-30,|line 2",
        "A,2020-03-01,2020-02-01|line 1: the spell ends before it starts",
        "symbol,from,to|no row below its header"
      })
  void aBadListOfMembersIsRefusedByLine(String members, String message) throws IOException {
    Files.writeString(folder.resolve("m.csv"), members.replace('~', '\n'));
    assertThatThrownBy(() -> GLAD.check(study(folder, "'universe': {'members': 'm.csv'}")))
        .hasMessageContainingAll("m.csv", message);
  }

  @Test
  void aClassThatAppearsLateChangesNoEarlierPrediction() throws IOException {
    Path file = market(folder, 1, 900, 1, 0).get(0);
    Studies.addAnswerColumn(file, "label");
    String keys = "'target': {'type': 'column', 'name': 'label', 'horizon': 1}";
    run(keys);
    List<String> before = predicted("time,actual,predicted,score,probability");

    List<String> lines = Files.readAllLines(file);
    lines.set(899, lines.get(899).replaceFirst(".$", "-1"));
    Files.write(file, lines);
    assertThat(run(keys).notes()).anyMatch(note -> note.contains("[-1]"));
    assertThat(predicted("time,actual,predicted,score,probability"))
        .isEqualTo(before.subList(0, before.size() - 1));
  }

  /** Restamps a file as six hourly bars a day. */
  private static void hourly(Path file, int firstHour, int second, String zone) throws IOException {
    IntFunction<LocalDateTime> time =
        bar -> LocalDateTime.of(2020, 1, 1, firstHour + bar % 6, 0, second).plusDays(bar / 6);
    int[] bar = {0};
    Studies.edit(
        file,
        cells -> {
          cells[0] = DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(time.apply(bar[0]++)) + zone;
          return cells;
        });
  }

  @Test
  void symbolsStampedSecondsApartAreNotMoreDates() throws IOException {
    List<Path> files = market(folder, 3, 700, 1, 0);
    List<Object> found = new ArrayList<>();
    for (int apart = 0; apart < 2; apart++) {
      for (int i = 0; i < files.size(); i++) {
        hourly(files.get(i), 10, apart * i, "");
      }
      found.add(List.of(run("").verdicts(), predicted("symbol,time,probability")));
    }
    assertThat(found.get(1)).isEqualTo(found.get(0));
  }

  @Test
  void differentLocalClocksArePooledOnlyWithZones() throws IOException {
    List<Path> files = market(folder, 2, 600, 1, 0);
    hourly(files.get(0), 9, 0, "");
    hourly(files.get(1), 10, 0, "");
    assertThatThrownBy(() -> run(""))
        .hasMessageContainingAll("09:00 to 14:00", "10:00 to 15:00", "timeZone");
    assertThat(run("'per': 'symbol'").passed()).isTrue();

    hourly(files.get(0), 9, 0, "+09:00");
    hourly(files.get(1), 10, 0, "-05:00");
    assertThat(run("").passed()).isTrue();
    assertThat(rows(folder.resolve("out/predictions.csv")))
        .allMatch(row -> row.get("time").endsWith("Z"));
  }
}
