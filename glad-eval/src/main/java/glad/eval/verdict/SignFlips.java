package glad.eval.verdict;

import glad.eval.kind.Statistics;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.stream.IntStream;

/**
 * Tests a mean gain by flipping the signs of its blocks of dates in every possible way, and inverts
 * that test for an interval. Unlike a t-test, it is not blinded by one block with a huge gain.
 */
final class SignFlips {
  private static final int FEWEST_BLOCKS = 10;
  private static final int MOST_BLOCKS = 20;
  private static final int HALVINGS = 34;

  /** A bell curve in nine steps, a deviation over the root of 2 apart, for the luck of seeds. */
  private static final int[] BELL = {1, 8, 28, 56, 70, 56, 28, 8, 1};

  private final double[] sums;
  private final int[] lengths;
  private final int dates;
  private final double seedError;

  private SignFlips(double[] sums, int[] lengths, double seedError) {
    this.sums = sums;
    this.lengths = lengths;
    this.seedError = seedError;
    dates = Arrays.stream(lengths).sum();
  }

  /** The test dates that a finding at this one-sided level needs, were every block to agree. */
  static long datesNeeded(int horizon, double level) {
    long blocks = Math.max(FEWEST_BLOCKS, (long) Math.floor(-Math.log(level) / Math.log(2)) + 1);
    return blocks > MOST_BLOCKS ? Long.MAX_VALUE : blocks * blockLength(horizon);
  }

  /** Outcomes overlap by the horizon, so a block must be several times as long. */
  private static int blockLength(int horizon) {
    return 5 * Math.max(horizon, 5);
  }

  /** Takes gains {@code [seed][date]}, of at least {@link #datesNeeded} dates. */
  static SignFlips of(double[][] gains, int horizon) {
    int dates = gains[0].length;
    int blocks = Math.min(MOST_BLOCKS, dates / blockLength(horizon));
    double[] sums = new double[blocks];
    int[] lengths = new int[blocks];
    for (int date = 0; date < dates; date++) {
      int block = (int) ((long) date * blocks / dates);
      lengths[block]++;
      for (double[] seed : gains) {
        sums[block] += seed[date] / gains.length;
      }
    }
    int seeds = gains.length;
    double spread =
        Statistics.variance(Arrays.stream(gains).mapToDouble(Statistics::mean).toArray());
    // A spread that was measured on few seeds is itself in doubt.
    return new SignFlips(
        sums, lengths, Math.sqrt(spread / seeds * (seeds + 1) / Math.max(1, seeds - 1)));
  }

  /** The test of the opposite gain. */
  SignFlips mirrored() {
    return new SignFlips(Arrays.stream(sums).map(sum -> -sum).toArray(), lengths, seedError);
  }

  /**
   * The one-sided p-value for a gain above this one: the share of the ways to flip its blocks that
   * leave the mean at least as high. Those are the sets of blocks whose own mean is not above it.
   */
  double p(double least) {
    double[] left = subsetSums(0, sums.length / 2, least);
    double[] right = subsetSums(sums.length / 2, sums.length, least);
    double ways = 0;
    for (int step = 0; step < BELL.length; step++) {
      double luck = (step - 4) * seedError / Math.sqrt(2) * dates / 2;
      int fitting = right.length;
      for (double sum : left) {
        while (fitting > 0 && sum + right[fitting - 1] > luck) {
          fitting--;
        }
        ways += (double) BELL[step] * fitting;
      }
    }
    return ways / 256 / left.length / right.length;
  }

  /**
   * The gain above which this level no longer shows anything.
   *
   * @param threshold lies below the result exactly if its own p is within the level
   */
  double lowerBound(double level, double threshold) {
    DoubleSummaryStatistics means =
        IntStream.range(0, sums.length)
            .mapToDouble(block -> sums[block] / lengths[block])
            .summaryStatistics();
    double luck = 3 * seedError * sums.length;
    boolean above = p(threshold) <= level;
    double shown = above ? threshold : Math.min(threshold, means.getMin() - luck);
    double unshown = above ? means.getMax() + luck : Math.min(threshold, means.getMax() + luck);
    for (int halving = 0; halving < HALVINGS; halving++) {
      double middle = (shown + unshown) / 2;
      if (p(middle) <= level) {
        shown = middle;
      } else {
        unshown = middle;
      }
    }
    return above ? unshown : shown;
  }

  /** The sum of each set of these blocks, less this gain on each of its dates, in rising order. */
  private double[] subsetSums(int from, int to, double gain) {
    double[] all = new double[1 << (to - from)];
    for (int block = from, made = 1; block < to; block++, made *= 2) {
      for (int i = 0; i < made; i++) {
        all[made + i] = all[i] + (sums[block] - gain * lengths[block]);
      }
    }
    Arrays.sort(all);
    return all;
  }
}
