package glad.eval.result;

/**
 * One risk figure of one arm against the falls of the next bar, over all test rows. A share is NaN
 * where no row defines it.
 *
 * <p>Experimental: it may change in a later release.
 *
 * @param figure {@code var_1}, {@code var_5} or {@code shortfall_2_5}
 * @param level the share of rows that should be breaches
 * @param rateAfterBreach the breach rate of the bars that follow a breach of the same symbol
 * @param worstDatesShare the share of all breaches that fell on the 1% of dates with the most
 * @param quantileLoss the mean pinball loss at this level, as a fraction of the price
 * @param shortfallRatio for a shortfall, the falls of its breaches over what it forecast for them
 */
public record RiskBacktest(
    String arm,
    String head,
    long seed,
    String figure,
    double level,
    long rows,
    long breaches,
    double rateAfterBreach,
    double worstDatesShare,
    double quantileLoss,
    double shortfallRatio) {
  public double breachRate() {
    return (double) breaches / rows;
  }
}
