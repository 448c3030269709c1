package glad.eval.kind.ranking;

import glad.api.series.Window;
import glad.eval.fit.Link;
import glad.eval.fit.Sample;
import glad.eval.kind.Learners;
import glad.eval.kind.Score;
import glad.eval.kind.Scoring;
import glad.eval.kind.Statistics;
import glad.eval.panel.MarketPanel;
import glad.eval.result.Metric;
import java.util.List;
import java.util.Optional;

/** Judges an order of symbols, date by date. Its loss is minus the mean daily RankIC. */
public record RankScoring() implements Scoring {
  public static final Metric RANK_IC =
      new Metric("rank_ic", "RankIC", "correlation", Metric.Direction.HIGHER, true);

  public static final Metric IC =
      new Metric("ic", "IC", "correlation", Metric.Direction.HIGHER, true);

  public static final Metric RANK_ICIR =
      new Metric("rank_icir", "RankICIR", "mean over deviation", Metric.Direction.HIGHER, true);

  private static final String TOO_FEW = "no date has enough rows";

  public Learners learners() {
    return new RankLink().learners(new RankFormat());
  }

  @Override
  public Optional<Link> link() {
    return Optional.of(new RankLink());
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
        Score.of(IC, Statistics.mean(Correlations.daily(sample, RankScoring::ic)), TOO_FEW),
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
  public boolean punishesNoise() {
    return false;
  }
}
