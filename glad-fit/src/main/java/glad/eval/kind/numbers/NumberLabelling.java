package glad.eval.kind.numbers;

import glad.api.InputException;
import glad.api.series.Bars;
import glad.api.series.Outcomes;
import glad.api.target.NumericTarget;
import glad.api.target.VolatilityTarget;
import glad.eval.panel.BarLabelling;
import glad.eval.panel.MarketPanel;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The number that follows each bar. */
public record NumberLabelling(NumericTarget target) implements BarLabelling {
  @Override
  public List<String> columns() {
    return target.columns();
  }

  @Override
  public Map<String, double[]> covariates(Bars bars) {
    return target.covariates(bars);
  }

  @Override
  public double[] outcomes(Bars bars, List<String> classes) {
    double[] values = target.values(bars);
    if (values.length != bars.size() || Arrays.stream(values).anyMatch(Double::isInfinite)) {
      throw new InputException("/target: it did not give a finite number, or NaN, for each bar");
    }
    return values;
  }

  @Override
  public Outcomes outcomes(MarketPanel panel, int[] rows) {
    return Numbers.outcomes(panel, rows);
  }

  @Override
  public String inUsersUnits(MarketPanel panel, int row) {
    if (target instanceof VolatilityTarget volatility) {
      double perBar = volatility.perBar(panel.outcome(row), panel.window(row));
      return String.format(
          Locale.ROOT, "%.1f%% a year", 100 * perBar * Math.sqrt(BarsPerYear.of(panel.bars(row))));
    }
    return panel.outcomeText(row);
  }

  @Override
  public double flipped(double outcome, List<String> classes) {
    return 1 - 2 * outcome;
  }
}
