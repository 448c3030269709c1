package glad.report.html;

import glad.eval.result.ArmCard;
import glad.eval.result.DataQuality;
import glad.eval.result.Diagnostics;
import glad.eval.result.ForecastView;
import glad.eval.result.Groups;
import glad.eval.result.Increment;
import glad.eval.result.NumberView;
import glad.eval.result.PathView;
import glad.eval.result.RankingView;
import glad.eval.result.RunResults;
import glad.eval.result.Summary;
import glad.eval.result.Verdict;
import glad.report.content.Metrics;
import glad.report.content.QualityTables;
import glad.report.content.RunTables;
import glad.report.content.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * What the page's scripts draw; {@code results.d.ts} declares the same shape for them.
 *
 * @param matrix the scores over all symbols
 * @param symbolScores the scores of each symbol, where there are few enough
 */
record ChartData(
    RunResults.Overview overview,
    boolean dated,
    List<Increment> increments,
    List<Verdict> verdicts,
    List<Summary> matrix,
    List<Summary> symbolScores,
    String averaging,
    List<Metrics.Heading> metrics,
    List<RunResults.FoldDates> folds,
    Diagnostics diagnostics,
    List<RankingView> rankings,
    List<ArmCard> cards,
    List<ForecastView> forecasts,
    List<PathView> paths,
    List<NumberView> numbers,
    DataQuality quality,
    Map<String, String> actions) {

  /** With every curve and card. */
  static ChartData whole(RunResults results) {
    return of(
        results, results.increments(), results.cards(), results.forecasts(), results.numbers());
  }

  private static ChartData of(
      RunResults results,
      List<Increment> increments,
      List<ArmCard> cards,
      List<ForecastView> forecasts,
      List<NumberView> numbers) {
    List<Summary> overall = RunTables.overall(results);
    return new ChartData(
        results.overview(),
        Text.isDated(results.overview()),
        increments,
        results.verdicts(),
        overall,
        results.matrix().stream().filter(row -> !row.symbol().isEmpty()).toList(),
        RunTables.averaging(results),
        Metrics.in(results.overview(), overall),
        results.folds(),
        results.diagnostics(),
        results.rankings(),
        cards,
        forecasts,
        results.paths(),
        numbers,
        results.dataQuality(),
        new TreeMap<>(QualityTables.ACTIONS));
  }

  /**
   * Takes curves, then cards, for as long as they fit.
   *
   * @param room the bytes that the page has left
   */
  static ChartData within(RunResults results, int room) {
    ChartData data =
        of(results, new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    int left = room - PageJson.packed(data).length();
    left = fillIncrements(data.increments(), results.increments(), left);
    left = fill(data.numbers(), results.numbers(), left);
    left = fill(data.forecasts(), results.forecasts(), left);
    // Every arm's first card comes before any arm's second.
    List<ArmCard> bySymbol =
        Groups.of(results.cards(), ArmCard::symbol).values().stream()
            .flatMap(List::stream)
            .toList();
    fill(data.cards(), bySymbol, left);
    return data;
  }

  /** Every increment stays, but the curves of later symbols may use only half of the room. */
  private static int fillIncrements(List<Increment> kept, List<Increment> offered, int room) {
    int left = room;
    for (List<Increment> ofSymbol : Groups.of(offered, Increment::symbol).values()) {
      List<Increment> taken =
          left > room / 2 ? ofSymbol : ofSymbol.stream().map(ChartData::withoutCurve).toList();
      kept.addAll(taken);
      left -= PageJson.packed(taken).length();
    }
    return left;
  }

  private static Increment withoutCurve(Increment whole) {
    return new Increment(
        whole.arm(),
        whole.symbol(),
        whole.baseline(),
        whole.head(),
        whole.gain(),
        whole.low(),
        whole.high(),
        whole.worthwhile(),
        whole.p(),
        whole.finding(),
        whole.baselineLoss(),
        whole.skill(),
        whole.detectable(),
        whole.note(),
        whole.dates(),
        List.of(),
        new double[0]);
  }

  private static <T extends Record> int fill(List<T> kept, List<T> offered, int room) {
    int left = room;
    for (T item : offered) {
      int size = PageJson.packed(item).length() + 1;
      if (size > left && !kept.isEmpty()) {
        break;
      }
      kept.add(item);
      left -= size;
    }
    return left;
  }
}
