package glad.cli;

import glad.api.InputException;
import glad.api.series.Bars;
import glad.eval.model.Decision;
import glad.eval.model.Model;
import glad.eval.result.Csv;
import glad.eval.result.StudyKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "predict", description = "Print a model's decision for every window.")
final class PredictCommand extends ModelCommand {
  @Option(
      names = "--latest",
      description = "Only at each symbol's last bar; for a rank model, today's ranking.")
  boolean latest;

  @Option(names = "--path", description = "For a forecast of prices, every step up to the horizon.")
  boolean path;

  @Override
  boolean onlyLatest() {
    return latest;
  }

  @Override
  void print(Model model, List<Bars> stretches) {
    boolean ranks = model.kind() == StudyKind.RANKING;
    if (ranks && latest) {
      LatestRanking.print(model.latest(stretches), out(), progress()::note);
      return;
    }
    // The first format has no universe.
    boolean flagged = model.info().format() > 1;
    if (path && model.kind() != StudyKind.FORECAST && model.kind() != StudyKind.SERIES) {
      throw new InputException("--path needs a forecaster, and this model predicts one outcome");
    }
    boolean steps = path || model.kind() == StudyKind.SERIES;
    boolean split = model.splitsForecasts();
    String columns =
        ranks ? "" : model.info().classes().isEmpty() ? ",low,high" : ",score,probability";
    Csv csv =
        new Csv(
            out(),
            (steps ? "symbol,time,field,step,predicted" : "symbol,time,predicted")
                + columns
                + ",in_training"
                + (flagged ? ",outside" : "")
                + (split ? ",market,stock" : ""));
    Map<String, Long> outside = new TreeMap<>();
    Consumer<Decision> printer =
        decision -> {
          for (List<Object> answer : steps ? steps(decision) : List.of(answer(decision))) {
            List<Object> row = new ArrayList<>(List.of(decision.symbol(), decision.time()));
            row.addAll(answer);
            row.add(decision.inTraining());
            if (flagged) {
              row.add(decision.outside());
            }
            if (split && decision instanceof Decision.Value value) {
              row.addAll(List.of(value.market(), value.stock()));
            }
            csv.row(row.toArray());
          }
          outside.merge(decision.outside(), 1L, Long::sum);
        };
    if (latest) {
      model.latest(stretches).forEach(printer);
    } else {
      model.predict(stretches, printer);
    }
    outside.remove("");
    outside.forEach(
        (reason, rows) ->
            progress()
                .note(
                    "Outside what the model was trained on, so not to be relied on: "
                        + rows
                        + " row(s), "
                        + reason
                        + "."));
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
