package glad.eval.score;

import glad.api.series.Field;
import glad.api.series.TimeScale;
import glad.eval.data.Fold;
import glad.eval.data.MarketPanel;
import glad.eval.design.Line;
import glad.eval.fit.Answers;
import glad.eval.run.Cell;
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

  private final Ledger ledger;
  private final Map<String, Tape> tapes = new LinkedHashMap<>();

  /** One symbol's test rows, over all folds in order of time. */
  public record Tape(String symbol, MarketPanel panel, int[] rows) {
    public double[] returns() {
      return Arrays.stream(rows)
          .mapToDouble(row -> panel.value(row, Field.CLOSE, 1) / panel.lastClose(row) - 1)
          .toArray();
    }

    /** Measured from the data, so that it suits any bar size and calendar. */
    public double barsPerYear() {
      int last = rows[rows.length - 1];
      long end = panel.bars(last).time()[panel.bar(last) + 1];
      return rows.length * 365.25 * TimeScale.DAY / (end - panel.decidedAt(rows[0]));
    }

    public Backtest buyAndHold(double cost) {
      double[] always = new double[rows.length];
      Arrays.fill(always, 1);
      return new Backtest(always, returns(), cost);
    }

    /** The 5% and 95% net values of random long/short rules after each of these bars. */
    public double[][] coinFlipRange(int[] bars, double cost) {
      double[] returns = returns();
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

  /** One arm's answers along a tape, under one seed. */
  public record Run(Line line, long seed, Tape tape, Answers answers) {
    /** Long if the forecast is above the last close, short if below, else flat. */
    public Backtest backtest(double cost) {
      double[] positions = new double[tape.rows().length];
      Arrays.setAll(
          positions, i -> Math.signum(answers.close(i) - tape.panel().lastClose(tape.rows()[i])));
      return new Backtest(positions, tape.returns(), cost);
    }
  }

  public Risk(Ledger ledger) {
    this.ledger = ledger;
    Ledger.group(ledger.plan().folds(), Fold::panel)
        .forEach(
            (panel, folds) -> {
              List<int[][]> parts = folds.stream().map(Risk::bySymbol).toList();
              for (int symbol = 0; symbol < panel.symbols().size(); symbol++) {
                IntStream.Builder rows = IntStream.builder();
                for (int f = 0; f < folds.size(); f++) {
                  for (int position : parts.get(f)[symbol]) {
                    rows.add(folds.get(f).testStart() + position);
                  }
                }
                Tape tape =
                    new Tape(
                        panel.symbols().get(symbol), (MarketPanel) panel, rows.build().toArray());
                if (tape.rows().length > 0) {
                  tapes.put(tape.symbol(), tape);
                }
              }
            });
  }

  public List<Tape> tapes() {
    return List.copyOf(tapes.values());
  }

  /** Visits, by line, seed and symbol, every run whose cells all finished. */
  public void forEachRun(Consumer<Run> visitor) {
    for (Line line : ledger.lines()) {
      for (List<Cell> cells :
          Ledger.group(ledger.cells(line), c -> List.of(c.seed(), c.fold().panel().name()))
              .values()) {
        if (cells.stream().noneMatch(ledger::failed)) {
          runs(cells).forEach(visitor);
        }
      }
    }
  }

  private List<Run> runs(List<Cell> cells) {
    Cell first = cells.get(0);
    List<Answers> answers = cells.stream().map(cell -> ledger.result(cell).test()).toList();
    List<int[][]> parts = cells.stream().map(cell -> bySymbol(cell.fold())).toList();
    List<String> symbols = first.fold().panel().symbols();
    List<Run> runs = new ArrayList<>();
    for (int symbol = 0; symbol < symbols.size(); symbol++) {
      int index = symbol;
      Tape tape = tapes.get(symbols.get(symbol));
      if (tape != null) {
        double[] values =
            IntStream.range(0, cells.size())
                .boxed()
                .flatMap(f -> Arrays.stream(parts.get(f)[index]).mapToObj(answers.get(f)::row))
                .flatMapToDouble(Arrays::stream)
                .toArray();
        runs.add(
            new Run(first.line(), first.seed(), tape, new Answers(values, answers.get(0).width())));
      }
    }
    return runs;
  }

  private static int[][] bySymbol(Fold fold) {
    return Metrics.partition(fold, fold.panel().symbols().size(), fold.panel()::symbolOf);
  }
}
