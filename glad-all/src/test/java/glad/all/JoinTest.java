package glad.all;

import static glad.all.Studies.GLAD;
import static glad.all.Studies.cells;
import static glad.all.Studies.market;
import static glad.all.Studies.study;
import static glad.all.Studies.tables;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import glad.api.InputException;
import glad.api.series.Bars;
import glad.eval.AuditReport;
import glad.eval.RunOptions;
import glad.eval.Study;
import glad.eval.model.FitRequest;
import glad.eval.model.Model;
import glad.eval.result.Increment;
import glad.eval.result.RunResults;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Columns from joined tables, through whole studies. */
class JoinTest {
  private static final String JOIN = "'data': {'path': 'prices', 'join': ['mine.csv']}, ";

  @TempDir Path folder;

  /** Writes prices, and a table with a weak signal, noise, today's return and tomorrow's. */
  private void write(int symbols, int size) throws IOException {
    market(folder, symbols, size, 1, 0);
    Random random = new Random(1);
    List<String> lines = new ArrayList<>(List.of("symbol,time,planted,noise,copy,tomorrow,sector"));
    for (Bars bars : GLAD.prices(folder.resolve("prices")).stretches()) {
      double[] close = bars.close();
      for (int bar = 1; bar + 1 < bars.size(); bar++) {
        double next = Math.log(close[bar + 1] / close[bar]);
        lines.add(
            "%s,%s,%s,%s,%s,%s,tech"
                .formatted(
                    bars.symbol(),
                    bars.scale().format(bars.time()[bar]),
                    0.08 * Math.signum(next) + random.nextGaussian(),
                    random.nextGaussian(),
                    Math.log(close[bar] / close[bar - 1]),
                    next));
      }
    }
    Files.write(folder.resolve("mine.csv"), lines);
  }

  private static String arms(String... columns) {
    return List.of(columns).stream()
        .map(name -> "'%s': {'type': 'columns', 'of': ['%s']}".formatted(name, name))
        .collect(Collectors.joining(", ", "'arms': {'context': 'context', ", "}"));
  }

  @Test
  void onlyAPlantedEffectIsABenefitAndTomorrowIsSuspect() throws IOException {
    write(16, 1500);
    RunResults results =
        GLAD.run(
            study(folder, JOIN + arms("planted", "noise", "copy", "tomorrow")),
            folder.resolve("out"));
    assertThat(results.increments())
        .filteredOn(increment -> increment.finding() == Increment.Finding.BENEFIT)
        .extracting(Increment::arm)
        .containsExactly("planted");
    assertThat(results.headline()).startsWith("Yes: planted adds").contains("Suspect: tomorrow");
    assertThat(results.verdicts())
        .filteredOn(verdict -> verdict.arm().equals("tomorrow"))
        .extracting(verdict -> verdict.finding().label())
        .containsOnly("suspect");
    assertThat(results.warnings())
        .anyMatch(warning -> warning.startsWith("tomorrow is suspect: column \"tomorrow\""))
        .noneMatch(warning -> warning.matches(".*(planted|noise|copy).*"));
    assertThat(results.notes())
        .anyMatch(note -> note.matches("mine.csv: (\\d+) of \\1 rows found a value. Time .*"));
  }

  @Test
  void theAuditNamesALeakWhateverTheTargetAndALagMendsIt() throws IOException {
    write(1, 900);
    String keys = "'target': 'volatility', " + arms("tomorrow");
    AuditReport leaking =
        GLAD.audit(study(folder, JOIN + keys), folder.resolve("a"), RunOptions.defaults());
    assertThat(leaking.checks())
        .filteredOn(check -> !check.passed())
        .extracting(AuditReport.Check::component)
        .containsExactly("column \"tomorrow\"");
    Study lagged =
        study(
            folder,
            "'data': {'path': 'prices', 'join': [{'path': 'mine.csv', 'lag': 1}]}, " + keys);
    AuditReport mended = GLAD.audit(lagged, folder.resolve("b"), RunOptions.defaults());
    assertThat(mended.passed()).isTrue();
    assertThat(mended.unchecked()).containsExactly("column \"tomorrow\"");
    assertThat(folder.resolve("b/audit.csv")).content().contains(",unchecked,");
  }

  @ParameterizedTest
  @CsvSource({"false, suspect", "true, benefit"})
  void aSuspectArmFailsEveryGateUnlessItIsTrusted(boolean trusted, String verdict)
      throws IOException {
    write(1, 1500);
    RunResults results =
        GLAD.run(
            study(
                folder,
                JOIN
                    + "'arms': {'context': 'context', 'x': {'type': 'columns', 'of': ['tomorrow'], 'trusted': %s}}, "
                        .formatted(trusted)
                    + "'gates': [{'arm': 'x', 'adds': ['benefit']}, {'arm': 'x', 'metric': 'auc', 'min': 0.6}]"),
            folder.resolve("out"));
    assertThat(results.gates()).isNotEmpty().allMatch(gate -> gate.passed() == trusted);
    assertThat(folder.resolve("out/increments.csv")).content().contains("," + verdict + ",");
    assertThat(results.answers().get(1).sentence())
        .contains(trusted ? "It is trusted" : "Check that each value was known");
    assertThat(results.headline()).contains(trusted ? "that the study trusts" : "Suspect: x");
  }

  @Test
  void aMarketThatClosesLaterIsSuspect() throws IOException {
    write(1, 2500);
    Random random = new Random(2);
    Studies.edit(
        folder.resolve("mine.csv"),
        row -> {
          row[2] = "" + (0.25 * Math.signum(Double.parseDouble(row[5])) + random.nextGaussian());
          return row;
        });
    assertThat(GLAD.run(study(folder, JOIN + arms("planted")), folder.resolve("out")).warnings())
        .anyMatch(warning -> warning.startsWith("planted is suspect"));
  }

  @Test
  void anEditRecomputesExactlyTheCellsThatReadTheFile() throws IOException {
    write(1, 700);
    Files.writeString(
        folder.resolve("other.csv"), "date,level\n2000-01-03,1\n2001-06-01,3\n2001-09-01,2\n");
    Study study =
        study(
            folder,
            "'data': {'path': 'prices', 'join': ['mine.csv', {'path': 'other.csv', 'maxAge': 'P9Y'}]}, "
                + arms("noise", "level"));
    Path out = folder.resolve("out");
    GLAD.run(study, out);
    List<String> before = cells(out.resolve("predictions.csv"), "level", "probability");
    Path file = folder.resolve("other.csv");
    FileTime time = Files.getLastModifiedTime(file);
    Files.setLastModifiedTime(
        Files.writeString(file, Files.readString(file).replace(",3", ",7")), time);

    RunResults.Provenance again = GLAD.run(study, out).provenance();
    // In each of two folds: the arm, and the baseline with the arm added.
    assertThat(again.cells() - again.cellsReused()).isEqualTo(4);
    assertThat(cells(out.resolve("predictions.csv"), "level", "probability")).isNotEqualTo(before);
    assertThat(out.resolve("manifest.json"))
        .content()
        .contains("\"other.csv\": ", "\"mine.csv\": ");
  }

  @Test
  void rewritingAWeeklyTableAfterADateLeavesEarlierPredictions() throws IOException {
    market(folder, 2, 900, 1, 0);
    LocalDate cut = LocalDate.of(2002, 12, 25);
    List<List<String>> early = new ArrayList<>();
    List<List<String>> all = new ArrayList<>();
    for (int version = 0; version < 2; version++) {
      Random random = new Random(1);
      List<String> lines = new ArrayList<>(List.of("time,rate"));
      for (LocalDate day = LocalDate.of(2000, 1, 5); day.getYear() < 2004; ) {
        // The value of the cut's own evening is already the future of its bar.
        boolean rewritten = version == 1 && !day.isBefore(cut);
        lines.add(day + " 18:00:00-05:00," + (random.nextGaussian() + (rewritten ? 50 : 0)));
        day = day.plusDays(rewritten ? 1 : 7);
      }
      Files.write(folder.resolve("mine.csv"), lines);
      Path out = folder.resolve("out" + version);
      GLAD.run(
          study(
              folder,
              JOIN
                  + """
              'baseline': 'a', 'arms': {'a': {'type': 'columns', 'of': ['rate']},
                'b': {'type': 'columns', 'of': ['r*'], 'scale': 'trailing'},
                'c': {'type': 'fused', 'of': ['context', 'a', 'b']}}
              """),
          out);
      all.add(Files.readAllLines(out.resolve("predictions.csv")));
      early.add(
          all.get(version).stream()
              .skip(1)
              .filter(row -> !LocalDate.parse(row.split(",", -1)[5]).isAfter(cut))
              .toList());
    }
    assertThat(early.get(1)).hasSizeGreaterThan(1000).isEqualTo(early.get(0));
    assertThat(all.get(1)).isNotEqualTo(all.get(0));
  }

  @Test
  void aDailyValueReachesHourlyBarsTheNextDayEvenIfALaterRowHasATime() throws IOException {
    Random random = new Random(1);
    List<String> bars = new ArrayList<>(List.of("time,close"));
    double close = 100;
    for (int hour = 0; hour < 24 * 40; hour++) {
      close *= Math.exp(0.01 * random.nextGaussian());
      bars.add(LocalDate.of(2020, 1, 1).atStartOfDay().plusHours(hour) + "," + close);
    }
    Files.write(folder.resolve("p.csv"), bars);
    Files.write(
        folder.resolve("mine.csv"),
        List.of("time,known", "2020-02-05 00:00,1", "2021-01-01 15:42,2"));
    // From 6 February to the last bar but one.
    assertThat(GLAD.outline(study(folder, JOIN.replace("prices", "p.csv") + arms("known"))))
        .anyMatch(line -> line.startsWith("mine.csv: " + (4 * 24 - 1) + " of"));
  }

  @Test
  void ranksIgnoreTheScaleOfADateAndShardsCarryTheTable() throws IOException {
    write(3, 700);
    Study study =
        study(
            folder,
            JOIN
                + "'stress': true, 'arms': {'a': {'type': 'columns', 'of': ['noise'], 'scale': 'rank'}}");
    GLAD.run(study, folder.resolve("whole"));
    Studies.edit(
        folder.resolve("mine.csv"),
        row -> {
          row[3] = "" + (Math.exp(Double.parseDouble(row[3])) + row[1].hashCode() % 1000);
          return row;
        });
    GLAD.runShard(study, folder.resolve("shard"), 1, 1, RunOptions.defaults());
    Files.delete(folder.resolve("mine.csv"));
    GLAD.merge(List.of(folder.resolve("shard")), folder.resolve("all"), RunOptions.defaults());
    assertThat(tables(folder.resolve("all"))).isEqualTo(tables(folder.resolve("whole")));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          'mine.csv'                            | nose   | Did you mean "noise"?
          'mine.csv'                            | sector | line 2: "sector" holds "tech"
          'mine.csv', 'mine.csv'                | noise  | give one of them a "prefix"
          {'path': 'mine.csv', 'lag': -1}       | noise  | /data/join/0/lag
          {'path': 'mine.csv', 'lag': 'P-1D'}   | noise  | /data/join/0/lag
          {'path': 'mine.csv', 'lag': 'P30Y'}   | noise  | no row of the study finds a value
          'none.csv'                            | noise  | no such file
          """)
  void aMistakeIsNamed(String join, String column, String message) throws IOException {
    write(1, 700);
    Study study =
        study(folder, "'data': {'path': 'prices', 'join': [" + join + "]}, " + arms(column));
    assertThatThrownBy(() -> GLAD.outline(study))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(message);
  }

  @Test
  void aModelNeedsItsJoinedTable() throws IOException {
    write(1, 700);
    Model model = GLAD.fit(study(folder, JOIN + arms("noise")), FitRequest.of("noise"));
    assertThatThrownBy(() -> model.latest(GLAD.prices(folder.resolve("prices")).stretches()))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("noise", "--join");
  }
}
