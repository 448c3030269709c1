package glad.eval.result;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** How far the scores hold. Losses are the study's own; all but confusions average over seeds. */
public record Diagnostics(
    List<Slice> stability,
    List<StressLoss> stress,
    List<Chance> chance,
    List<Calibration> calibration,
    List<Confusion> confusions,
    @Nullable List<SymbolScores> bySymbol,
    @Nullable List<RiskBacktest> valueAtRisk) {

  /**
   * One symbol's headline metric. Runs before format 3 have no list of these.
   *
   * @param scores one for each of the matrix's rows over all symbols; NaN where undefined
   */
  public record SymbolScores(String symbol, double[] scores) {}

  /**
   * An arm on part of the test rows.
   *
   * @param by {@code seed}, {@code year}, {@code trend} (down, flat, up), {@code volatility} (low,
   *     medium, high) or {@code symbol} (up to 60)
   * @param gain the no-skill arm's loss minus this arm's
   */
  public record Slice(
      String arm, String head, String by, String slice, long rows, double loss, double gain) {}

  /**
   * An arm on altered test windows.
   *
   * @param scenario {@code price-scale, tick-rounding, wick-noise, added-trend} or {@code
   *     scaled-volatility}
   * @param lost the loss on altered windows minus that on the same windows unaltered
   */
  public record StressLoss(String arm, String head, String scenario, double loss, double lost) {}

  /** A metric on shuffled bars: its mean and range over the shuffles. */
  public record Chance(
      String arm, String head, String metric, double mean, double low, double high, int shuffles) {}

  /**
   * A reliability curve over the non-empty tenths of probability: of the positive class, or with
   * more than two classes of the predicted one.
   */
  public record Calibration(
      String arm, String head, double[] predicted, double[] observed, long[] rows) {}

  /** The first seed's test cases of one set, as {@code counts[actual][predicted]}. */
  public record Confusion(
      String arm, String head, String symbol, List<String> classes, int[][] counts) {}
}
