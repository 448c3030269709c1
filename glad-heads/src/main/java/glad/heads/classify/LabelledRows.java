package glad.heads.classify;

import glad.api.series.Outcomes;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Some of the training rows, with the classes that occur among them numbered in order of first
 * appearance. LibLinear and LibSVM number them so too.
 *
 * @param rows indices of training rows
 * @param labels for each of those rows, an index into {@code classes}
 * @param classes the study's index of each class that has a row
 */
public record LabelledRows(int[] rows, int[] labels, int[] classes) {

  public static LabelledRows all(Outcomes outcomes) {
    return of(outcomes, IntStream.range(0, outcomes.size()).toArray());
  }

  public static LabelledRows of(Outcomes outcomes, int[] rows) {
    if (outcomes.classCount() == 0) {
      throw new IllegalArgumentException("this head predicts classes, but was given numbers");
    }
    int[] numbers = new int[outcomes.classCount()];
    Arrays.fill(numbers, -1);
    int[] classes = new int[numbers.length];
    int[] labels = new int[rows.length];
    int found = 0;
    for (int i = 0; i < rows.length; i++) {
      int label = outcomes.label(rows[i]);
      if (numbers[label] < 0) {
        classes[found] = label;
        numbers[label] = found++;
      }
      labels[i] = numbers[label];
    }
    return new LabelledRows(rows, labels, Arrays.copyOf(classes, found));
  }

  public int size() {
    return rows.length;
  }

  public int classCount() {
    return classes.length;
  }

  /** The one-against-the-rest problems that tell the classes apart; two classes need only one. */
  public int problems() {
    return classes.length == 2 ? 1 : classes.length;
  }

  /** Whether each row is of this class. */
  public boolean[] ofClass(int number) {
    boolean[] members = new boolean[labels.length];
    for (int i = 0; i < members.length; i++) {
      members[i] = labels[i] == number;
    }
    return members;
  }

  /** Each class's share of the rows. */
  public double[] shares() {
    int[] sizes = new int[classes.length];
    for (int label : labels) {
      sizes[label]++;
    }
    return Arrays.stream(sizes).mapToDouble(size -> (double) size / rows.length).toArray();
  }
}
