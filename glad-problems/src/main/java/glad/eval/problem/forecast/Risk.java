package glad.eval.problem.forecast;

import glad.api.series.Bars;
import glad.api.series.Series;
import glad.api.series.TimeScale;
import glad.eval.cell.Cell;
import glad.eval.fit.Contender;
import glad.eval.fit.Predictions;
import glad.eval.kind.forecast.PricePredictions;
import glad.eval.panel.Clocks;
import glad.eval.panel.Fold;
import glad.eval.panel.MarketPanel;
import glad.eval.problem.FinishedRun;
import glad.eval.result.Groups;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** The sign rule of every forecaster, beside buy-and-hold and coin flips, symbol by symbol. */
public final class Risk {
  public static final String BUY_AND_HOLD = "buy-and-hold";
  private static final int COIN_FLIPS = 1000;

  private final FinishedRun run;
  private final Map<String, Tape> tapes = new LinkedHashMap<>();

  /**
   * One symbol's test rows, over all folds in order of time.
   *
   * @param returns what a position that is decided on at each row earns; see {@link Fills}
   * @param valuedAt when each of those returns has been earned
   */
  public record Tape(
      String symbol, MarketPanel panel, int[] rows, double[] returns, long[] valuedAt) {

    /** Measured from the data, so that it suits any bar size and calendar. */
    public double barsPerYear() {
      int last = rows[rows.length - 1];
      long end = panel.bars(last).time()[panel.bar(last) + 1];
      return rows.length * 365.25 * TimeScale.DAY / (end - panel.decidedAt(rows[0]));
    }

    public Backtest buyAndHold(double cost) {
      double[] always = new double[rows.length];
      Arrays.fill(always, 1);
      return new Backtest(always, returns, cost);
    }

    /** The 5% and 95% net values of random long/short rules after each of these bars. */
    public double[][] coinFlipRange(int[] bars, double cost) {

      double[][] values = new double[bars.length][COIN_FLIPS];
      SplittableRandom random = new SplittableRandom(rows.length);
      double[] positions = new double[rows.length];
      for (int flip = 0; flip < COIN_FLIPS; flip++) {
        Arrays.setAll(positions, bar -> random.nextBoolean() ? 1 : -1);
        double[] value = new Backtest(positions, returns, cost).netValue();
        for (int i = 0; i < bars.length; i++) {
          values[i][flip] = value[bars[i]];
        }
      }
      Arrays.stream(values).forEach(Arrays::sort);
      return IntStream.of(COIN_FLIPS / 20, COIN_FLIPS - 1 - COIN_FLIPS / 20)
          .mapToObj(rank -> Arrays.stream(values).mapToDouble(sorted -> sorted[rank]).toArray())
          .toArray(double[][]::new);
    }
  }

  /** One arm's predictions along a tape, under one seed. */
  public record Rule(Contender contender, long seed, Tape tape, PricePredictions predictions) {
    /** Long if the forecast is above the last close, short if below, else flat. */
    public Backtest backtest(double cost) {
      double[] positions = new double[tape.rows().length];
      Arrays.setAll(
          positions,
          i -> Math.signum(predictions.close(i) - tape.panel().lastClose(tape.rows()[i])));
      return new Backtest(positions, tape.returns(), cost);
    }
  }

  public Risk(FinishedRun run) {
    this.run = run;
    Groups.of(run.folds(), Fold::panel).values().forEach(this::addTapes);
  }

  private void addTapes(List<Fold> folds) {
    MarketPanel panel = folds.get(0).market();
    List<int[][]> parts = folds.stream().map(Fold::bySymbol).toList();
    List<List<Bars>> stretches =
        List.copyOf(Clocks.bySymbol(panel.series().stream().map(Series::bars).toList()).values());
    for (int symbol = 0; symbol < stretches.size(); symbol++) {
      IntStream.Builder tested = IntStream.builder();
      for (int f = 0; f < folds.size(); f++) {
        for (int position : parts.get(f)[symbol]) {
          tested.add(folds.get(f).testStart() + position);
        }
      }
      int[] rows = tested.build().toArray();
      if (rows.length > 0) {
        String name = panel.symbols().get(symbol);
        long[] decisions = Arrays.stream(rows).mapToLong(panel::decidedAt).toArray();
        Fills fills = new Fills(stretches.get(symbol), this::isCut);
        int horizon = panel.framing().horizon();
        tapes.put(
            name,
            new Tape(
                name,
                panel,
                rows,
                fills.returns(decisions, horizon),
                fills.exitTimes(decisions, horizon)));
      }
    }
  }

  private boolean isCut(Bars before, Bars after) {
    return run.data().isCut(before.symbol(), before.time()[before.size() - 1], after.time()[0]);
  }

  public List<Tape> tapes() {
    return List.copyOf(tapes.values());
  }

  /** Visits, by contender, seed and symbol, every rule whose cells all finished. */
  public void forEachRule(Consumer<Rule> visitor) {
    for (Contender contender : run.contenders()) {
      for (List<Cell> cells :
          Groups.of(run.cells(contender), c -> List.of(c.seed(), c.fold().panel().name()))
              .values()) {
        if (cells.stream().noneMatch(run::failed)) {
          rules(cells).forEach(visitor);
        }
      }
    }
  }

  private List<Rule> rules(List<Cell> cells) {
    Cell first = cells.get(0);
    List<Predictions> predictions = cells.stream().map(cell -> run.result(cell).test()).toList();
    List<int[][]> parts = cells.stream().map(cell -> cell.fold().bySymbol()).toList();
    List<String> symbols = first.fold().panel().symbols();
    List<Rule> rules = new ArrayList<>();
    for (int symbol = 0; symbol < symbols.size(); symbol++) {
      int index = symbol;
      Tape tape = tapes.get(symbols.get(symbol));
      if (tape != null) {
        double[] values =
            IntStream.range(0, cells.size())
                .boxed()
                .flatMap(f -> Arrays.stream(parts.get(f)[index]).mapToObj(predictions.get(f)::row))
                .flatMapToDouble(Arrays::stream)
                .toArray();
        rules.add(
            new Rule(
                first.contender(),
                first.seed(),
                tape,
                new PricePredictions(new Predictions(predictions.get(0).columns(), values))));
      }
    }
    return rules;
  }
}
