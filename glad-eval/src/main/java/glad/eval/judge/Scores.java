package glad.eval.judge;

import glad.eval.cell.Cell;
import glad.eval.explain.Digits;
import glad.eval.fit.Contender;
import glad.eval.fit.Predictions;
import glad.eval.fit.Sample;
import glad.eval.kind.Score;
import glad.eval.kind.Statistics;
import glad.eval.panel.Fold;
import glad.eval.panel.Panel;
import glad.eval.problem.FinishedRun;
import glad.eval.result.Diagnostics;
import glad.eval.result.Groups;
import glad.eval.result.Summary;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Every cell's scores, by symbol and over all symbols, and their means. */
public final class Scores {
  /** Reports list symbols one by one only up to this many; the CSV files always do. */
  public static final int MOST_LISTED_SYMBOLS = 60;

  private final FinishedRun run;
  private final Map<String, List<Row>> rowsOfCell;
  private final Map<Fold, int[][]> symbolsOfFold = new ConcurrentHashMap<>();
  private final List<Row> rows = new ArrayList<>();

  /** One contender of {@code scores.csv}; an empty symbol covers all symbols. */
  public record Row(String arm, String head, long seed, int fold, String symbol, Score metric) {}

  public Scores(FinishedRun run) {
    this.run = run;
    rowsOfCell = FinishedRun.byKey(run.finished(), this::score);
    run.contenders().forEach(contender -> rows.addAll(rows(contender, 0)));
  }

  public List<Row> rows() {
    return rows;
  }

  private List<Row> rows(Contender contender, int history) {
    List<Row> all = new ArrayList<>();
    for (List<Cell> cells :
        Groups.of(run.cells(contender, history), c -> List.of(c.seed(), c.fold().number()))
            .values()) {
      Cell first = cells.get(0);
      List<Row> own =
          cells.stream()
              .filter(cell -> !run.failed(cell))
              .flatMap(cell -> rowsOfCell.computeIfAbsent(cell.key(), k -> score(cell)).stream())
              .map(row -> row(first, row.symbol(), row.metric()))
              .toList();
      boolean pooled = own.stream().anyMatch(row -> row.symbol().isEmpty());
      if (!pooled && cells.stream().noneMatch(run::failed)) {
        Groups.of(own, row -> row.metric().name())
            .values()
            .forEach(same -> all.add(row(first, "", mean(same))));
      }
      all.addAll(own);
    }
    return all;
  }

  /**
   * Rows are pooled only where one model scored them all. Separate models and prices in different
   * units get the mean of their symbols' scores instead.
   */
  private List<Row> score(Cell cell) {
    Predictions predictions = run.result(cell).test();
    Panel panel = cell.fold().panel();
    List<Row> own = new ArrayList<>();
    if (run.problem().scoring().poolsSymbols() && panel.name().isEmpty()) {
      run.problem()
          .scoring()
          .scores(run.sample(cell))
          .forEach(metric -> own.add(row(cell, "", metric)));
    }
    int[][] bySymbol =
        run.problem().scoring().scoresEachSymbol()
            ? symbolsOfFold.computeIfAbsent(cell.fold(), Fold::bySymbol)
            : new int[0][];
    for (int symbol = 0; symbol < bySymbol.length; symbol++) {
      if (bySymbol[symbol].length > 0) {
        for (Score metric :
            run.problem()
                .scoring()
                .scores(Sample.ofTest(cell.fold(), predictions, bySymbol[symbol]))) {
          own.add(row(cell, panel.symbols().get(symbol), metric));
        }
      }
    }
    return own;
  }

  private static Row row(Cell cell, String symbol, Score metric) {
    return new Row(
        cell.contender().name(),
        cell.contender().head(),
        cell.seed(),
        cell.fold().number(),
        symbol,
        metric);
  }

  /** The mean of one metric over the rows where it is defined. */
  private static Score mean(List<Row> same) {
    Score first = same.get(0).metric();
    double mean =
        same.stream()
            .map(Row::metric)
            .filter(Score::isDefined)
            .mapToDouble(Score::value)
            .average()
            .orElse(Double.NaN);
    return Score.of(first.name(), mean, first.note());
  }

  /** Each metric's mean over folds, then its mean and spread over seeds. */
  static List<Summary.Score> average(List<Row> rows) {
    List<Summary.Score> scores = new ArrayList<>();
    Groups.of(rows, row -> row.metric().name())
        .forEach(
            (name, same) -> {
              double[] bySeed =
                  Groups.of(same, Row::seed).values().stream()
                      .map(Scores::mean)
                      .filter(Score::isDefined)
                      .mapToDouble(Score::value)
                      .toArray();
              if (bySeed.length > 0) {
                double mean = Arrays.stream(bySeed).average().orElseThrow();
                scores.add(new Summary.Score(name, mean, Math.sqrt(Statistics.variance(bySeed))));
              }
            });
    return scores;
  }

  /**
   * A summary of each contender over all symbols, then of each contender for each of these symbols.
   */
  public List<Summary> matrix(Collection<String> symbols) {
    Map<List<String>, List<Row>> grouped =
        Groups.of(rows, row -> List.of(row.arm(), row.head(), row.symbol()));
    List<Summary> matrix = new ArrayList<>();
    for (String symbol : Stream.concat(Stream.of(""), symbols.stream()).toList()) {
      for (Contender contender : run.contenders()) {
        List<Cell> cells =
            run.cells(contender).stream()
                .filter(
                    cell -> {
                      String panel = cell.fold().panel().name();
                      return symbol.isEmpty() || panel.isEmpty() || panel.equals(symbol);
                    })
                .toList();
        boolean complete = cells.stream().noneMatch(run::failed);
        double cpu =
            Groups.of(cells, Cell::key).values().stream()
                .mapToDouble(same -> run.result(same.get(0)).log().cpuSeconds())
                .sum();
        List<Row> own =
            grouped.getOrDefault(List.of(contender.name(), contender.head(), symbol), List.of());
        matrix.add(
            new Summary(
                contender.name(),
                contender.head(),
                symbol,
                complete ? average(own) : List.of(),
                contender.configs().size(),
                cpu));
      }
    }
    return matrix;
  }

  /** The headline metric of every symbol that has scores of its own. */
  public List<Diagnostics.SymbolScores> bySymbol() {
    String metric = run.problem().traits().metrics().get(0).name();
    List<Row> own =
        rows.stream()
            .filter(row -> !row.symbol().isEmpty() && row.metric().name().equals(metric))
            .toList();
    List<Contender> complete = run.complete();
    List<Diagnostics.SymbolScores> all = new ArrayList<>();
    Groups.of(own, Row::symbol)
        .forEach(
            (symbol, ofSymbol) -> {
              double[] scores =
                  run.contenders().stream()
                      .mapToDouble(
                          each -> complete.contains(each) ? meanOf(each, ofSymbol) : Double.NaN)
                      .toArray();
              all.add(new Diagnostics.SymbolScores(symbol, scores));
            });
    return all;
  }

  private static double meanOf(Contender contender, List<Row> ofOneMetric) {
    List<Summary.Score> mean =
        average(
            ofOneMetric.stream()
                .filter(
                    row ->
                        row.arm().equals(contender.name()) && row.head().equals(contender.head()))
                .toList());
    return mean.isEmpty() ? Double.NaN : Digits.brief(mean.get(0).mean());
  }

  /** What each contender scores on shuffled bars. */
  public List<Diagnostics.Chance> chance(int shuffles) {
    List<Diagnostics.Chance> chance = new ArrayList<>();
    for (Contender contender : run.contenders()) {
      List<Summary.Score> scores =
          IntStream.rangeClosed(1, shuffles)
              .mapToObj(history -> rows(contender, history))
              .flatMap(
                  all -> average(all.stream().filter(r -> r.symbol().isEmpty()).toList()).stream())
              .toList();
      Groups.of(scores, Summary.Score::metric)
          .forEach(
              (metric, same) -> {
                DoubleSummaryStatistics range =
                    same.stream().mapToDouble(Summary.Score::mean).summaryStatistics();
                chance.add(
                    new Diagnostics.Chance(
                        contender.name(),
                        contender.head(),
                        metric,
                        range.getAverage(),
                        range.getMin(),
                        range.getMax(),
                        same.size()));
              });
    }
    return chance;
  }
}
