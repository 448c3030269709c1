package glad.cli;

import glad.api.series.Bars;
import glad.eval.model.Decision;
import glad.eval.model.Model;
import glad.eval.result.Csv;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "predict", description = "Print a model's decision for every window.")
final class PredictCommand extends ModelCommand {
  @Option(names = "--latest", description = "Only at each symbol's last bar.")
  boolean latest;

  @Override
  void print(Model model, List<Bars> stretches) {
    List<Bars> usable = longEnough(model, latest ? latest(stretches) : stretches);
    usable.forEach(model::check);
    String columns = model.info().classes().isEmpty() ? "low,high" : "score,probability";
    Csv csv = new Csv(out(), "symbol,time,predicted," + columns + ",in_training");
    for (Bars bars : usable) {
      if (latest) {
        write(csv, model.latest(bars));
      } else {
        model.predict(bars, decision -> write(csv, decision));
      }
    }
  }

  private static void write(Csv csv, Decision decision) {
    if (decision instanceof Decision.Label d) {
      csv.row(d.symbol(), d.time(), d.predicted(), d.score(), d.probability(), d.inTraining());
    } else if (decision instanceof Decision.Value d) {
      csv.row(d.symbol(), d.time(), d.predicted(), d.low(), d.high(), d.inTraining());
    } else if (decision instanceof Decision.Price d) {
      csv.row(d.symbol(), d.time(), d.predicted(), d.low(), d.high(), d.inTraining());
    }
  }
}
