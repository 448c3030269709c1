package glad.all;

import static glad.all.Studies.GLAD;
import static glad.all.Studies.market;
import static glad.all.Studies.number;
import static glad.all.Studies.rows;
import static glad.all.Studies.study;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import glad.api.series.Bars;
import glad.api.series.Moments;
import glad.api.series.Trailing;
import glad.eval.AuditReport;
import glad.eval.RunOptions;
import glad.eval.Study;
import glad.eval.model.Decision;
import glad.eval.model.FitRequest;
import glad.eval.result.RunResults;
import glad.eval.result.Verdict;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NumericStudyTest {
  private static final String KEYS =
      "'target': 'realised-volatility', 'heads': ['ridge'], 'stress': true, 'arms': {'context': 'context', 'har': 'har', 'both': {'type': 'fused', 'of': ['context', 'har']}}";

  @TempDir Path folder;

  @Test
  void scoresEqualThoseOfThePredictions() {
    market(folder, 2, 1500, 1, 0);
    Path out = folder.resolve("out");
    RunResults results =
        GLAD.run(
            study(folder, KEYS + ", 'gates': [{'metric': 'r2', 'min': 0, 'arm': 'har'}]"), out);

    List<Map<String, String>> rows =
        rows(out.resolve("predictions.csv"), "arm", "har", "fold", "2");
    double[] errors =
        rows.stream()
            .mapToDouble(row -> number(row, "actual") - number(row, "predicted"))
            .toArray();
    double mse = Arrays.stream(errors).map(error -> error * error).average().orElseThrow();
    double deviation =
        Moments.of(rows.stream().mapToDouble(row -> number(row, "actual")).toArray()).deviation();
    // No lift can do better than the one that these very rows would choose.
    double bestLift =
        Math.log(Arrays.stream(errors).map(error -> Math.exp(2 * error)).average().orElseThrow());
    double leastQlike = bestLift - 2 * Arrays.stream(errors).average().orElseThrow();
    Map<String, Double> scores =
        Studies.figures(out.resolve("scores.csv"), "arm", "har", "fold", "2", "symbol", "");
    assertThat(scores.get("mse")).isCloseTo(mse, within(1e-12));
    assertThat(scores.get("r2")).isCloseTo(1 - mse / (deviation * deviation), within(1e-9));
    assertThat(scores.get("qlike")).isBetween(leastQlike, leastQlike + 0.05);
    assertThat(results.passed()).isTrue();
    assertThat(results.verdicts().get(0)).extracting(Verdict::baseline).isEqualTo("mean");
    assertThat(results.increments()).hasSize(2);
    assertThat(results.diagnostics().stress()).isNotEmpty();
    assertThat(results.cards().get(0).projection().outcomes()).contains("low", "middle", "high");
  }

  @Test
  void aModelGivesAnnualisedVolatilityWithAnIntervalThatCovers() {
    market(folder, 1, 3000, 2, 0);
    Study study = study(folder, KEYS);
    Path file = folder.resolve("model.glad");
    GLAD.fit(study, FitRequest.of("both").withUntil(LocalDate.of(2007, 1, 1).atStartOfDay()))
        .save(file);
    Bars bars = GLAD.prices(study).stretches().get(0);
    List<Decision.Value> decisions = new ArrayList<>();
    GLAD.load(file).predict(bars, decision -> decisions.add((Decision.Value) decision));

    double[] came = Trailing.rootMeanSquare(Trailing.logReturns(bars.close()), 5);
    int first = bars.size() - decisions.size();
    double covered =
        IntStream.range(0, decisions.size() - 5)
            .filter(i -> !decisions.get(i).inTraining())
            .mapToDouble(
                i -> {
                  // The synthetic market trades on every weekday.
                  double annual = came[first + i + 5] * Math.sqrt(365.25 * 5 / 7);
                  return decisions.get(i).low() <= annual && annual <= decisions.get(i).high()
                      ? 1
                      : 0;
                })
            .average()
            .orElseThrow();
    assertThat(covered).isBetween(0.84, 0.96);
  }

  @Test
  void theAuditPassesAndFlipsTheNumbers() {
    market(folder, 2, 900, 3, 0);
    AuditReport report =
        GLAD.audit(study(folder, KEYS), folder.resolve("out"), RunOptions.defaults());

    assertThat(report.passed()).isTrue();
    assertThat(report.checks())
        .extracting(AuditReport.Check::check)
        .contains("flip-labels", "rewrite-future");
  }

  @Test
  void aHeadThatOnlyClassifiesIsRefused() {
    assertThatThrownBy(() -> GLAD.check(study(folder, "'target': 'realised-volatility'")))
        .hasMessageContaining("does not predict numbers");
  }
}
