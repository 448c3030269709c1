package glad.cli;

import glad.api.InputException;
import glad.api.series.Bars;
import glad.eval.model.Decision;
import glad.eval.model.Model;
import glad.eval.result.Csv;
import glad.eval.result.StudyKind;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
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

  private final Map<String, Long> outside = new ConcurrentSkipListMap<>();

  @Override
  boolean onlyLatest() {
    return latest;
  }

  @Override
  int print(Model model, List<Bars> stretches) {
    if (path && model.kind() != StudyKind.FORECAST && model.kind() != StudyKind.SERIES) {
      throw new InputException("--path needs a forecaster, and this model predicts one outcome");
    }
    if (model.kind() == StudyKind.RANKING && latest) {
      List<Decision> decisions = model.latest(stretches);
      LatestRanking.print(decisions, out(), progress()::note);
      count(decisions);
    } else {
      DecisionTable table = new DecisionTable(model, path || model.kind() == StudyKind.SERIES);
      Csv csv = new Csv(out(), table.header());
      if (latest) {
        count(model.latest(stretches)).forEach(decision -> table.write(csv, decision));
      } else {
        Lines lines = new Lines();
        model.predict(stretches, batch -> lines.of(count(batch), table::write), out()::write);
      }
    }
    outside.forEach(
        (reason, rows) ->
            progress()
                .note(
                    "Outside what the model was trained on, so not to be relied on: %d row(s), %s."
                        .formatted(rows, reason)));
    return Main.DONE;
  }

  private List<Decision> count(List<Decision> decisions) {
    decisions.stream()
        .map(Decision::outside)
        .filter(reason -> !reason.isEmpty())
        .forEach(reason -> outside.merge(reason, 1L, Long::sum));
    return decisions;
  }
}
