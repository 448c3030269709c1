package glad.eval.score;

import glad.eval.data.Panel;
import glad.eval.design.Line;
import glad.eval.fit.Answers;
import glad.eval.result.Diagnostics;
import glad.eval.result.StudyKind;
import glad.eval.result.Summary;
import glad.eval.run.Cell;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Every cell's scores, by symbol and over all symbols, and their means. */
public final class Scores {
  /** Reports list symbols one by one only up to this many; the CSV files always do. */
  public static final int MOST_LISTED_SYMBOLS = 60;

  private final Ledger ledger;
  private final Map<String, List<Row>> rowsOfCell = new HashMap<>();
  private final List<Row> rows = new ArrayList<>();

  /** One line of {@code scores.csv}; an empty symbol covers all symbols. */
  public record Row(String arm, String head, long seed, int fold, String symbol, Metric metric) {}

  public Scores(Ledger ledger) {
    this.ledger = ledger;
    ledger.lines().forEach(line -> rows.addAll(rows(line, 0)));
  }

  public List<Row> rows() {
    return rows;
  }

  private List<Row> rows(Line line, int history) {
    List<Row> all = new ArrayList<>();
    for (List<Cell> cells :
        Ledger.group(ledger.cells(line, history), c -> List.of(c.seed(), c.fold().number()))
            .values()) {
      Cell first = cells.get(0);
      List<Row> own =
          cells.stream()
              .filter(cell -> !ledger.failed(cell))
              .flatMap(cell -> rowsOfCell.computeIfAbsent(cell.key(), k -> score(cell)).stream())
              .map(row -> row(first, row.symbol(), row.metric()))
              .toList();
      boolean pooled = own.stream().anyMatch(row -> row.symbol().isEmpty());
      if (!pooled && cells.stream().noneMatch(ledger::failed)) {
        Ledger.group(own, row -> row.metric().name())
            .values()
            .forEach(same -> all.add(row(first, "", mean(same))));
      }
      all.addAll(own);
    }
    return all;
  }

  /**
   * Rows are pooled only where one classifier scored them all. Separate models and prices in
   * different units get the mean of their symbols' scores instead.
   */
  private List<Row> score(Cell cell) {
    Answers answers = ledger.result(cell).test();
    Panel panel = cell.fold().panel();
    List<Row> own = new ArrayList<>();
    if (ledger.design().kind() == StudyKind.CLASSIFICATION && panel.name().isEmpty()) {
      Metrics.of(cell.fold(), answers).all().forEach(metric -> own.add(row(cell, "", metric)));
    }
    int[][] bySymbol = Metrics.partition(cell.fold(), panel.symbols().size(), panel::symbolOf);
    for (int symbol = 0; symbol < bySymbol.length; symbol++) {
      if (bySymbol[symbol].length > 0) {
        for (Metric metric : new Metrics(cell.fold(), answers, bySymbol[symbol]).all()) {
          own.add(row(cell, panel.symbols().get(symbol), metric));
        }
      }
    }
    return own;
  }

  private static Row row(Cell cell, String symbol, Metric metric) {
    return new Row(
        cell.line().name(), cell.line().head(), cell.seed(), cell.fold().number(), symbol, metric);
  }

  /** The mean of one metric over the rows where it is defined. */
  private static Metric mean(List<Row> same) {
    Metric first = same.get(0).metric();
    double mean =
        same.stream()
            .map(Row::metric)
            .filter(Metric::isDefined)
            .mapToDouble(Metric::value)
            .average()
            .orElse(Double.NaN);
    return Metric.of(first.name(), mean, first.note());
  }

  /** Each metric's mean over folds, then its mean and spread over seeds. */
  static List<Summary.Score> average(List<Row> rows) {
    List<Summary.Score> scores = new ArrayList<>();
    Ledger.group(rows, row -> row.metric().name())
        .forEach(
            (name, same) -> {
              double[] bySeed =
                  Ledger.group(same, Row::seed).values().stream()
                      .map(Scores::mean)
                      .filter(Metric::isDefined)
                      .mapToDouble(Metric::value)
                      .toArray();
              if (bySeed.length > 0) {
                double mean = Arrays.stream(bySeed).average().orElseThrow();
                scores.add(new Summary.Score(name, mean, Math.sqrt(GainTest.variance(bySeed))));
              }
            });
    return scores;
  }

  /** A summary of each line over all symbols, then of each line for each of these symbols. */
  public List<Summary> matrix(Collection<String> symbols) {
    Map<List<String>, List<Row>> grouped =
        Ledger.group(rows, row -> List.of(row.arm(), row.head(), row.symbol()));
    List<Summary> matrix = new ArrayList<>();
    for (String symbol : Stream.concat(Stream.of(""), symbols.stream()).toList()) {
      for (Line line : ledger.lines()) {
        List<Cell> cells =
            ledger.cells(line).stream()
                .filter(
                    cell -> {
                      String panel = cell.fold().panel().name();
                      return symbol.isEmpty() || panel.isEmpty() || panel.equals(symbol);
                    })
                .toList();
        boolean complete = cells.stream().noneMatch(ledger::failed);
        double cpu =
            Ledger.group(cells, Cell::key).values().stream()
                .mapToDouble(same -> ledger.result(same.get(0)).log().cpuSeconds())
                .sum();
        List<Row> own = grouped.getOrDefault(List.of(line.name(), line.head(), symbol), List.of());
        matrix.add(
            new Summary(
                line.name(),
                line.head(),
                symbol,
                complete ? average(own) : List.of(),
                line.recipes().size(),
                cpu));
      }
    }
    return matrix;
  }

  /** What each line scores on shuffled bars. */
  public List<Diagnostics.Chance> chance() {
    int shuffles = ledger.design().market() == null ? 0 : ledger.design().market().chance();
    List<Diagnostics.Chance> chance = new ArrayList<>();
    for (Line line : ledger.lines()) {
      List<Summary.Score> scores =
          IntStream.rangeClosed(1, shuffles)
              .mapToObj(history -> rows(line, history))
              .flatMap(
                  all -> average(all.stream().filter(r -> r.symbol().isEmpty()).toList()).stream())
              .toList();
      Ledger.group(scores, Summary.Score::metric)
          .forEach(
              (metric, same) -> {
                DoubleSummaryStatistics range =
                    same.stream().mapToDouble(Summary.Score::mean).summaryStatistics();
                chance.add(
                    new Diagnostics.Chance(
                        line.name(),
                        line.head(),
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
