package glad.cli;

import glad.api.series.Bars;
import glad.eval.Glad;
import glad.eval.model.Decision;
import glad.eval.model.Model;
import glad.eval.model.Scorecard;
import glad.eval.result.Csv;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "score",
    description =
        "Score a model on the outcomes known since its training; exit 1 if it has become worse.")
final class ScoreCommand extends ModelCommand {
  @Mixin PageFlag page = new PageFlag();

  @Override
  boolean needsOutcomes(Model model) {
    return true;
  }

  @Override
  int print(Model model, List<Bars> stretches) {
    Scorecard card = model.score(stretches);
    List<String> header =
        new ArrayList<>(List.of("month", "rows", "loss", "no_skill_loss", "baseline_loss"));
    header.addAll(card.all().shares().keySet());
    Csv csv = new Csv(out(), header);
    for (Scorecard.Period period : card.periods()) {
      List<Object> row =
          new ArrayList<>(
              List.of(
                  period.name(),
                  period.rows(),
                  period.loss(),
                  period.noSkillLoss(),
                  period.baselineLoss()));
      row.addAll(period.shares().values());
      csv.row(row.toArray());
    }
    out().flush();
    progress().note(card.headline());
    card.standings().forEach(standing -> progress().note(standing.sentence()));
    // Rows outside the universe are not scored, but these are, and may explain a bad month.
    model.latest(stretches).stream()
        .map(Decision::outside)
        .filter(reason -> reason.startsWith("no-") || reason.endsWith("-peers"))
        .distinct()
        .forEach(
            reason ->
                progress().note("The latest rows are unlike those of training: " + reason + "."));
    page.write(() -> Glad.pages().of(card), progress());
    return card.worse() ? Main.FAILED : Main.DONE;
  }
}
