package glad.eval.problem.forecast;

import glad.api.series.Field;
import glad.eval.cell.Cell;
import glad.eval.fit.Predictions;
import glad.eval.kind.Score;
import glad.eval.kind.forecast.PathLabelling;
import glad.eval.kind.forecast.PathPredictions;
import glad.eval.kind.forecast.PricePredictions;
import glad.eval.panel.MarketPanel;
import glad.eval.panel.Panel;
import glad.eval.problem.RowSource;
import glad.eval.problem.Tables;
import glad.eval.result.Csv;
import java.util.List;
import java.util.function.ObjDoubleConsumer;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/** The CSV files that only forecasts have. */
record ForecastTables(Tables tables, Risk risk, double cost) {

  void write() {
    forecasts();
    if (tables.run().finished().anyMatch(this::hasContributions)) {
      components();
    }
    risks();
    netValues();
  }

  private void forecasts() {
    tables.perRow(
        "forecasts.csv",
        "arm,seed,fold,symbol,time,field,last,actual,predicted,low,high",
        (csv, cell, rows, i, row) -> {
          MarketPanel panel = cell.fold().market();
          PathPredictions paths = new PathPredictions(PathLabelling.task(panel), rows);
          for (Field field : paths.task().outputs()) {
            int at = paths.task().finalIndex(field);
            csv.row(
                cell.contender().name(),
                cell.seed(),
                cell.fold().number(),
                panel.symbol(row),
                panel.time(row),
                field.label(),
                panel.value(row, field, 0),
                panel.value(row, field, panel.framing().horizon()),
                paths.predicted(i, at),
                paths.low(i, at),
                paths.high(i, at));
          }
        });
  }

  /**
   * Reads lines of both tables back. A later dividend rescales a symbol's adjusted prices, so they
   * are taken relative to the last close.
   */
  static List<RowSource> sources() {
    return List.of(
        new RowSource("predictions.csv", (line, panel, row, into) -> true),
        new RowSource("forecasts.csv", ForecastTables::read));
  }

  private static boolean read(
      UnaryOperator<String> line, Panel panel, int row, ObjDoubleConsumer<String> into) {
    if (!line.apply("field").equals(Field.CLOSE.label())) {
      return true;
    }
    MarketPanel market = panel.market().orElseThrow();
    double scale = market.lastClose(row) / Double.parseDouble(line.apply("last"));
    for (String column : List.of(Predictions.PREDICTED, "low", "high")) {

      into.accept(column, Csv.parse(line.apply(column)) * scale);
    }
    return Math.abs(Double.parseDouble(line.apply("actual")) * scale / market.actualClose(row) - 1)
        < 1e-4;
  }

  private boolean hasContributions(Cell cell) {
    return new PricePredictions(tables.run().result(cell).test()).hasContributions();
  }

  private void components() {
    tables.perRow(
        "components.csv",
        "arm,seed,fold,symbol,time,base,global,local,forecast",
        (csv, cell, rows, i, row) -> {
          PricePredictions predictions = new PricePredictions(rows);
          if (predictions.hasContributions(i)) {
            csv.row(
                cell.contender().name(),
                cell.seed(),
                cell.fold().number(),
                cell.fold().panel().symbol(row),
                cell.fold().panel().time(row),
                predictions.base(i),
                predictions.global(i),
                predictions.local(i),
                predictions.close(i));
          }
        });
  }

  private void risks() {
    double[] costs = DoubleStream.of(0, cost).distinct().toArray();
    tables.write(
        "risk.csv",
        "arm,seed,symbol,cost,metric,value",
        csv -> {
          risk.forEachRule(
              rule -> {
                for (double paid : costs) {
                  figures(
                      csv, rule.contender().name(), rule.seed(), rule.tape(), rule.backtest(paid));
                }
              });
          for (Risk.Tape tape : risk.tapes()) {
            for (double paid : costs) {
              figures(csv, Risk.BUY_AND_HOLD, null, tape, tape.buyAndHold(paid));
              double[][] range = tape.coinFlipRange(new int[] {tape.rows().length - 1}, paid);
              csv.row("coin-flip", "", tape.symbol(), paid, "net_value_5", range[0][0]);
              csv.row("coin-flip", "", tape.symbol(), paid, "net_value_95", range[1][0]);
            }
          }
        });
  }

  private static void figures(
      Csv csv, String rule, @Nullable Long seed, Risk.Tape tape, Backtest backtest) {
    for (Score metric : backtest.metrics(tape.barsPerYear())) {
      csv.row(rule, seed, tape.symbol(), backtest.cost(), metric.name(), metric.value());
    }
  }

  private void netValues() {
    tables.write(
        "net_value.csv",
        "arm,seed,symbol,time,position,net_value,net_value_after_costs,additive_net_value",
        csv -> {
          risk.forEachRule(
              rule ->
                  curve(csv, rule.contender().name(), rule.seed(), rule.tape(), rule.backtest(0)));
          risk.tapes()
              .forEach(tape -> curve(csv, Risk.BUY_AND_HOLD, null, tape, tape.buyAndHold(0)));
        });
  }

  private void curve(Csv csv, String rule, @Nullable Long seed, Risk.Tape tape, Backtest free) {
    double[] before = free.netValue();
    double[] after = new Backtest(free.positions(), free.returns(), cost).netValue();
    double[] additive = free.additiveNetValue();
    for (int i = 0; i < before.length; i++) {
      csv.row(
          rule,
          seed,
          tape.symbol(),
          tape.panel().time(tape.rows()[i]),
          (int) free.positions()[i],
          before[i],
          after[i],
          additive[i]);
    }
  }
}
