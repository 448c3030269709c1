package glad.all;

import static glad.all.Studies.GLAD;
import static glad.all.Studies.cells;
import static glad.all.Studies.market;
import static glad.all.Studies.study;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import glad.api.series.Bars;
import glad.eval.Study;
import glad.eval.result.RunResults;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Outside tables in the forms that people have give the results of the plainest form. */
class TableFormsTest {
  private static final String JOINED =
      "'data': {'path': 'prices', 'join': [{'path': 't.csv'%s}]}, 'arms': {'x': {'type': 'columns', 'of': ['*']}}";
  private static final String GIVEN = "'arms': {'x': {'type': 'predictions', 'path': 't.csv'%s}}";

  @TempDir Path folder;
  private int runs;

  private void write(String header, Stream<String> lines) throws IOException {
    Files.write(folder.resolve("t.csv"), Stream.concat(Stream.of(header), lines).toList());
  }

  private List<String> predictions(String keys) {
    Path out = folder.resolve("out" + runs++);
    GLAD.run(study(folder, keys), out);
    return cells(out.resolve("predictions.csv"), "x", "symbol,time,predicted,score");
  }

  private Stream<String> eachBar(BiFunction<Bars, Integer, String> line) {
    List<String> lines = new ArrayList<>();
    for (Bars bars : GLAD.prices(folder.resolve("prices")).stretches()) {
      for (int bar = 0; bar < bars.size() - 3; bar++) {
        lines.add(line.apply(bars, bar));
      }
    }
    return lines.stream();
  }

  private static LocalDate day(Bars bars, int bar) {
    return LocalDate.parse(bars.scale().format(bars.time()[bar]));
  }

  private static double noise(Object... keys) {
    return Math.floorMod(List.of(keys).toString().hashCode() * 7919L, 997) / 997.0;
  }

  private Stream<String> eachMonth(Function<YearMonth, Object> stamp) {
    return Stream.iterate(YearMonth.of(2000, 1), month -> month.plusMonths(1))
        .limit(40)
        .map(month -> stamp.apply(month) + "," + noise(month));
  }

  @Test
  void aMonthsValueIsUsedOnceTheMonthHasEnded() throws IOException {
    market(folder, 1, 700, 1, 0);
    write("date,v", eachMonth(month -> month.plusMonths(1).atDay(1)));
    List<String> right = predictions(JOINED.formatted(", 'lag': 0"));
    write("date,v", eachMonth(month -> month));
    assertThat(predictions(JOINED.formatted(""))).isEqualTo(right);
    write(",v", eachMonth(month -> month.toString().replace("-", "")));
    assertThat(predictions(JOINED.formatted(""))).isEqualTo(right);
    write(
        "datadate,rdq,v", eachMonth(month -> month.atDay(9) + "," + month.plusMonths(1).atDay(1)));
    assertThat(predictions(JOINED.formatted(""))).isEqualTo(right);
    write("date,v", eachMonth(month -> month.atDay(1)));
    assertThat(predictions(JOINED.formatted(""))).isEqualTo(right);
    assertThat(predictions(JOINED.formatted(", 'lag': 0"))).isNotEqualTo(right);
  }

  @Test
  void eachSymbolGetsItsOwnValuesWhereverItsNameStands() throws IOException {
    market(folder, 2, 600, 1, 0);
    BiFunction<Bars, Integer, String> line =
        (bars, bar) ->
            bars.symbol() + "," + day(bars, bar) + "," + noise(bars.symbol(), day(bars, bar));
    write("symbol,date,v", eachBar(line));
    List<String> right = predictions(JOINED.formatted(""));
    write("firm,date,v", eachBar(line).map(String::toLowerCase));
    assertThat(predictions(JOINED.formatted(""))).isEqualTo(right);
    assertThat(GLAD.outline(study(folder, JOINED.formatted(""))))
        .anyMatch(note -> note.contains("Time from \"date\", symbol from \"firm\"."));
    write(
        "date,SYN0002,SYN0001",
        eachBar(
                (bars, bar) ->
                    Stream.of("SYN0002", "SYN0001")
                        .map(symbol -> "" + noise(symbol, day(bars, bar)))
                        .collect(Collectors.joining(",", day(bars, bar) + ",", "")))
            .distinct());
    assertThat(predictions(JOINED.formatted(""))).isEqualTo(right);
  }

  /** Tokyo's midnight in UTC, and New York's close. */
  @ParameterizedTest
  @CsvSource({"-1, T15:00:00Z", "0, T16:00:00-05:00"})
  void pricesJoinsAndPredictionsWithOneStampLandOnOneBar(int days, String clock)
      throws IOException {
    Path prices = market(folder, 1, 600, 1, 0).get(0);
    List<String> dated = eachBar((bars, bar) -> day(bars, bar) + "," + noise(bar)).toList();
    write("time,probability", dated.stream());
    List<String> joined = predictions(JOINED.formatted(""));
    List<String> given = predictions(GIVEN.formatted(""));

    Function<String, String> stamp = date -> LocalDate.parse(date).plusDays(days) + clock;
    write(
        "time,probability",
        dated.stream().map(row -> stamp.apply(row.substring(0, 10)) + row.substring(10)));
    assertThat(predictions(GIVEN.formatted(""))).isEqualTo(given);
    Studies.edit(
        prices,
        row -> {
          row[0] = stamp.apply(row[0]);
          return row;
        });
    assertThat(predictions(GIVEN.formatted(""))).isEqualTo(given);
    assertThat(predictions(JOINED.formatted(""))).isEqualTo(joined);
  }

  @Test
  void nixtlasForecastIsMadeAtItsCutoffAndTakenAtTheHorizon() throws IOException {
    market(folder, 1, 400, 1, 0);
    String keys = "'heads': null, 'target': {'type': 'close', 'horizon': 2}, " + GIVEN;
    write("date,predicted", eachBar((bars, bar) -> day(bars, bar) + "," + (bars.close()[bar] + 2)));
    List<String> right = predictions(keys.formatted(""));
    BiFunction<Integer, Integer, Stream<String>> forecasts =
        (step, late) ->
            eachBar(
                (bars, bar) ->
                    "%s,%s,%s,%s,%s,0"
                        .formatted(
                            bars.symbol(),
                            day(bars, bar + step),
                            day(bars, bar),
                            bars.close()[bar + step - late],
                            bars.close()[bar] + step));
    String header = "unique_id,ds,cutoff,y,AutoARIMA,AutoARIMA-lo-90";
    write(header, Stream.of(3, 1, 2).flatMap(step -> forecasts.apply(step, 0)));
    assertThat(predictions(keys.formatted(""))).isEqualTo(right);
    write(header, forecasts.apply(2, 1));
    assertThatThrownBy(() -> predictions(keys.formatted("")))
        .hasMessageContainingAll("not the study's outcome", "close at the horizon");
    assertThat(
            predictions(
                keys.formatted(", 'columns': {'actual': 'none', 'predicted': 'AutoARIMA'}")))
        .isEqualTo(right);
  }

  @ParameterizedTest
  @CsvSource({
    "realised-volatility, 2, logarithm",
    "realised-volatility, 0.1, logarithm",
    "close, 0, close"
  })
  void predictionsInOtherUnitsAreRefused(String target, double level, String units)
      throws IOException {
    market(folder, 1, 1200, 1, 0);
    write("date,guess", eachBar((bars, bar) -> day(bars, bar) + "," + (level + noise(bar) / 10)));
    Study study =
        study(folder, "'heads': null, 'target': '" + target + "', " + GIVEN.formatted(""));
    assertThatThrownBy(() -> GLAD.outline(study))
        .hasMessageContainingAll("not in the units", units);
  }

  @ParameterizedTest
  @CsvSource({"none", "rank"})
  void aFoldReadsOnlyItsOwnRows(String scale) throws IOException {
    market(folder, 3, 600, 1, 0);
    String keys = JOINED.formatted("").replace("['*']", "['*'], 'scale': '" + scale + "'");
    StringWriter text = new StringWriter();
    GLAD.rows(study(folder, keys), text);
    List<String[]> rows = text.toString().lines().skip(1).map(row -> row.split(",", -1)).toList();
    List<List<String>> plain = new ArrayList<>();
    for (String fold : List.of("1", "2")) {
      write(
          "symbol,time,v",
          eachBar(
              (bars, bar) ->
                  bars.symbol()
                      + ","
                      + day(bars, bar)
                      + ","
                      + noise(fold, bars.symbol(), day(bars, bar))));
      plain.add(predictions(keys));
    }
    write(
        "fold,symbol,time,v",
        rows.stream()
            .map(
                row ->
                    String.join(",", row[0], row[2], row[3], "" + noise(row[0], row[2], row[3]))));
    List<String> folded = predictions(keys);
    int first = (int) rows.stream().filter(row -> (row[0] + row[1]).equals("1test")).count();
    int end = folded.size() - 9; // The plain table stops three bars early.
    assertThat(folded.subList(0, first)).isEqualTo(plain.get(0).subList(0, first));
    assertThat(folded.subList(first, end))
        .isEqualTo(plain.get(1).subList(first, end))
        .isNotEqualTo(plain.get(0).subList(first, end));
  }

  @Test
  void aTableIsNotTestedOnDatesThatItWasTrainedOn() throws IOException {
    market(folder, 1, 700, 1, 0);
    write("date,v", eachBar((bars, bar) -> day(bars, bar) + "," + noise(bar)));
    Study study = study(folder, JOINED.formatted(", 'trainedUntil': '2002-03-31'"));
    assertThatThrownBy(() -> GLAD.outline(study)).hasMessageContaining("\"start\": \"2002-04-01\"");
    assertThat(GLAD.outline(study.with("split", Map.of("start", "2002-04-01")))).isNotEmpty();
  }

  @Test
  void predictionsForSomeDatesAreAlsoScoredOnThoseAlone() throws IOException {
    market(folder, 12, 500, 1, 0);
    write(
        "symbol,time,predicted",
        eachBar(
            (bars, bar) ->
                bar % 5 > 0
                    ? ""
                    : "%s,%s,%s"
                        .formatted(bars.symbol(), day(bars, bar), noise(bars.symbol(), bar))));
    Path out = folder.resolve("out");
    RunResults results =
        GLAD.run(
            study(
                folder,
                "'target': 'rank', 'heads': ['ridge'], 'split': {'folds': 1}, "
                    + GIVEN.formatted("")),
            out);
    Map<String, Double> own =
        Studies.figures(out.resolve("stability.csv"), "arm", "x", "by", "predicted-by");
    double diluted =
        Studies.figures(out.resolve("stability.csv"), "arm", "x", "by", "seed").get("rank_ic");
    assertThat(own.get("rank_ic") / diluted).isBetween(4.5, 5.5);
    assertThat(results.answers().get(0).sentence()).contains("on the dates that it predicts");
  }
}
