package glad.tensor;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** One application of Informer's sparse attention. Steps past a valid length are never active. */
record ProbSparse(Attention attention, Tensor queries, Tensor keys, Tensor values) {
  private static final long INFERENCE_SEED = 0;

  Tensor apply(int factor, Pass pass) {
    int time = keys.size(1);
    if (IntStream.range(0, keys.size(0)).map(this::length).allMatch(n -> count(n, factor) == n)) {
      return attention.full(queries, keys, values, pass);
    }
    long seed = pass.isTraining() ? pass.random().nextLong() : INFERENCE_SEED;
    int[][] samplesByLength = new int[time + 1][];
    int[][] active = new int[keys.size(0) * attention.heads][];
    for (int problem = 0; problem < active.length; problem++) {
      int length = length(problem / attention.heads);
      int count = count(length, factor);
      if (samplesByLength[length] == null) {
        samplesByLength[length] =
            new SplittableRandom(seed).ints((long) length * count, 0, length).toArray();
      }
      // Where nothing is sparse, padding attends too, exactly as in the full attention above.
      active[problem] =
          count == length
              ? IntStream.range(0, time).toArray()
              : top(measure(problem, samplesByLength[length]), count);
    }
    return attend(active, pass);
  }

  /** How many keys each query samples, and how many queries attend. */
  static int count(int length, int factor) {
    return (int) Math.max(1, Math.min(length, factor * Math.ceil(StrictMath.log(length))));
  }

  /** For each query, the maximum of its sampled scores less their sum over the number of keys. */
  float[] measure(int problem, int[] samples) {
    int length = length(problem / attention.heads);
    int perQuery = samples.length / length;
    int channels = keys.size(2);
    int width = channels / attention.heads;
    int start = layout().sequenceStart(problem, keys.size(1), width);
    float[] q = queries.data();
    float[] k = keys.data();
    float[] measures = new float[length];
    for (int t = 0; t < length; t++) {
      float peak = Float.NEGATIVE_INFINITY;
      float sum = 0;
      for (int s = t * perQuery; s < (t + 1) * perQuery; s++) {
        float score = 0;
        for (int j = start; j < start + width; j++) {
          score += q[t * channels + j] * k[samples[s] * channels + j];
        }
        peak = Math.max(peak, score);
        sum += score;
      }
      measures[t] = peak - sum / (float) length;
    }
    return measures;
  }

  /** The positions of the largest measures; the earlier wins a tie. */
  static int[] top(float[] measures, int count) {
    long[] ranked = new long[measures.length];
    for (int t = 0; t < ranked.length; t++) {
      int bits = Float.floatToIntBits(measures[t]);
      int ordered = bits ^ ((bits >> 31) >>> 1);
      ranked[t] = ((long) ~ordered << 32) | t;
    }
    Arrays.sort(ranked);
    return Arrays.stream(ranked, 0, count).mapToInt(entry -> (int) entry).toArray();
  }

  /** Lets each problem's active steps attend, and gives the others the mean. */
  Tensor attend(int[][] active, Pass pass) {
    Heads layout = layout();
    int heads = attention.heads;
    int time = keys.size(1);
    int rows = Arrays.stream(active).mapToInt(steps -> steps.length).max().orElse(0);
    int queryWidth = queries.size(2) / heads;
    int valueWidth = values.size(2) / heads;
    Tensor means = means();
    int pooled = rows + means.size(1);
    int[] picked = new int[active.length * rows];
    int[] sources = new int[active.length * time];
    for (int problem = 0; problem < active.length; problem++) {
      int query = layout.sequenceStart(problem, time, queryWidth);
      int source = layout.sequenceStart(problem, pooled, valueWidth);
      int pickedAt = layout.sequenceStart(problem, rows, 1);
      int sourcesAt = layout.sequenceStart(problem, time, 1);
      for (int t = 0; t < time; t++) {
        sources[sourcesAt + t * heads] =
            source + (rows + (attention.causal ? t : 0)) * values.size(2);
      }
      for (int row = 0; row < rows; row++) {
        int t = step(active[problem], row);
        picked[pickedAt + row * heads] = query + t * queries.size(2);
        sources[sourcesAt + t * heads] = source + row * values.size(2);
      }
    }
    Tensor chosen =
        Rearrangements.runs(queries, picked, queryWidth, Shapes.with(queries.shape, 1, rows));
    Tensor attended =
        attention.attend(chosen, keys, values, (problem, row) -> step(active[problem], row), pass);
    return Rearrangements.runs(
        Tensor.concat(1, attended, means), sources, valueWidth, values.shape);
  }

  /** A problem with fewer active steps than rows repeats its last. */
  private static int step(int[] active, int row) {
    return active[Math.min(row, active.length - 1)];
  }

  /** The mean of the values: [batch, 1, channel], or if causal the mean up to each step. */
  private Tensor means() {
    if (!attention.causal) {
      return Pooling.MEAN
          .apply(values, IntStream.range(0, keys.size(0)).map(this::length).toArray())
          .unsqueeze(1);
    }
    float[] counts = new float[keys.size(1)];
    for (int t = 0; t < counts.length; t++) {
      counts[t] = t + 1f;
    }
    return Reductions.runningSum(values).div(Tensor.wrap(counts, counts.length, 1));
  }

  private int length(int sequence) {
    return attention.keyLength(keys, sequence);
  }

  private Heads layout() {
    return new Heads(keys.size(0), attention.heads);
  }
}
