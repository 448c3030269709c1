package glad.cli;

import glad.eval.model.Decision;
import glad.eval.model.Model;
import glad.eval.result.Csv;
import glad.eval.result.StudyKind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * The columns in which a model's decisions are printed. An older file prints those that it always
 * did.
 *
 * @param steps whether each step of a path has a line
 */
record DecisionTable(Model model, boolean steps) {

  List<String> header() {
    String answer =
        model.kind() == StudyKind.RANKING
            ? ""
            : model.info().classes().isEmpty() ? ",low,high" : ",score,probability";
    String names =
        (steps ? "symbol,time,field,step,predicted" : "symbol,time,predicted")
            + answer
            + ",in_training"
            + (flagged() ? ",outside" : "")
            + (model.splitsForecasts() ? ",market,stock" : "")
            + (model.givesRisk()
                ? ",median_volatility,expected_volatility,var_1,var_5,shortfall_2_5,log_ratio,lift"
                : "");
    List<String> header = new ArrayList<>(List.of(names.split(",", -1)));
    if (everyClass()) {
      model.info().classes().forEach(name -> header.add("probability_" + name));
    }
    return header;
  }

  /** The first format has no universe. */
  private boolean flagged() {
    return model.info().format() > 1;
  }

  private boolean everyClass() {
    return model.info().classes().size() > 2 && model.info().format() > 2;
  }

  void write(Csv csv, Decision decision) {
    for (List<Object> answer : steps ? steps(decision) : List.of(answer(decision))) {
      List<Object> row = new ArrayList<>(List.of(decision.symbol(), decision.time()));
      row.addAll(answer);
      row.add(decision.inTraining());
      if (flagged()) {
        row.add(decision.outside());
      }
      if (decision instanceof Decision.Value value) {
        addParts(value, row);
      } else if (everyClass()) {
        row.addAll(((Decision.Label) decision).probabilities());
      }
      csv.row(row.toArray());
    }
  }

  private void addParts(Decision.Value value, List<Object> row) {
    if (model.splitsForecasts()) {
      Collections.addAll(row, value.market(), value.stock());
    }
    Decision.Risk risk = value.risk();
    if (risk != null && model.givesRisk()) {
      Collections.addAll(
          row,
          value.predicted(),
          risk.expectedVolatility(),
          risk.var1(),
          risk.var5(),
          risk.shortfall(),
          risk.logRatio(),
          risk.lift());
    }
  }

  private static List<List<Object>> steps(Decision decision) {
    List<Decision.Step> path =
        decision instanceof Decision.Price price
            ? price.path()
            : ((Decision.Columns) decision).path();
    return path.stream()
        .map(it -> List.<Object>of(it.field(), it.step(), it.predicted(), it.low(), it.high()))
        .toList();
  }

  private static List<Object> answer(Decision decision) {
    if (decision instanceof Decision.Label d) {
      return List.of(d.predicted(), d.score(), d.probability());
    }
    if (decision instanceof Decision.Price d) {
      return List.of(d.predicted(), d.low(), d.high());
    }
    if (decision instanceof Decision.Rank d) {
      return List.of(d.predicted());
    }
    Decision.Value d = (Decision.Value) decision;
    return List.of(d.predicted(), d.low(), d.high());
  }
}
