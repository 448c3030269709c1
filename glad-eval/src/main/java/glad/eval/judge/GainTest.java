package glad.eval.judge;

import glad.eval.kind.Statistics;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.statistics.distribution.TDistribution;

/**
 * A t-test of a mean gain that allows for dependence between nearby dates, by blocking them, and
 * for luck in training, by the spread between seeds.
 *
 * @param error the standard error of the gain
 * @param freedom Welch-Satterthwaite degrees of freedom
 * @param unanimous whether each of the most blocks, and each seed, has the sign of the gain
 */
record GainTest(double gain, double error, double freedom, boolean unanimous) {
  static final int FEWEST_BLOCKS = 5;
  private static final int MOST_BLOCKS = 20;

  static int blockLength(int horizon) {
    return Math.max(10 * horizon, 50);
  }

  /**
   * The test, or empty if the dates make too few blocks.
   *
   * @param gains {@code [seed][date]}, each already averaged over the date's symbols
   */
  static Optional<GainTest> of(double[][] gains, int horizon) {
    int dates = gains[0].length;
    int blocks = Math.min(MOST_BLOCKS, dates / blockLength(horizon));
    if (blocks < FEWEST_BLOCKS) {
      return Optional.empty();
    }
    double[] blockMeans = new double[blocks];
    for (int block = 0; block < blocks; block++) {
      int from = (int) ((long) block * dates / blocks);
      int to = (int) ((block + 1L) * dates / blocks);
      blockMeans[block] =
          Statistics.mean(
              Arrays.stream(gains)
                  .mapToDouble(g -> Statistics.mean(Arrays.copyOfRange(g, from, to)))
                  .toArray());
    }
    double[] seedMeans = Arrays.stream(gains).mapToDouble(Statistics::mean).toArray();
    double overTime = Statistics.variance(blockMeans) / blocks;
    double overSeeds = Statistics.variance(seedMeans) / seedMeans.length;
    double total = overTime + overSeeds;
    // Shares, not squared variances: a forecast's losses are small enough to underflow.
    double timeShare = total > 0 ? overTime / total : 1;
    double freedom =
        1
            / (timeShare * timeShare / (blocks - 1)
                + (1 - timeShare) * (1 - timeShare) / Math.max(1, seedMeans.length - 1));
    double gain = Statistics.mean(seedMeans);
    boolean unanimous =
        blocks == MOST_BLOCKS
            && DoubleStream.concat(Arrays.stream(blockMeans), Arrays.stream(seedMeans))
                .allMatch(mean -> Math.signum(mean) * Math.signum(gain) > 0);
    return Optional.of(new GainTest(gain, Math.sqrt(total), freedom, unanimous));
  }

  /** The one-sided p-value for a gain above zero; 1 if the losses are identical. */
  double benefitP() {
    return p(gain);
  }

  double harmP() {
    return p(-gain);
  }

  /** The smallest gain that would be significant at this one-sided level. */
  double margin(double level) {
    return error * TDistribution.of(freedom).inverseSurvivalProbability(level);
  }

  /** The gain that a test at this one-sided level would find four times in five. */
  double likelyFound(double level) {
    return margin(level) + margin(0.2);
  }

  /** Why so many dates get no test. */
  static String shortfall(int dates, int horizon) {
    return "a verdict needs %d test dates, and there are %d"
        .formatted(FEWEST_BLOCKS * blockLength(horizon), dates);
  }

  private double p(double signed) {
    if (error == 0) {
      return signed > 0 ? 0 : 1;
    }
    double p = TDistribution.of(freedom).survivalProbability(signed / error);
    // One crisis in which an arm wins hugely swells the error, and would hide that it always wins.
    return unanimous && signed > 0 ? Math.min(p, Math.pow(0.5, MOST_BLOCKS)) : p;
  }

  /** Holm's step-down adjustment, which holds the chance of any false finding to the level. */
  static double[] holm(double[] p) {
    int[] order =
        IntStream.range(0, p.length)
            .boxed()
            .sorted(Comparator.comparingDouble(i -> p[i]))
            .mapToInt(Integer::intValue)
            .toArray();
    double[] adjusted = new double[p.length];
    double largest = 0;
    for (int rank = 0; rank < p.length; rank++) {
      largest = Math.max(largest, Math.min(1, p[order[rank]] * (p.length - rank)));
      adjusted[order[rank]] = largest;
    }
    return adjusted;
  }
}
