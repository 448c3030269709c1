package glad.eval.problem.numbers;

import glad.api.series.TimeScale;
import glad.eval.cell.Cell;
import glad.eval.cores.Cores;
import glad.eval.explain.Digits;
import glad.eval.fit.Contender;
import glad.eval.fit.Predictions;
import glad.eval.panel.Fold;
import glad.eval.panel.MarketPanel;
import glad.eval.problem.FinishedRun;
import glad.eval.problem.Thinning;
import glad.eval.result.Groups;
import glad.eval.result.NumberView;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;

/** What the report draws of predicted numbers: the mean of all symbols, and the first few. */
final class NumberViews {
  /** About 2 MB of a page. */
  private static final int MOST_VALUES = 400_000;

  private static final int MOST_SYMBOLS = 10;

  /** The rows that one core converts at a time. */
  private static final int PIECE = 4096;

  private final FinishedRun run;
  private final Regression problem;
  private final List<Contender> arms;

  /**
   * By symbol and date: the sums of the outcomes and of each arm's predictions, then their count.
   */
  private final Map<String, Map<Long, double[]>> sums = new LinkedHashMap<>();

  /** One test row, as a term of the {@link #sums}. */
  private record Shown(String symbol, long time, double[] values) {}

  private NumberViews(FinishedRun run, Regression problem) {
    this.run = run;
    this.problem = problem;
    arms = arms(run);
  }

  /** Each arm under its first head, unless a cell of it failed. */
  static List<Contender> arms(FinishedRun run) {
    return Groups.firsts(run.contenders(), Contender::name).stream()
        .filter(arm -> run.isComplete(arm) && !arm.equals(run.noSkill()))
        .toList();
  }

  static List<NumberView> of(FinishedRun run, Regression problem, Optional<MarketParts> parts) {
    NumberViews views = new NumberViews(run, problem);
    if (views.arms.isEmpty()) {
      return List.of();
    }
    if (run.symbols().size() > 1) {
      views.sums.put("", new TreeMap<>());
    }
    List<List<Cell>> cells = views.arms.stream().map(run::firstSeed).toList();
    for (int fold = 0; fold < cells.get(0).size(); fold++) {
      int index = fold;
      views.add(cells.stream().map(own -> own.get(index)).toList());
    }
    return views.sums.entrySet().stream()
        .map(e -> views.view(e.getKey(), e.getValue(), parts))
        .toList();
  }

  /** Takes one fold's cells, one for each arm. */
  private void add(List<Cell> cells) {
    Fold fold = cells.get(0).fold();

    List<Predictions> predictions = cells.stream().map(cell -> run.result(cell).test()).toList();
    Cores.inOrder(
        (fold.testSize() + PIECE - 1) / PIECE,
        piece ->
            IntStream.range(piece * PIECE, Math.min(fold.testSize(), (piece + 1) * PIECE))
                .mapToObj(i -> shown(fold, i, predictions))
                .toList(),
        rows -> rows.forEach(this::add));
  }

  private Shown shown(Fold fold, int i, List<Predictions> predictions) {
    MarketPanel panel = fold.market();
    int row = fold.testStart() + i;
    DoubleUnaryOperator inUnits = problem.inUsersUnits(panel, row);
    double[] values = new double[arms.size() + 2];
    values[0] = inUnits.applyAsDouble(panel.outcome(row));
    for (int arm = 0; arm < arms.size(); arm++) {
      values[1 + arm] = inUnits.applyAsDouble(predictions.get(arm).get(i, 0));
    }
    values[values.length - 1] = 1;
    return new Shown(panel.symbol(row), panel.decidedAt(row), values);
  }

  private void add(Shown row) {
    if (sums.size() <= MOST_SYMBOLS) {
      sums.putIfAbsent(row.symbol(), new TreeMap<>());
    }
    add("", row.time(), row.values());
    add(row.symbol(), row.time(), row.values());
  }

  private void add(String symbol, long time, double[] values) {
    Map<Long, double[]> byDate = sums.get(symbol);
    if (byDate != null) {
      double[] sum = byDate.computeIfAbsent(time, date -> new double[values.length]);
      Arrays.setAll(sum, i -> sum[i] + values[i]);
    }
  }

  private NumberView view(String symbol, Map<Long, double[]> byDate, Optional<MarketParts> parts) {
    List<double[]> curves =
        IntStream.rangeClosed(0, arms.size())
            .mapToObj(
                c ->
                    byDate.values().stream()
                        .mapToDouble(sum -> sum[c] / sum[sum.length - 1])
                        .toArray())
            .toList();
    int[] kept =
        Thinning.within(
            Math.min(Thinning.MOST_POINTS, MOST_VALUES / sums.size() / (curves.size() + 3)),
            curves);
    List<Long> dates = List.copyOf(byDate.keySet());
    TimeScale scale = run.markets().get(0).scale();
    return new NumberView(
        symbol,
        problem instanceof VolatilityRegression,
        dates.size(),
        Arrays.stream(kept).mapToObj(i -> scale.format(dates.get(i))).toList(),
        Digits.brief(curves.get(0), kept),
        IntStream.range(0, arms.size())
            .mapToObj(
                arm ->
                    new NumberView.Track(
                        arms.get(arm).name(), Digits.brief(curves.get(1 + arm), kept)))
            .toList(),
        parts
            .filter(any -> !symbol.isEmpty())
            .map(
                each ->
                    new NumberView.Track(
                        each.arm(),
                        Digits.brief(dates.stream().mapToDouble(each::at).toArray(), kept)))
            .orElse(null));
  }
}
