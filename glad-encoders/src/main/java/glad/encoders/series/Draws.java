package glad.encoders.series;

import glad.api.series.Outcomes;
import glad.api.series.TrainingSet;
import glad.api.series.Window;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** What the random encoders draw from. */
public final class Draws {
  private Draws() {}

  /** The length of a typical training window. */
  public static int medianLength(TrainingSet training) {
    return training.windows().stream()
        .mapToInt(Window::length)
        .sorted()
        .toArray()[training.size() / 2];
  }

  /** The rows of each class; some may be empty. */
  public static int[][] rowsByClass(Outcomes outcomes) {
    return IntStream.range(0, outcomes.classCount())
        .mapToObj(
            label ->
                IntStream.range(0, outcomes.size())
                    .filter(row -> outcomes.label(row) == label)
                    .toArray())
        .toArray(int[][]::new);
  }

  /** Up to {@code count} different numbers below {@code bound}, in rising order. */
  public static int[] sample(int bound, int count, RandomGenerator random) {
    int[] sample = new int[Math.min(bound, count)];
    int taken = 0;
    for (int i = 0; taken < sample.length; i++) {
      if (random.nextInt(bound - i) < sample.length - taken) {
        sample[taken++] = i;
      }
    }
    return sample;
  }

  /** {@code ⌊2^u⌋} for u uniform between 0 and {@code log₂ bound}. */
  public static int logUniform(int bound, RandomGenerator random) {
    return (int) StrictMath.pow(bound, random.nextDouble());
  }
}
