package glad.runtime.check;

import glad.api.state.State;
import glad.runtime.check.Check.Broken;
import glad.runtime.check.Check.Skipped;
import glad.runtime.io.Json;
import glad.runtime.io.StateFile;
import glad.tensor.GradientCheck;
import glad.tensor.Tensor;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Phaser;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** The assertions that contracts share. Outputs are rows of numbers, compared to the bit. */
final class Expect {
  private static final int THREADS = 3;

  /** Quick calls are repeated for this long, since one round rarely makes them overlap. */
  private static final long RACE_NANOS = 25_000_000;

  private Expect() {}

  static void that(boolean kept, String evidence) {
    if (!kept) {
      throw new Broken(evidence);
    }
  }

  static void same(double[][] expected, double[][] actual, String evidence) {
    that(expected.length == actual.length, evidence + " (another number of rows)");
    for (int row = 0; row < expected.length; row++) {
      that(expected[row].length == actual[row].length, evidence + " (another width)");
      int at = Arrays.mismatch(expected[row], actual[row]);
      if (at >= 0) {
        throw new Broken(evidence + " (" + expected[row][at] + " became " + actual[row][at] + ")");
      }
    }
  }

  static double[][] finite(double[][] output) {
    Arrays.stream(output)
        .flatMapToDouble(Arrays::stream)
        .filter(value -> !Double.isFinite(value))
        .findFirst()
        .ifPresent(value -> that(false, "the output holds " + value));
    return output;
  }

  /** Repeats a seeded call, with another between to disturb whatever it wrongly keeps. */
  static void repeatable(IntFunction<double[][]> call) {
    double[][] first = call.apply(0);
    double[][] unused = call.apply(1);
    same(first, call.apply(0), "the same input and seed gave another result");
  }

  /** Makes different calls from several threads at once, and compares them with lone ones. */
  static void threadSafe(IntFunction<double[][]> call) {
    List<double[][]> alone = IntStream.range(0, THREADS).mapToObj(call).toList();
    Phaser start = new Phaser(THREADS);
    List<CompletableFuture<?>> racers = new ArrayList<>();
    for (int thread = 0; thread < THREADS; thread++) {
      int variant = thread;
      Runnable racer =
          () -> {
            start.arriveAndAwaitAdvance();
            long begun = System.nanoTime();
            do {
              same(alone.get(variant), call.apply(variant), "other threads changed the result");
            } while (System.nanoTime() - begun < RACE_NANOS);
          };
      racers.add(CompletableFuture.runAsync(racer, task -> new Thread(task).start()));
    }
    try {
      CompletableFuture.allOf(racers.toArray(CompletableFuture<?>[]::new)).join();
    } catch (CompletionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }

  /** Each input alone, and all in reverse, must give the rows that the whole batch gave. */
  static <I> void batchIndependent(List<I> inputs, Rows<I> model) {
    double[][] together = model.of(inputs);
    for (int row = 0; row < inputs.size(); row++) {
      same(
          new double[][] {together[row]},
          model.of(List.of(inputs.get(row))),
          "row " + row + " differs alone and in a batch");
    }
    int[] backwards = IntStream.range(0, inputs.size()).map(i -> inputs.size() - 1 - i).toArray();
    same(
        Arrays.stream(backwards).mapToObj(row -> together[row]).toArray(double[][]::new),
        model.of(Arrays.stream(backwards).mapToObj(inputs::get).toList()),
        "reversing the batch changed a row");
  }

  /** One row of output for each input. */
  interface Rows<I> {
    double[][] of(List<I> inputs);
  }

  static void gradients(Sample sample, Supplier<Tensor> function, List<Tensor> variables) {
    if (sample.stopsGradients()) {
      Tensor output = function.get();
      that(output.requiresGradient(), "it stops every gradient");
      output.square().sum().backward();
      variables.forEach(variable -> finite(new double[][] {widen(variable.gradient())}));
      throw new Skipped("they are finite; it stops some on purpose, so they are not compared");
    }
    GradientCheck.Result worst = GradientCheck.of(function, variables);
    that(
        worst.passed(),
        "the gradient is "
            + (float) worst.analytic()
            + " where finite differences give "
            + (float) worst.numeric()
            + "; look for a wrong derivative, or a value that left the graph");
  }

  static byte[] saved(State state) {
    return StateFile.toBytes(Json.object(), state);
  }

  static State reloaded(State state) {
    return StateFile.fromBytes(saved(state)).state();
  }

  /** A tensor by its first axis. */
  static double[][] rows(Tensor tensor) {
    double[] flat = widen(tensor.toArray());
    int count = tensor.rank() == 0 ? 1 : tensor.size(0);
    int width = flat.length / count;
    return IntStream.range(0, count)
        .mapToObj(row -> Arrays.copyOfRange(flat, row * width, (row + 1) * width))
        .toArray(double[][]::new);
  }

  static double[] widen(float[] values) {
    return IntStream.range(0, values.length).mapToDouble(i -> values[i]).toArray();
  }

  static double[] widen(int[] values) {
    return Arrays.stream(values).asDoubleStream().toArray();
  }
}
