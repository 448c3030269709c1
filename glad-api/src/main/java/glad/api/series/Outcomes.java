package glad.api.series;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * What followed each training row, as a class or as numbers, and when that became known. Dated rows
 * are in order of time.
 */
public final class Outcomes {
  private static final long[] UNDATED = {};

  private final int classCount;
  private final int[] labels;
  private final double[][] values;
  private final long[] decidedAt;
  private final long[] knownAt;

  private Outcomes(
      int classCount, int[] labels, double[][] values, long[] decidedAt, long[] knownAt) {
    this.classCount = classCount;
    this.labels = labels;
    this.values = values;
    this.decidedAt = decidedAt;
    this.knownAt = knownAt;
  }

  /** Undated labels, each from 0 to {@code classCount - 1}. A class may have no rows. */
  public static Outcomes ofClasses(int[] labels, int classCount) {
    return new Outcomes(classCount, labels.clone(), new double[0][], UNDATED, UNDATED);
  }

  /** Undated numbers, {@code [rows][outputs]}. */
  public static Outcomes ofValues(double[][] values) {
    double[][] copy = Arrays.stream(values).map(double[]::clone).toArray(double[][]::new);
    return new Outcomes(0, new int[0], copy, UNDATED, UNDATED);
  }

  /** The same outcomes with each row's decision time, rising, and the time it became known. */
  public Outcomes dated(long[] decidedAt, long[] knownAt) {
    if (decidedAt.length != size() || knownAt.length != size()) {
      throw new IllegalArgumentException("need one pair of times for each of " + size() + " rows");
    }
    return new Outcomes(classCount, labels, values, decidedAt.clone(), knownAt.clone());
  }

  /** The same rows and times with other numbers, such as scaled ones. */
  public Outcomes withValues(double[][] replaced) {
    return isDated() ? ofValues(replaced).dated(decidedAt, knownAt) : ofValues(replaced);
  }

  public int size() {
    return classCount > 0 ? labels.length : values.length;
  }

  /** The number of classes, or 0 if the outcomes are numbers. */
  public int classCount() {
    return classCount;
  }

  public int label(int row) {
    return labels[row];
  }

  /** A copy of one row's numbers. */
  public double[] values(int row) {
    return values[row].clone();
  }

  /** The rows in each class. */
  public int[] classSizes() {
    int[] sizes = new int[classCount];
    for (int label : labels) {
      sizes[label]++;
    }
    return sizes;
  }

  public boolean isDated() {
    return decidedAt.length > 0;
  }

  public long decidedAt(int row) {
    return decidedAt[row];
  }

  public long knownAt(int row) {
    return knownAt[row];
  }

  /** The given rows, which must be in rising order if the outcomes are dated. */
  public Outcomes select(int[] rows) {
    boolean classes = classCount > 0;
    return new Outcomes(
        classCount,
        classes ? Arrays.stream(rows).map(row -> labels[row]).toArray() : labels,
        classes ? values : Arrays.stream(rows).mapToObj(r -> values[r]).toArray(double[][]::new),
        isDated() ? Arrays.stream(rows).mapToLong(row -> decidedAt[row]).toArray() : UNDATED,
        isDated() ? Arrays.stream(rows).mapToLong(row -> knownAt[row]).toArray() : UNDATED);
  }

  /**
   * Rows to fit on and rows to check that fit on, each in rising order. On very few rows either may
   * be empty.
   */
  public record Split(int[] fit, int[] held) {}

  /**
   * Holds out about {@code share} of the rows, the same ones every time. Dated rows are cut by
   * time, and a row whose outcome is not known before the first held decision is in neither part.
   * Undated rows are stratified, and every class keeps a row to fit on.
   */
  public Split holdOut(double share) {
    if (!(share > 0 && share < 1)) {
      throw new IllegalArgumentException("share must be between 0 and 1, got " + share);
    }
    return isDated() ? holdOutLatest(share) : holdOutStratified(share);
  }

  private Split holdOutLatest(double share) {
    long cut = decidedAt[Math.min(size() - 1, (int) (size() * (1 - share)))];
    return new Split(
        IntStream.range(0, size()).filter(row -> knownAt[row] < cut).toArray(),
        IntStream.range(0, size()).filter(row -> decidedAt[row] >= cut).toArray());
  }

  private Split holdOutStratified(double share) {
    int[] left = classCount > 0 ? classSizes() : new int[] {size()};
    int[] wanted =
        Arrays.stream(left)
            .map(size -> Math.min(size - 1, Math.max(1, (int) Math.round(size * share))))
            .toArray();
    boolean[] held = new boolean[size()];
    SplittableRandom random = new SplittableRandom(size());
    for (int row = 0; row < held.length; row++) {
      int group = classCount > 0 ? labels[row] : 0;
      held[row] = random.nextInt(left[group]--) < wanted[group];
      if (held[row]) {
        wanted[group]--;
      }
    }
    return new Split(
        IntStream.range(0, size()).filter(row -> !held[row]).toArray(),
        IntStream.range(0, size()).filter(row -> held[row]).toArray());
  }
}
