package glad.report.content;

import glad.eval.result.Groups;
import glad.eval.result.RiskBacktest;
import glad.eval.result.RunResults;
import glad.report.content.TextTable.Cell;
import glad.report.content.TextTable.Column;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;

/** The backtest of a volatility study's risk figures, under its first seed. */
public final class RiskTable {
  private RiskTable() {}

  /** A row for each arm and head; none in other studies. */
  public static TextTable of(RunResults results) {
    List<RiskBacktest> all =
        Objects.requireNonNullElse(results.diagnostics().valueAtRisk(), List.of());
    List<RiskBacktest> first =
        all.stream().filter(each -> each.seed() == all.get(0).seed()).toList();
    return new TextTable(
        List.of(
            Column.text("Arm"),
            Column.number("var_1 breached", "should be 1%"),
            Column.number("After a breach", "should be 1%"),
            Column.number("On the worst dates", "of all breaches"),
            Column.number("Quantile loss", "var_1, % of price"),
            Column.number("var_5 breached", "should be 5%"),
            Column.number("Quantile loss", "var_5, % of price"),
            Column.number("Shortfall", "actual over forecast")),
        Groups.of(first, each -> Text.armAndHead(each.arm(), each.head())).entrySet().stream()
            .map(arm -> row(arm.getKey(), arm.getValue()))
            .toList());
  }

  private static List<Cell> row(String name, List<RiskBacktest> own) {
    return List.of(
        Cell.name(name),
        cell(own, "var_1", it -> Figures.percent(it.breachRate(), 2)),
        cell(own, "var_1", it -> Figures.percent(it.rateAfterBreach(), 1)),
        cell(own, "var_1", it -> Figures.percent(it.worstDatesShare(), 0)),
        cell(own, "var_1", it -> Figures.rounded(100 * it.quantileLoss(), 4)),
        cell(own, "var_5", it -> Figures.percent(it.breachRate(), 2)),
        cell(own, "var_5", it -> Figures.rounded(100 * it.quantileLoss(), 4)),
        cell(own, "shortfall_2_5", it -> Figures.rounded(it.shortfallRatio(), 3)));
  }

  private static Cell cell(
      List<RiskBacktest> own, String figure, Function<RiskBacktest, String> text) {
    return Cell.number(
        own.stream()
            .filter(it -> it.figure().equals(figure))
            .map(text)
            .findFirst()
            .orElse(Figures.UNDEFINED));
  }
}
