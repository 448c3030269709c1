package glad.eval.cell;

import glad.api.series.Moments;
import glad.api.state.State;
import glad.eval.fit.Predictions;
import glad.runtime.io.Json;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;

/**
 * Predictions in less space, bit for bit. Many columns say little that is new: a class is a small
 * number, a probability follows from a logit or from the other probability. So a column names a
 * guess, and keeps how far each value's bits lie from it in a byte; values that lie farther are
 * kept whole.
 */
final class PackedRows {
  private static final int FAR = Byte.MIN_VALUE;
  private static final int SAMPLE = 256;

  private PackedRows() {}

  /** What a value is measured from. Names are stored, so they never change. */
  private enum Guess {
    /** Every value is kept whole, and needs no byte. */
    NONE,
    /** Every value equals the first, which is the only one kept. */
    CONSTANT,
    /** The byte is the value. */
    WHOLE_NUMBER,
    /** One minus the value to the left. */
    COMPLEMENT,
    /** The probability against the logit to the left. */
    AGAINST;

    private double value(double left, int step) {
      return switch (this) {
        case COMPLEMENT -> moved(1 - left, step);
        case AGAINST -> moved(1 / (1 + StrictMath.exp(left)), step);
        default -> step;
      };
    }

    private int step(double left, double value) {
      long step = this == WHOLE_NUMBER ? (long) value : bits(value) - bits(value(left, 0));
      boolean near = step > FAR && step <= Byte.MAX_VALUE && Double.isFinite(left + value);
      return near && (this != WHOLE_NUMBER || bits((double) step) == bits(value))
          ? (int) step
          : FAR;
    }
  }

  static State pack(Predictions rows) {
    SortedMap<String, Double> constants = new TreeMap<>(rows.constants());
    State.Builder state =
        State.builder()
            .put("rows", rows.size())
            .put("columns", Json.tree(rows.columns()).toString())
            .put("constants", Json.tree(List.copyOf(constants.keySet())).toString())
            .put("values", constants.values().stream().mapToDouble(Double::doubleValue).toArray());
    for (int column = 0; column < rows.width(); column++) {
      state.put(Integer.toString(column), pack(rows, column, bestGuess(rows, column)));
    }
    return state.build();
  }

  private static Guess bestGuess(Predictions rows, int column) {
    int same = 0;
    while (same < rows.size() && bits(rows.get(same, column)) == bits(rows.get(0, column))) {
      same++;
    }
    if (same == rows.size()) {
      return same == 0 ? Guess.NONE : Guess.CONSTANT;
    }
    return Arrays.stream(
            new Guess[] {Guess.NONE, Guess.WHOLE_NUMBER, Guess.COMPLEMENT, Guess.AGAINST})
        .min(Comparator.comparingInt(guess -> sampleBytes(rows, column, guess)))
        .orElseThrow();
  }

  private static int sampleBytes(Predictions rows, int column, Guess guess) {
    int bytes = 0;
    for (int i = 0; i < rows.size(); i += 1 + rows.size() / SAMPLE) {
      bytes += guess == Guess.NONE ? 8 : step(rows, i, column, guess) == FAR ? 9 : 1;
    }
    return bytes;
  }

  private static int step(Predictions rows, int i, int column, Guess guess) {
    return guess.step(column == 0 ? 0 : rows.get(i, column - 1), rows.get(i, column));
  }

  /**
   * Rounds numbers so that they pack into half the space, unless that would blur their differences.
   */
  static void roundToFloats(double[] values) {
    double harmless = 1e-4 * Moments.of(values).deviation();
    if (Arrays.stream(values).allMatch(value -> Math.abs(value - (float) value) <= harmless)) {
      Arrays.setAll(values, i -> (float) values[i]);
    }
  }

  private static State pack(Predictions rows, int column, Guess guess) {
    int size = guess == Guess.CONSTANT ? 1 : rows.size();
    boolean stepped = guess != Guess.NONE && guess != Guess.CONSTANT;
    long[] steps = new long[stepped ? (size + 7) / 8 : 0];
    double[] whole = new double[size];
    int kept = 0;
    for (int i = 0; i < size; i++) {
      int step = stepped ? step(rows, i, column, guess) : FAR;
      if (stepped) {
        steps[i / 8] |= (step & 0xffL) << (i % 8 * 8);
      }
      if (step == FAR) {
        whole[kept++] = rows.get(i, column);
      }
    }
    float[] floats = new float[kept];
    boolean fit = true;
    for (int i = 0; i < kept && fit; i++) {
      floats[i] = (float) whole[i];
      fit = bits(floats[i]) == bits(whole[i]);
    }
    return State.builder()
        .put("guess", guess.name())
        .put("steps", steps)
        .put("floats", fit ? floats : new float[0])
        .put("whole", Arrays.copyOf(whole, fit ? 0 : kept))
        .build();
  }

  static Predictions unpack(State state) {
    int size = state.integer("rows");
    List<String> columns = names(state, "columns");
    List<String> named = names(state, "constants");
    Map<String, Double> constants = new TreeMap<>();
    named.forEach(name -> constants.put(name, state.doubles("values")[named.indexOf(name)]));
    int width = columns.size();
    double[] values = Predictions.blank(size, columns).values();
    for (int column = 0; column < width; column++) {
      State packed = state.child(Integer.toString(column));
      Guess guess = Guess.valueOf(packed.text("guess"));
      long[] steps = packed.longs("steps");
      float[] floats = packed.floats("floats");
      double[] whole =
          floats.length == 0
              ? packed.doubles("whole")
              : IntStream.range(0, floats.length).mapToDouble(i -> floats[i]).toArray();
      int kept = 0;
      for (int i = 0, at = column; i < size; i++, at += width) {
        int step = steps.length == 0 ? FAR : (byte) (steps[i / 8] >> (i % 8 * 8));
        values[at] =
            step == FAR
                ? whole[guess == Guess.CONSTANT ? 0 : kept++]
                : guess.value(column == 0 ? 0 : values[at - 1], step);
      }
    }
    return new Predictions(columns, values, constants);
  }

  private static List<String> names(State state, String key) {
    return Json.parse(state.text(key)).valueStream().map(JsonNode::asString).toList();
  }

  private static double moved(double guess, int step) {
    return Double.longBitsToDouble(bits(guess) + step);
  }

  private static long bits(double value) {
    return Double.doubleToRawLongBits(value);
  }
}
