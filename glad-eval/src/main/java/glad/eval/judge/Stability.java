package glad.eval.judge;

import glad.api.series.Bars;
import glad.api.series.TimeScale;
import glad.eval.cell.Cell;
import glad.eval.cores.Cores;
import glad.eval.fit.Contender;
import glad.eval.fit.Predictions;
import glad.eval.fit.Sample;
import glad.eval.fit.SuppliedLearner;
import glad.eval.kind.Score;
import glad.eval.panel.Fold;
import glad.eval.panel.MarketPanel;
import glad.eval.panel.Timeline;
import glad.eval.problem.FinishedRun;
import glad.eval.result.Diagnostics;
import glad.eval.result.Groups;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Scores on parts of the test rows: by seed, calendar year, hour, regime and symbol. Each is scored
 * within a fold, since pooling folds distorts AUC, and then averaged by rows.
 */
public final class Stability {
  /** The dates on which a table of predictions has any, if it lacks some. The slice is its arm. */
  private static final String OWN_DATES = "predicted-by";

  private static final List<String> DIMENSIONS =
      List.of(
          "seed",
          "year",
          "hour",
          "trend",
          "volatility",
          "liquidity",
          "symbol",
          Stability.OWN_DATES);

  private final FinishedRun run;
  private final Map<Fold, Map<Part, int[]>> partsOfFold = new HashMap<>();
  private final Map<String, Map<Part, List<Score>>> metricsOfCell;

  private record Part(String by, String slice) {}

  /**
   * One contender on one part.
   *
   * @param metrics the study's loss first, and last its gain over the no-skill arm
   */
  public record Row(
      String arm, String head, String by, String slice, long rows, List<Score> metrics) {
    public Diagnostics.Slice toSlice() {
      return new Diagnostics.Slice(
          arm,
          head,
          by,
          slice,
          rows,
          metrics.get(0).value(),
          metrics.get(metrics.size() - 1).value());
    }
  }

  private record Weighted(Score metric, int rows) {}

  private Stability(FinishedRun run) {
    this.run = run;
    List<Map<Part, int[]>> parts = Cores.map(run.folds(), this::cut);
    for (int i = 0; i < parts.size(); i++) {
      partsOfFold.put(run.folds().get(i), parts.get(i));
    }
    run.contenders().forEach(this::addOwnDates);
    metricsOfCell =
        FinishedRun.byKey(
            run.complete().stream().flatMap(contender -> run.cells(contender).stream()),
            cell -> score(cell, parts(cell)));
  }

  private void addOwnDates(Contender contender) {
    if (contender.arm().learner() instanceof SuppliedLearner supplied) {
      List<int[]> rows =
          Cores.map(run.folds(), fold -> supplied.onItsDates(fold, run.seeds().get(0)));
      if (rows.stream().mapToLong(own -> own.length).sum()
          < run.folds().stream().mapToLong(Fold::testSize).sum()) {
        IntStream.range(0, rows.size())
            .filter(i -> rows.get(i).length > 0)
            .forEach(
                i ->
                    Objects.requireNonNull(partsOfFold.get(run.folds().get(i)))
                        .put(new Part(OWN_DATES, contender.name()), rows.get(i)));
      }
    }
  }

  private Map<Part, int[]> parts(Cell cell) {
    return Objects.requireNonNull(partsOfFold.get(cell.fold()));
  }

  /** The rows of every contender that finished; undated cases have none. */
  public static List<Row> of(FinishedRun run) {
    if (run.timelines().isEmpty() || !run.isComplete(run.noSkill())) {
      return List.of();
    }
    Stability stability = new Stability(run);
    Map<Part, List<Weighted>> noSkill = stability.gather(run.noSkill());
    List<Row> rows = new ArrayList<>();
    for (Contender contender : run.complete()) {
      Map<Part, List<Weighted>> own = stability.gather(contender);
      for (Part part :
          own.keySet().stream()
              .sorted(Comparator.comparingInt(p -> DIMENSIONS.indexOf(p.by())))
              .toList()) {
        rows.add(
            stability.row(
                contender,
                part,
                own.getOrDefault(part, List.of()),
                noSkill.getOrDefault(part, List.of())));
      }
    }
    return rows.stream().filter(row -> row.metrics().get(0).isDefined()).toList();
  }

  /** The scores of each arm that predicts only some dates, on those dates. */
  public static Map<String, List<Score>> onOwnDates(List<Row> rows) {
    return rows.stream()
        .filter(row -> row.by().equals(OWN_DATES) && row.slice().equals(row.arm()))
        .collect(Collectors.toMap(Row::arm, Row::metrics));
  }

  private Row row(Contender contender, Part part, List<Weighted> own, List<Weighted> noSkill) {
    List<Score> metrics = new ArrayList<>(average(own));
    metrics.add(Score.of("gain", average(noSkill).get(0).value() - metrics.get(0).value(), ""));
    long scored =
        own.stream()
            .filter(each -> each.metric().name().equals(metrics.get(0).name()))
            .mapToLong(Weighted::rows)
            .sum();
    long seeds = part.by().equals("seed") ? 1 : run.seeds().size();
    return new Row(
        contender.name(), contender.head(), part.by(), part.slice(), scored / seeds, metrics);
  }

  private static List<Score> average(List<Weighted> all) {
    List<Score> means = new ArrayList<>();
    for (List<Weighted> same : Groups.of(all, each -> each.metric().name()).values()) {
      List<Weighted> defined = same.stream().filter(each -> each.metric().isDefined()).toList();
      double sum = defined.stream().mapToDouble(each -> each.metric().value() * each.rows()).sum();
      Score first = same.get(0).metric();
      means.add(
          Score.of(
              first.name(), sum / defined.stream().mapToLong(Weighted::rows).sum(), first.note()));
    }
    return means;
  }

  private Map<Part, List<Weighted>> gather(Contender contender) {
    Map<Part, List<Weighted>> gathered = new LinkedHashMap<>();
    for (Cell cell : run.cells(contender)) {
      Map<Part, int[]> parts = parts(cell);
      Objects.requireNonNull(metricsOfCell.get(cell.key()))
          .forEach(
              (part, metrics) -> {
                Part named = part.by().equals("seed") ? new Part("seed", "" + cell.seed()) : part;
                int rows = parts.getOrDefault(part, new int[0]).length;
                List<Weighted> list = gathered.computeIfAbsent(named, p -> new ArrayList<>());
                metrics.forEach(metric -> list.add(new Weighted(metric, rows)));
              });
    }
    return gathered;
  }

  private Map<Part, List<Score>> score(Cell cell, Map<Part, int[]> parts) {
    Predictions predictions = run.result(cell).test();
    Map<Part, List<Score>> metrics = new LinkedHashMap<>();
    parts.forEach(
        (part, rows) ->
            metrics.put(
                part,
                run.problem()
                    .scoring()
                    .unitFreeScores(Sample.ofTest(cell.fold(), predictions, rows))));
    return metrics;
  }

  private Map<Part, int[]> cut(Fold fold) {
    Timeline panel = fold.timeline();
    Map<Part, int[]> parts = new LinkedHashMap<>();
    add(parts, fold, "seed", List.of(""), row -> 0);
    IntUnaryOperator year = row -> TimeScale.toDateTime(panel.decidedAt(row)).getYear();
    int firstYear = year.applyAsInt(fold.testStart());
    List<String> years =
        IntStream.rangeClosed(firstYear, year.applyAsInt(fold.testEnd() - 1))
            .mapToObj(Integer::toString)
            .toList();
    add(parts, fold, "year", years, row -> year.applyAsInt(row) - firstYear);
    if (panel.scale() != TimeScale.DATE) {
      add(
          parts,
          fold,
          "hour",
          IntStream.range(0, 24).mapToObj("%02d"::formatted).toList(),
          row -> TimeScale.toDateTime(panel.decidedAt(row)).getHour());
    }
    panel
        .market()
        .filter(market -> market.bars(fold.testStart()).hasPrices())
        .ifPresent(
            market -> {
              add(
                  parts,
                  fold,
                  "trend",
                  List.of("down", "flat", "up"),
                  tercile(fold, row -> trend(market, row)));
              add(
                  parts,
                  fold,
                  "volatility",
                  List.of("low", "medium", "high"),
                  tercile(fold, variance(market)));
            });
    run.problem()
        .reporting()
        .slicings(fold)
        .forEach(own -> add(parts, fold, own.by(), own.slices(), own.sliceOf()));
    int symbols = run.symbols().size();
    if (run.problem().scoring().scoresEachSymbol()
        && symbols > 1
        && symbols <= Scores.MOST_LISTED_SYMBOLS) {
      add(parts, fold, "symbol", panel.symbols(), panel::symbolOf);
    }
    return parts;
  }

  private static void add(
      Map<Part, int[]> parts, Fold fold, String by, List<String> slices, IntUnaryOperator sliceOf) {
    int[][] partition = fold.partition(slices.size(), sliceOf);
    for (int slice = 0; slice < partition.length; slice++) {
      if (partition[slice].length > 0) {
        parts.put(new Part(by, slices.get(slice)), partition[slice]);
      }
    }
  }

  /** Which third of the fold's training rows a row's measure falls in. */
  private static IntUnaryOperator tercile(Fold fold, IntToDoubleFunction measure) {
    double[] sorted = Arrays.stream(fold.training()).mapToDouble(measure).sorted().toArray();
    double lower = sorted[sorted.length / 3];
    double upper = sorted[2 * sorted.length / 3];
    return row -> {
      double value = measure.applyAsDouble(row);
      return value < lower ? 0 : value > upper ? 2 : 1;
    };
  }

  private static double trend(MarketPanel panel, int row) {
    return panel.lastClose(row)
        / panel.bars(row).close()[panel.bar(row) - panel.framing().window() + 1];
  }

  /** The summed squared returns of a row's window, as a difference of running sums. */
  private static IntToDoubleFunction variance(MarketPanel panel) {
    IdentityHashMap<Bars, double[]> sums = new IdentityHashMap<>();
    return row -> {
      double[] own = sums.computeIfAbsent(panel.bars(row), Stability::runningSquares);
      return own[panel.bar(row)] - own[panel.bar(row) - panel.framing().window() + 1];
    };
  }

  private static double[] runningSquares(Bars bars) {
    double[] close = bars.close();
    double[] sums = new double[close.length];
    for (int bar = 1; bar < close.length; bar++) {
      double change = close[bar] / close[bar - 1] - 1;
      sums[bar] = sums[bar - 1] + change * change;
    }
    return sums;
  }
}
