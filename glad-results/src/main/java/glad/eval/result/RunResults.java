package glad.eval.result;

import java.util.List;

/**
 * What a run found, bounded in size; stored as {@code explain/results.json}. Everywhere in it, an
 * empty symbol means all symbols together, an empty head means that the arm has none, and times are
 * ISO text.
 *
 * @param format the run folder's format version
 * @param headline the answer to the briefing's question, and what to know before believing it
 * @param answers one plain sentence per arm
 * @param matrix per arm and head in study order, the no-skill arm first; then the same per symbol
 *     where there are 2 to 60 symbols
 * @param warnings what must be seen before trusting a number, such as implausible skill
 * @param notes repairs, exclusions, subsampling and undefined scores
 */
public record RunResults(
    int format,
    Overview overview,
    Briefing briefing,
    String headline,
    List<Answer> answers,
    List<Increment> increments,
    List<Verdict> verdicts,
    List<Summary> matrix,
    List<FoldDates> folds,
    Diagnostics diagnostics,
    List<ArmCard> cards,
    List<ForecastView> forecasts,
    List<PathView> paths,
    List<RankingView> rankings,
    List<NumberView> numbers,
    List<GateResult> gates,
    List<Failure> failures,
    DataQuality dataQuality,
    List<String> warnings,
    List<String> notes,
    Provenance provenance) {

  public static final int FORMAT = 3;

  /** Whether every cell finished and every gate held. */
  public boolean passed() {
    return failures.isEmpty() && gates.stream().allMatch(GateResult::passed);
  }

  /**
   * What was asked.
   *
   * @param noSkill {@code base-rate} or {@code last-value}
   * @param baseline the arm to beat, or empty text
   * @param loss what tuning and verdicts minimise, in words
   * @param metrics those of this kind of study, the headline first
   * @param trials the configurations that each tunable cell tried
   * @param testRows the windows or cases that each arm was scored on
   */
  public record Overview(
      String name,
      StudyKind kind,
      String question,
      String noSkill,
      String baseline,
      String loss,
      List<Metric> metrics,
      List<ArmInfo> arms,
      List<String> heads,
      List<Long> seeds,
      int trials,
      List<String> symbols,
      long testRows) {}

  /**
   * One arm.
   *
   * @param type its provider's name, such as {@code raw}, {@code contrastive} or {@code fused}
   * @param configuration its resolved JSON
   */
  public record ArmInfo(String name, String type, String configuration) {}

  /** The finding for one arm, as a sentence that does not repeat the arm's name. */
  public record Answer(String arm, String sentence) {}

  /**
   * One fold. Each range is of decisions, both ends included; the gaps between them are purged.
   *
   * @param symbol empty where symbols are pooled
   */
  public record FoldDates(
      String symbol,
      int fold,
      String trainFrom,
      String trainTo,
      String validationFrom,
      String validationTo,
      String testFrom,
      String testTo,
      int trainRows,
      int validationRows,
      int testRows) {}

  /** One gate: what it requires, and what was found. */
  public record GateResult(String gate, boolean passed, String found) {}

  /** A cell that did not finish. */
  public record Failure(
      String arm, String head, long seed, int fold, String symbol, String message) {}

  /**
   * Where the run came from.
   *
   * @param command the command line that repeats it
   */
  public record Provenance(
      String command,
      String version,
      String java,
      String kernels,
      String dataHash,
      double wallSeconds,
      int cells,
      int cellsReused) {}
}
