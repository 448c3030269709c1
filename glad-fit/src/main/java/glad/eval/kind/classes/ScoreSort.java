package glad.eval.kind.classes;

import java.util.Arrays;

/**
 * Sorts scores for an AUC. Comparisons of noise defeat the branch predictor, so many scores are
 * first dealt into narrow buckets by arithmetic.
 */
final class ScoreSort {
  private static final int FEWEST_DEALT = 256;
  private static final int MOST_BUCKETS = 1 << 16;

  private ScoreSort() {}

  static void sort(double[] scores) {
    double least = Double.POSITIVE_INFINITY;
    double most = Double.NEGATIVE_INFINITY;
    for (double score : scores) {
      least = Math.min(least, score);
      most = Math.max(most, score);
    }
    int buckets = Math.min(MOST_BUCKETS, scores.length);
    double perUnit = (buckets - 1) / (most - least);
    if (scores.length < FEWEST_DEALT || !(perUnit > 0 && Double.isFinite(perUnit))) {
      Arrays.sort(scores);
      return;
    }
    int[] next = new int[buckets + 1];
    for (double score : scores) {
      next[(int) ((score - least) * perUnit) + 1]++;
    }
    for (int bucket = 1; bucket < buckets; bucket++) {
      next[bucket] += next[bucket - 1];
    }
    for (double score : scores.clone()) {
      scores[next[(int) ((score - least) * perUnit)]++] = score;
    }
    for (int bucket = 0, from = 0; bucket < buckets; from = next[bucket++]) {
      if (next[bucket] - from > 1) {
        Arrays.sort(scores, from, next[bucket]);
      }
    }
  }
}
