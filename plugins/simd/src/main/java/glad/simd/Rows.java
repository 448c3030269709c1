package glad.simd;

import static glad.simd.Lanes.FLOATS;
import static glad.simd.Lanes.WIDTH;
import static jdk.incubator.vector.FloatVector.fromArray;

import glad.tensor.kernel.Arithmetic;
import glad.tensor.kernel.Reduction;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorOperators;

/**
 * Arithmetic and reductions over the rows of a matrix. Each branch stores its own result, because
 * C2 may box a vector that two branches merge. Scalar tails round exactly as the vectors do.
 */
final class Rows {
  /** Rows narrower than a vector are taken this many at a time, which makes whole vectors. */
  private static final int JOINED_ROWS = 2 * WIDTH;

  private Rows() {}

  /**
   * Of rows shorter than a vector. Each load runs on into the next rows, whose lanes are dropped.
   */
  static void sumFewColumns(float[] x, int xAt, float[] y, int yAt, int rows, int columns) {
    int whole = Math.max(0, rows - WIDTH / Math.max(1, columns));
    FloatVector sums = FloatVector.zero(FLOATS);
    for (int i = 0; columns > 0 && i < whole; i++) {
      sums = sums.add(fromArray(FLOATS, x, xAt + i * columns));
    }
    float[] lanes = new float[WIDTH];
    sums.intoArray(lanes, 0);
    for (int i = whole; i < rows; i++) {
      for (int j = 0; j < columns; j++) {
        lanes[j] += x[xAt + i * columns + j];
      }
    }
    System.arraycopy(lanes, 0, y, yAt, columns);
  }

  static void combineWithRow(
      Arithmetic op, float[] x, float[] y, int at, float[] row, int rowAt, int rows, int columns) {
    if (columns < WIDTH && rows >= 2 * JOINED_ROWS) {
      float[] joined = new float[JOINED_ROWS * columns];
      for (int i = 0; i < JOINED_ROWS; i++) {
        System.arraycopy(row, rowAt, joined, i * columns, columns);
      }
      int left = rows % JOINED_ROWS;
      combine(op, x, y, at, joined, 0, rows / JOINED_ROWS, joined.length);
      combine(op, x, y, at + (rows - left) * columns, joined, 0, 1, left * columns);
    } else {
      combine(op, x, y, at, row, rowAt, rows, columns);
    }
  }

  private static void combine(
      Arithmetic op, float[] x, float[] y, int at, float[] row, int rowAt, int rows, int columns) {
    int whole = FLOATS.loopBound(columns);
    for (int i = 0; i < rows; i++, at += columns) {
      for (int j = 0; j < whole; j += WIDTH) {
        FloatVector a = fromArray(FLOATS, x, at + j);
        FloatVector b = fromArray(FLOATS, row, rowAt + j);
        if (op == Arithmetic.ADD) {
          a.add(b).intoArray(y, at + j);
        } else if (op == Arithmetic.MULTIPLY) {
          a.mul(b).intoArray(y, at + j);
        } else if (op == Arithmetic.SUBTRACT) {
          a.sub(b).intoArray(y, at + j);
        } else {
          a.div(b).intoArray(y, at + j);
        }
      }
      for (int j = whole; j < columns; j++) {
        y[at + j] = op.apply(x[at + j], row[rowAt + j]);
      }
    }
  }

  static void combineWithColumn(
      Arithmetic op, float[] x, float[] y, float[] column, int rows, int columns) {
    int whole = FLOATS.loopBound(columns);
    for (int i = 0, at = 0; i < rows; i++, at += columns) {
      float b = column[i];
      for (int j = at; j < at + whole; j += WIDTH) {
        FloatVector a = fromArray(FLOATS, x, j);
        if (op == Arithmetic.ADD) {
          a.add(b).intoArray(y, j);
        } else if (op == Arithmetic.MULTIPLY) {
          a.mul(b).intoArray(y, j);
        } else if (op == Arithmetic.SUBTRACT) {
          a.sub(b).intoArray(y, j);
        } else {
          a.div(b).intoArray(y, j);
        }
      }
      for (int j = at + whole; j < at + columns; j++) {
        y[j] = op.apply(x[j], b);
      }
    }
  }

  /** Needs at least a vector of columns: the last one steps back and recomputes some. */
  static void reduceColumns(
      Reduction op, float[] x, int xAt, float[] y, int yAt, int rows, int columns) {
    int j = 0;
    for (; op == Reduction.SUM && j + 4 * WIDTH <= columns; j += 4 * WIDTH) {
      sumFour(x, xAt + j, columns, rows, y, yAt + j);
    }
    for (; j < columns; j += WIDTH) {
      int from = Math.min(j, columns - WIDTH);
      if (op == Reduction.SUM) {
        sum(x, xAt + from, columns, rows, y, yAt + from);
      } else {
        max(x, xAt + from, columns, rows, y, yAt + from);
      }
    }
  }

  /**
   * Folds each row's vectors into one, then its lanes in order: {@code reduceLanes} has no order.
   */
  static void reduceRows(Reduction op, float[] x, float[] y, int rows, int columns) {
    int batch = Math.min(rows, 64);
    float[] lanes = new float[batch * WIDTH];
    int vectors = columns / WIDTH;
    for (int first = 0; first < rows; first += batch) {
      int count = Math.min(batch, rows - first);
      for (int i = 0; i < count; i++) {
        if (op == Reduction.SUM) {
          sum(x, (first + i) * columns, WIDTH, vectors, lanes, i * WIDTH);
        } else {
          max(x, (first + i) * columns, WIDTH, vectors, lanes, i * WIDTH);
        }
      }
      for (int i = 0; i < count; i++) {
        float folded =
            op == Reduction.SUM ? sumLanes(lanes, i * WIDTH) : maxLanes(lanes, i * WIDTH);
        for (int j = vectors * WIDTH; j < columns; j++) {
          folded = op.apply(folded, x[(first + i) * columns + j]);
        }
        y[first + i] = folded;
      }
    }
  }

  static void routeToMaxima(
      float[] x, float[] dx, int xAt, float[] y, float[] dy, int yAt, int rows, int columns) {
    int whole = FLOATS.loopBound(columns);
    for (int i = 0; i < rows; i++, xAt += columns) {
      for (int j = 0; j < whole; j += WIDTH) {
        VectorMask<Float> wins = fromArray(FLOATS, x, xAt + j).eq(fromArray(FLOATS, y, yAt + j));
        FloatVector unclaimed = fromArray(FLOATS, dy, yAt + j);
        FloatVector old = fromArray(FLOATS, dx, xAt + j);
        old.blend(old.add(unclaimed), wins).intoArray(dx, xAt + j);
        unclaimed.blend(0f, wins).intoArray(dy, yAt + j);
      }
      for (int j = whole; j < columns; j++) {
        if (x[xAt + j] == y[yAt + j]) {
          dx[xAt + j] += dy[yAt + j];
          dy[yAt + j] = 0;
        }
      }
    }
  }

  private static void sum(float[] x, int at, int step, int count, float[] y, int yAt) {
    FloatVector sum = FloatVector.zero(FLOATS);
    for (int i = 0; i < count; i++) {
      sum = sum.add(fromArray(FLOATS, x, at + i * step));
    }
    sum.intoArray(y, yAt);
  }

  /** Four vectors side by side, because each addition waits for the one above it. */
  private static void sumFour(float[] x, int at, int step, int count, float[] y, int yAt) {
    FloatVector a = FloatVector.zero(FLOATS);
    FloatVector b = a;
    FloatVector c = a;
    FloatVector d = a;
    for (int i = 0; i < count; i++) {
      a = a.add(fromArray(FLOATS, x, at + i * step));
      b = b.add(fromArray(FLOATS, x, at + i * step + WIDTH));
      c = c.add(fromArray(FLOATS, x, at + i * step + 2 * WIDTH));
      d = d.add(fromArray(FLOATS, x, at + i * step + 3 * WIDTH));
    }
    a.intoArray(y, yAt);
    b.intoArray(y, yAt + WIDTH);
    c.intoArray(y, yAt + 2 * WIDTH);
    d.intoArray(y, yAt + 3 * WIDTH);
  }

  private static void max(float[] x, int at, int step, int count, float[] y, int yAt) {
    FloatVector max = FloatVector.broadcast(FLOATS, Float.NEGATIVE_INFINITY);
    for (int i = 0; i < count; i++) {
      max = max.max(fromArray(FLOATS, x, at + i * step));
    }
    max.intoArray(y, yAt);
  }

  private static float sumLanes(float[] lanes, int at) {
    float sum = 0;
    for (int i = 0; i < WIDTH; i += 4) {
      sum += (lanes[at + i] + lanes[at + i + 1]) + (lanes[at + i + 2] + lanes[at + i + 3]);
    }
    return sum;
  }

  private static float maxLanes(float[] lanes, int at) {
    return fromArray(FLOATS, lanes, at).reduceLanes(VectorOperators.MAX);
  }
}
