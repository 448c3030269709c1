package glad.eval.output;

import glad.api.read.Finding;
import glad.api.read.Finding.Action;
import glad.api.series.Bars;
import glad.eval.data.Dataset;
import glad.eval.panel.MarketPanel;
import glad.eval.problem.Tables;
import glad.eval.result.DataQuality;
import glad.eval.universe.LeftOut;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Everything in the prices that the readers or the universe kept out of a study, or mended. */
final class QualityTable {
  static final String NAME = "data_quality.csv";

  private QualityTable() {}

  /** Writes the table of a study of prices, and sums it up. */
  static DataQuality write(Dataset data, List<MarketPanel> panels, Tables tables) {
    if (panels.isEmpty()) {
      return DataQuality.NONE;
    }
    List<Finding> findings = new ArrayList<>(data.findings());
    Set<String> accounted = new HashSet<>();
    for (MarketPanel panel : panels) {
      accounted.addAll(panel.symbols());
      panel.roster().leftOut().forEach(rows -> findings.add(outside(rows)));
    }
    for (Bars bars : data.stretches()) {
      if (accounted.add(bars.symbol())) {
        String why =
            "it has too few bars in a row or another bar size, or \"universe\" excludes it";
        findings.add(new Finding(bars.symbol(), "", "unused", Action.LEFT_OUT, 0, why));
      }
    }
    findings.sort(Comparator.comparing(Finding::symbol).thenComparing(Finding::time));
    tables.write(
        NAME,
        "symbol,time,kind,action,bars,detail",
        findings,
        (csv, it) ->
            csv.row(
                it.symbol(), it.time(), it.kind(), it.action().label(), it.bars(), it.detail()));
    return DataQuality.of(findings);
  }

  private static Finding outside(LeftOut rows) {
    String detail =
        "%d rows %s, the last on %s".formatted(rows.rows(), rows.reason().words(), rows.to());
    return new Finding(
        rows.symbol(), rows.from(), rows.reason().label(), Action.NOT_SCORED, rows.rows(), detail);
  }
}
