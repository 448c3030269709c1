package glad.tensor;

import java.util.Arrays;

/** Arithmetic on row-major shapes. */
final class Shapes {
  private Shapes() {}

  static int size(int... shape) {
    return size(shape, 0, shape.length);
  }

  /** The number of elements in axes {@code from} (included) to {@code to} (excluded). */
  static int size(int[] shape, int from, int to) {
    long size = 1;
    for (int axis = from; axis < to; axis++) {
      size *= shape[axis];
      if (shape[axis] < 0 || size > Integer.MAX_VALUE - 8) {
        throw new IllegalArgumentException(
            "a tensor holds 0 to 2^31 values, so it cannot have shape " + Arrays.toString(shape));
      }
    }
    return (int) size;
  }

  /** Resolves an axis; negative ones count from the end. */
  static int axis(int[] shape, int axis) {
    if (axis < -shape.length || axis >= shape.length) {
      throw new IllegalArgumentException(
          "shape " + Arrays.toString(shape) + " has no axis " + axis);
    }
    return axis < 0 ? axis + shape.length : axis;
  }

  static int[] with(int[] shape, int axis, int length) {
    int[] changed = shape.clone();
    changed[axis(shape, axis)] = length;
    return changed;
  }

  static int[] without(int[] shape, int axis) {
    int dropped = axis(shape, axis);
    int[] rest = Arrays.copyOf(shape, shape.length - 1);
    System.arraycopy(shape, dropped + 1, rest, dropped, rest.length - dropped);
    return rest;
  }

  /** Adds leading axes of length 1. */
  static int[] padded(int[] shape, int rank) {
    int[] padded = new int[rank];
    Arrays.fill(padded, 1);
    System.arraycopy(shape, 0, padded, rank - shape.length, shape.length);
    return padded;
  }

  /** The shape that two operands broadcast to, by NumPy's rules. */
  static int[] broadcast(int[] a, int[] b) {
    int rank = Math.max(a.length, b.length);
    int[] shape = padded(a, rank);
    int[] other = padded(b, rank);
    for (int axis = 0; axis < rank; axis++) {
      if (shape[axis] == 1) {
        shape[axis] = other[axis];
      } else if (other[axis] != 1 && other[axis] != shape[axis]) {
        throw mismatch("broadcast", a, b);
      }
    }
    return shape;
  }

  static void requireSequences(Tensor x) {
    if (x.rank() != 3) {
      throw new IllegalArgumentException("expected [batch, time, channel], got " + x);
    }
  }

  /** Checks that there is one valid length, 1 to {@code time}, for each sequence of {@code x}. */
  static void requireLengths(Tensor x, int[] lengths) {
    requireSequences(x);
    if (lengths.length != x.size(0)
        || Arrays.stream(lengths).anyMatch(n -> n < 1 || n > x.size(1))) {
      throw new IllegalArgumentException(
          "valid lengths " + Arrays.toString(lengths) + " do not fit " + x);
    }
  }

  static IllegalArgumentException mismatch(String verb, int[] a, int[] b) {
    return new IllegalArgumentException(
        "cannot " + verb + " shapes " + Arrays.toString(a) + " and " + Arrays.toString(b));
  }
}
