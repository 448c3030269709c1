package glad.report.html;

import glad.eval.result.ArmCard;
import glad.eval.result.Diagnostics;
import glad.eval.result.ForecastView;
import glad.eval.result.Increment;
import glad.eval.result.NumberView;
import glad.eval.result.RankingView;
import glad.eval.result.RunResults;
import glad.eval.result.Summary;
import glad.eval.result.Verdict;
import glad.report.content.Metrics;
import glad.report.content.RunTables;
import glad.report.content.Text;
import java.util.ArrayList;
import java.util.List;

/**
 * What the page's scripts draw; {@code results.d.ts} declares the same shape for them.
 *
 * @param matrix the scores over all symbols
 * @param featuredScores the scores of each symbol whose forecasts are drawn
 */
record ChartData(
    RunResults.Overview overview,
    boolean dated,
    List<Increment> increments,
    List<Verdict> verdicts,
    List<Summary> matrix,
    List<Summary> featuredScores,
    String averaging,
    List<Metrics.Heading> metrics,
    List<RunResults.FoldDates> folds,
    Diagnostics diagnostics,
    List<RankingView> rankings,
    List<ArmCard> cards,
    List<ForecastView> forecasts,
    List<NumberView> numbers) {

  /**
   * Takes curves, then cards, for as long as they fit.
   *
   * @param room the characters of JSON that the page has left
   */
  static ChartData of(RunResults results, int room) {
    List<Summary> overall = RunTables.overall(results);
    List<String> featured = results.forecasts().stream().map(ForecastView::symbol).toList();
    ChartData data =
        new ChartData(
            results.overview(),
            Text.isDated(results.overview()),
            new ArrayList<>(),
            results.verdicts(),
            overall,
            results.matrix().stream().filter(row -> featured.contains(row.symbol())).toList(),
            RunTables.averaging(results),
            Metrics.in(results.overview(), overall),
            results.folds(),
            results.diagnostics(),
            results.rankings(),
            new ArrayList<>(),
            new ArrayList<>(),
            new ArrayList<>());
    int left = room - PageJson.embeddable(data).length();
    left = fillIncrements(data.increments(), results.increments(), left);
    left = fill(data.numbers(), results.numbers(), left);
    left = fill(data.forecasts(), results.forecasts(), left);
    // Every arm's first card comes before any arm's second.
    List<ArmCard> bySymbol =
        RunTables.grouped(results.cards(), ArmCard::symbol).values().stream()
            .flatMap(List::stream)
            .toList();
    fill(data.cards(), bySymbol, left);
    return data;
  }

  /** Every increment stays, but the curves of later symbols may use only half of the room. */
  private static int fillIncrements(List<Increment> kept, List<Increment> offered, int room) {
    int left = room;
    for (List<Increment> ofSymbol : RunTables.grouped(offered, Increment::symbol).values()) {
      List<Increment> taken =
          left > room / 2 ? ofSymbol : ofSymbol.stream().map(ChartData::withoutCurve).toList();
      kept.addAll(taken);
      left -= PageJson.embeddable(taken).length();
    }
    return left;
  }

  private static Increment withoutCurve(Increment whole) {
    return new Increment(
        whole.arm(),
        whole.symbol(),
        whole.baseline(),
        whole.gain(),
        whole.high(),
        whole.p(),
        whole.finding(),
        whole.baselineLoss(),
        whole.skill(),
        whole.detectable(),
        whole.note(),
        List.of(),
        new double[0]);
  }

  private static <T extends Record> int fill(List<T> kept, List<T> offered, int room) {
    int left = room;
    for (T item : offered) {
      int size = PageJson.embeddable(item).length() + 1;
      if (size > left && !kept.isEmpty()) {
        break;
      }
      kept.add(item);
      left -= size;
    }
    return left;
  }
}
