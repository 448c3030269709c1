package glad.eval.problem.ranking;

import glad.api.series.Bars;
import glad.api.series.MarketWindow;
import glad.api.series.Outcomes;
import glad.api.series.Window;
import glad.api.target.RankTarget;
import glad.eval.data.DataSize;
import glad.eval.fit.Intake;
import glad.eval.fit.Link;
import glad.eval.fit.Predictions;
import glad.eval.fit.Sample;
import glad.eval.model.Decision;
import glad.eval.panel.Fold;
import glad.eval.panel.Framing;
import glad.eval.panel.MarketPanel;
import glad.eval.problem.FinishedRun;
import glad.eval.problem.MarketProblem;
import glad.eval.problem.Score;
import glad.eval.problem.Statistics;
import glad.eval.problem.Tables;
import glad.eval.problem.Views;
import glad.eval.problem.numbers.Numbers;
import glad.eval.result.Metric;
import glad.eval.result.StudyKind;
import glad.eval.universe.Roster;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Supplier;

/**
 * Which of a date's symbols will return the most. Its loss is minus the mean daily RankIC.
 *
 * @param costs the share of value paid per unit of position changed
 */
public record Ranking(RankTarget target, double costs) implements MarketProblem {
  private static final Metric RANK_IC =
      new Metric("rank_ic", "RankIC", "correlation", Metric.Direction.HIGHER, true);
  private static final Metric IC =
      new Metric("ic", "IC", "correlation", Metric.Direction.HIGHER, true);
  private static final Metric RANK_ICIR =
      new Metric("rank_icir", "RankICIR", "mean over deviation", Metric.Direction.HIGHER, true);

  public static final Traits TRAITS =
      new Traits(
          StudyKind.RANKING,
          "ranks",
          "RankIC",
          List.of(RANK_IC, IC, RANK_ICIR),
          List.of("interval", "per"));

  private static final double PLAUSIBLE_RANK_IC = 0.2;
  private static final String TOO_FEW = "no date has enough rows";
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

  @Override
  public Traits traits() {
    return TRAITS;
  }

  @Override
  public Defaults defaults(DataSize size) {
    return new Defaults(ARMS, HEADS, 6, 32, 0.25).lighterIfLarge(size, FEWER_ARMS, HEADS);
  }

  /** Whether returns can be ranked at all is as open as what an arm adds, so the two share 5%. */
  @Override
  public double level() {
    return 0.025;
  }

  @Override
  public List<String> baselines() {
    return List.of("factors", "context");
  }

  @Override
  public Learners learners() {
    return new RankLink().learners("mean");
  }

  @Override
  public Optional<Link> link() {
    return Optional.of(new RankLink());
  }

  @Override
  public Optional<Intake> intake() {
    return Optional.of(new RankIntake());
  }

  @Override
  public Map<String, double[]> covariates(Bars bars) {
    return target.covariates(bars);
  }

  @Override
  public int fewestSymbols() {
    return Decision.Rank.FEWEST_SYMBOLS;
  }

  @Override
  public double[] outcomes(Roster roster, Framing framing) {
    return RankedDates.of(roster).ranks(roster, target.horizon());
  }

  @Override
  public HorizonEnd horizonEnd(Roster roster, int horizon) {
    RankedDates dates = RankedDates.of(roster);
    return (bars, bar) -> dates.after(bars.time()[bar], horizon);
  }

  @Override
  public Outcomes outcomes(MarketPanel panel, int[] rows) {
    return Numbers.outcomes(panel, rows);
  }

  @Override
  public Optional<int[]> validationRows(MarketPanel panel, Supplier<int[]> all, int most) {
    return Optional.of(DateSampling.wholeDates(panel, all.get(), most));
  }

  @Override
  public double flipped(double outcome, List<String> classes) {
    return -outcome;
  }

  @Override
  public double loss(Sample sample) {
    // Subtracting keeps the loss of no skill from being printed as -0.
    return 0 - Statistics.mean(Correlations.daily(sample, Correlations::rankIc));
  }

  @Override
  public double stressLoss(Sample sample, List<Window> shown) {
    return 0 - skill(sample).value();
  }

  /** Over all the rows at once, since a sample of them has too few on any one date. */
  @Override
  public Score skill(Sample sample) {
    return Score.of(RANK_IC, Correlations.rankIc(sample), "");
  }

  @Override
  public List<Score> scores(Sample sample) {
    double[] daily = Correlations.daily(sample, Correlations::rankIc);
    double mean = Statistics.mean(daily);
    return List.of(
        Score.of(RANK_IC, mean, TOO_FEW),
        Score.of(IC, Statistics.mean(Correlations.daily(sample, Ranking::ic)), TOO_FEW),
        Score.of(RANK_ICIR, mean / Math.sqrt(Statistics.variance(daily)), "RankIC never varies"));
  }

  private static double ic(Sample date) {
    MarketPanel panel = date.fold().market();
    long decided = panel.decidedAt(date.row(date.positions()[0]));
    long closed = panel.knownAt(date.row(date.positions()[0]));
    return Correlations.pearson(
        Correlations.predicted(date),
        Correlations.values(
            date,
            i -> Holding.earned(panel.bars(date.row(i)), panel.bar(date.row(i)), decided, closed)));
  }

  @Override
  public List<Score> unitFreeScores(Sample sample) {
    double loss = loss(sample);
    return List.of(Score.of("loss", loss, TOO_FEW), Score.of(RANK_IC, 0 - loss, TOO_FEW));
  }

  @Override
  public boolean scoresEachSymbol() {
    return false;
  }

  @Override
  public List<Slicing> slicings(Fold fold) {
    boolean volumes =
        fold.market().series().stream()
            .anyMatch(each -> Arrays.stream(each.bars().volume()).anyMatch(volume -> volume > 0));
    return volumes ? List.of(DateSampling.byLiquidity(fold)) : List.of();
  }

  @Override
  public List<Fold> chanceFolds(List<Fold> real, long seed, Supplier<List<Fold>> ofShuffledBars) {
    MarketPanel shuffled = DateSampling.shuffled(real.get(0).market(), seed);
    return real.stream().map(fold -> fold.on(shuffled)).toList();
  }

  @Override
  public OptionalDouble implausible(String metric, double value, double luck) {
    return metric.equals(RANK_IC.name()) && value > PLAUSIBLE_RANK_IC + luck / 2
        ? OptionalDouble.of(PLAUSIBLE_RANK_IC)
        : OptionalDouble.empty();
  }

  @Override
  public Decision decision(
      MarketWindow window,
      boolean inTraining,
      String outside,
      List<String> classes,
      Predictions predictions,
      int i) {
    return new Decision.Rank(
        window.symbol(),
        window.scale().format(window.time(0)),
        inTraining,
        outside,
        predictions.get(i, 0));
  }

  @Override
  public void write(FinishedRun run, Tables tables, Views views) {
    tables.predictions(
        (panel, row, predictions, i) ->
            new Object[] {panel.outcome(row), predictions.get(i, 0), "", ""});
    new Portfolios(run, target, costs).write(tables, views);
  }
}
