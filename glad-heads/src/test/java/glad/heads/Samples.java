package glad.heads;

import glad.api.encode.Embeddings;
import glad.api.head.Examples;
import glad.api.head.FittedHead;
import glad.api.head.Head;
import glad.api.series.Outcomes;
import glad.heads.classify.TribuoDomain;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.tribuo.Example;
import org.tribuo.classification.Label;
import org.tribuo.impl.ArrayExample;

/** Gaussian classes with correlated features of very different sizes. */
public final class Samples {
  private Samples() {}

  /** Class k lies {@code gap} deviations out along feature k; rows are in time order. */
  public static Examples dated(int rows, int width, double gap, long seed, double... shares) {
    SplittableRandom random = new SplittableRandom(seed);
    int[] labels = new int[rows];
    for (int row = 0; row < rows; row++) {
      double draw = random.nextDouble() - shares[0];
      while (draw > 0 && labels[row] < shares.length - 1) {
        draw -= shares[++labels[row]];
      }
    }
    Outcomes outcomes =
        Outcomes.ofClasses(labels, shares.length)
            .dated(LongStream.range(0, rows).toArray(), LongStream.range(2, rows + 2L).toArray());
    return new Examples(features(labels, width, gap, random), outcomes);
  }

  /** Undated rows whose classes take turns. */
  public static Examples balanced(int rows, int width, int classes, double gap, long seed) {
    int[] labels = IntStream.range(0, rows).map(row -> (row + 1) % classes).toArray();
    return new Examples(
        features(labels, width, gap, new SplittableRandom(seed)),
        Outcomes.ofClasses(labels, classes));
  }

  private static Embeddings features(int[] labels, int width, double gap, SplittableRandom random) {
    float[][] rows = new float[labels.length][width];
    for (int row = 0; row < rows.length; row++) {
      double common = random.nextGaussian();
      for (int j = 0; j < width; j++) {
        double value = random.nextGaussian() + common + (j == labels[row] ? gap : 0);
        rows[row][j] = (float) (100 + value * (j % 2 == 0 ? 0.01 : 50));
      }
    }
    return Embeddings.wrap(rows, width);
  }

  public static FittedHead fit(Head head, Examples examples) {
    return head.fit(examples, new SplittableRandom(0));
  }

  public static double[] probabilities(FittedHead head, Examples examples, int label) {
    return IntStream.range(0, examples.size())
        .mapToDouble(r -> head.predict(examples.embeddings().sharedRow(r)).probabilities()[label])
        .toArray();
  }

  public static double logLoss(FittedHead head, Examples examples) {
    double sum = 0;
    for (int row = 0; row < examples.size(); row++) {
      double[] probabilities = head.predict(examples.embeddings().sharedRow(row)).probabilities();
      sum -= Math.log(probabilities[examples.outcomes().label(row)]);
    }
    return sum / examples.size();
  }

  /** A row of a design as Tribuo's own example type, without the constant. */
  public static Example<Label> example(float[] row, int label) {
    int width = row.length - 1;
    String[] names = new String[width];
    double[] values = new double[width];
    Arrays.setAll(names, TribuoDomain::name);
    Arrays.setAll(values, j -> row[j]);
    return new ArrayExample<>(TribuoDomain.label(label), names, values);
  }
}
