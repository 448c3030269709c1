package glad.all;

import static glad.all.Studies.GLAD;
import static glad.all.Studies.number;
import static glad.all.Studies.rows;
import static org.assertj.core.api.Assertions.assertThat;

import glad.eval.Glad;
import glad.eval.result.ArmCard;
import glad.eval.result.ForecastView;
import glad.eval.result.RunResults;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a run keeps for its report. */
class ReportViewsTest {
  @TempDir Path folder;

  @Test
  void everySymbolThatFitsHasAllItsDatesAndEachSeedItsOwnRisk() {
    Studies.market(folder, 6, 1500, 1, 0);
    Path run = folder.resolve("run");
    String keys =
        "'target': 'close', 'heads': null, 'arms': ['ridge'], 'seeds': [1, 2], 'split': {'type': 'holdout', 'train': 0.3}";
    GLAD.run(Studies.study(folder, keys), run);
    List<ForecastView> views = Glad.results(run).forecasts();
    assertThat(views).hasSize(6);
    ForecastView view = views.get(5);
    assertThat(view.test().times()).hasSize(view.testRows()).hasSizeGreaterThan(900);
    assertThat(view.risk().stream().filter(risk -> risk.rule().equals("ridge")))
        .extracting(ForecastView.RiskSummary::sharpe)
        .containsExactlyElementsOf(
            rows(
                    run.resolve("risk.csv"),
                    "arm",
                    "ridge",
                    "symbol",
                    view.symbol(),
                    "metric",
                    "sharpe")
                .stream()
                .filter(row -> number(row, "cost") == 0)
                .map(row -> number(row, "value"))
                .toList())
        .hasSize(2);
    assertThat(view.risk().get(0).sharpe()).as("the last value never trades").isNaN();
  }

  @Test
  void aCardDatesItsEncoderItsHeadAndTheBarsOfItsShapelets() {
    List<Map<String, String>> bars = Studies.table(Studies.market(folder, 1, 900, 1, 0).get(0));
    String keys = "'arms': {'s': {'type': 'shapelets', 'count': 3, 'candidates': 20}}";
    RunResults results = GLAD.run(Studies.study(folder, keys), folder.resolve("run"));
    ArmCard card = results.cards().get(0);
    RunResults.FoldDates fold = results.folds().get(card.fold() - 1);
    assertThat(card.facts())
        .containsEntry("encoder fitted on", fold.trainFrom() + " to " + fold.trainTo())
        .containsEntry("head trained on", fold.trainFrom() + " to " + fold.validationTo());

    List<String> dates = bars.stream().map(bar -> bar.get("Date")).toList();
    assertThat(card.shapelets()).isNotEmpty();
    for (ArmCard.Shapelet shapelet : card.shapelets()) {
      ArmCard.Match source = shapelet.source();
      int first = dates.indexOf(source.window().time()) - source.window().candles().length + 1;
      assertThat(source.from()).isEqualTo(dates.get(first + source.start()));
      assertThat(source.to())
          .isEqualTo(dates.get(first + source.start() + shapelet.values().length - 1));
    }
  }
}
