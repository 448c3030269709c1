package glad.eval.verdict;

import glad.eval.result.Increment;
import glad.eval.result.Verdict;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One held-out gain with its interval. Numbers are in units of the loss, and null where a cell
 * failed or the dates were too few.
 *
 * @param p one-sided, for a gain above {@code worthwhile}; like the interval, corrected for the
 *     number of comparisons
 * @param harmP the same for a loss beyond {@code worthwhile}
 * @param note why there is no interval, or empty text
 */
record Gain(
    @Nullable Double mean,
    @Nullable Double low,
    @Nullable Double high,
    double worthwhile,
    double p,
    double harmP,
    String note) {
  /** The chance of any false finding in a family of comparisons, on each side. */
  static final double LEVEL = 0.05;

  /**
   * Tests one of a family of comparisons.
   *
   * @param gains {@code [seed][date]}; empty if a cell failed
   */
  static Gain of(Optional<double[][]> gains, int horizon, double worthwhile, int family) {
    if (gains.isEmpty()) {
      return new Gain(null, null, null, worthwhile, 1, 1, Wording.FAILED);
    }
    double mean = DailyLosses.mean(gains.get());
    double level = LEVEL / family;
    int dates = gains.get()[0].length;
    long needed = SignFlips.datesNeeded(horizon, level);
    if (dates < needed) {
      return new Gain(mean, null, null, worthwhile, 1, 1, Wording.shortfall(needed, dates));
    }
    SignFlips test = SignFlips.of(gains.get(), horizon);
    SignFlips mirror = test.mirrored();
    return new Gain(
        mean,
        test.lowerBound(level, worthwhile),
        0 - mirror.lowerBound(level, worthwhile),
        worthwhile,
        Math.min(1, family * test.p(worthwhile)),
        Math.min(1, family * mirror.p(worthwhile)),
        "");
  }

  /** The one rule. */
  Increment.Finding added() {
    if (low == null || high == null) {
      return mean == null ? Increment.Finding.INCONCLUSIVE : Increment.Finding.INSUFFICIENT_DATA;
    }
    return low > worthwhile
        ? Increment.Finding.BENEFIT
        : high < worthwhile ? Increment.Finding.NEGLIGIBLE : Increment.Finding.INCONCLUSIVE;
  }

  /** The same for an arm in another's place, where the question is also whether it does harm. */
  Verdict.Finding inPlace() {
    return switch (added()) {
      case BENEFIT -> Verdict.Finding.BENEFIT;
      case INSUFFICIENT_DATA -> Verdict.Finding.INSUFFICIENT_DATA;
      default ->
          high != null && high < -worthwhile ? Verdict.Finding.HARM : Verdict.Finding.INCONCLUSIVE;
    };
  }

  /** This gain, known to be no surer than another. */
  Gain noSurerThan(Gain other) {
    return low == null || other.low == null || (low <= worthwhile || other.low > worthwhile)
        ? this
        : new Gain(mean, other.low, high, worthwhile, other.p, harmP, Wording.HELD_BACK);
  }

  /** The mean gain that would just have been a benefit. */
  @Nullable Double detectable() {
    return mean == null || low == null ? null : worthwhile + mean - low;
  }
}
