package glad.eval.problem.ranking;

import glad.api.series.Bars;
import glad.api.series.Ranks;
import glad.api.target.RankTarget;
import glad.eval.fit.Predictions;
import glad.eval.kind.ranking.DateSampling;
import glad.eval.kind.ranking.RankLabelling;
import glad.eval.kind.ranking.RankScoring;
import glad.eval.model.Decision;
import glad.eval.panel.Fold;
import glad.eval.panel.MarketPanel;
import glad.eval.panel.Panel;
import glad.eval.problem.Defaults;
import glad.eval.problem.FinishedRun;
import glad.eval.problem.Problem;
import glad.eval.problem.Reporting;
import glad.eval.problem.Tables;
import glad.eval.problem.Views;
import glad.eval.problem.WideTable;
import glad.eval.result.StudyKind;
import glad.eval.universe.Universe;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * Which of a date's symbols will return the most.
 *
 * @param costs the share of value paid per unit of position changed
 */
public record Ranking(RankTarget target, double costs) implements Reporting {
  private static final double PLAUSIBLE_RANK_IC = 0.2;

  private static final String HEADS = "[\"ridge\", \"boosted-trees\"]";

  private static final String ARMS =
      """
      {"factors": "factors", "context": "context", "shapelets": "shapelets", "cnn": "contrastive",
       "cnn-untrained": {"type": "contrastive", "steps": 0}}
      """;

  private static final String FEWER_ARMS =
      """
      {"factors": "factors", "context": "context", "shapelets": {"type": "shapelets", "count": 24},
       "cnn": "contrastive"}
      """;

  public static final Problem.Traits TRAITS =
      new Problem.Traits(
          StudyKind.RANKING,
          "ranks",
          "RankIC",
          List.of(RankScoring.RANK_IC, RankScoring.IC, RankScoring.RANK_ICIR),
          List.of("interval", "per"),
          new Defaults(
              6,
              32,
              List.of("factors", "context"),
              size ->
                  new Defaults.Sized(ARMS, HEADS, 0.25).lighterIfLarge(size, FEWER_ARMS, HEADS)));

  public static Problem of(RankTarget target, double costs) {
    RankScoring scoring = new RankScoring();
    return new Problem(
        TRAITS,
        scoring.learners(),
        Optional.of(new RankLabelling(target)),
        scoring,
        new Ranking(target, costs));
  }

  @Override
  public List<Slicing> slicings(Fold fold) {
    boolean volumes =
        fold.market().series().stream()
            .anyMatch(each -> Arrays.stream(each.bars().volume()).anyMatch(volume -> volume > 0));
    return volumes ? List.of(byLiquidity(fold)) : List.of();
  }

  /** The thirds of each test date's symbols by their trailing traded value. */
  private static Slicing byLiquidity(Fold fold) {
    MarketPanel panel = fold.market();
    IdentityHashMap<Bars, double[]> tradedValues = new IdentityHashMap<>();
    byte[] thirds = new byte[fold.testSize()];
    for (int[] date : DateSampling.byDate(panel, fold.testRows())) {
      double[] values = new double[date.length];
      for (int i = 0; i < date.length; i++) {
        Bars bars = panel.bars(date[i]);
        values[i] = tradedValues.computeIfAbsent(bars, Universe::tradedValue)[panel.bar(date[i])];
      }
      double[] ranks = Ranks.centred(values);
      for (int i = 0; i < date.length; i++) {
        thirds[date[i] - fold.testStart()] = (byte) (3 * (ranks[i] + 0.5));
      }
    }
    return new Slicing(
        "liquidity", List.of("low", "medium", "high"), row -> thirds[row - fold.testStart()]);
  }

  @Override
  public OptionalDouble implausible(String metric, double value, double luck) {
    return metric.equals(RankScoring.RANK_IC.name()) && value > PLAUSIBLE_RANK_IC + luck / 2
        ? OptionalDouble.of(PLAUSIBLE_RANK_IC)
        : OptionalDouble.empty();
  }

  @Override
  public List<String> units() {
    return List.of("predicted is a score without a unit: only its order within a date counts.");
  }

  @Override
  public Decision decision(Decided at, Predictions predictions, int i) {
    return new Decision.Rank(
        at.symbol(), at.time(), at.inTraining(), at.outside(), predictions.get(i, 0));
  }

  @Override
  public void write(FinishedRun run, Tables tables, Views views) {
    tables.predictions(
        (panel, row, predictions, i) ->
            new Object[] {panel.outcome(row), predictions.get(i, 0), "", ""});
    new Portfolios(run, target, costs).write(tables, views);
  }

  @Override
  public Optional<WideTable.Content> wide(List<Panel> panels) {
    return Optional.of(WideTable.Content.NUMBER);
  }
}
