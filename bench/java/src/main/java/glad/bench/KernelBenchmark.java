package glad.bench;

import glad.tensor.kernel.Kernels;
import glad.tensor.kernel.Reduction;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The active kernels beside the plain ones, on the shapes of the networks' layers. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(1)
@Warmup(iterations = 5, time = 1)
@Measurement(iterations = 3, time = 1)
public class KernelBenchmark {
  @Param({"active", "plain"})
  public String kernels = "";

  /** Rows, inputs and outputs of a layer. */
  @Param({"6144x96x32", "288x64x128", "300x320x300"})
  public String shape = "";

  private Kernels chosen = Kernels.plain();
  private int rows;
  private int in;
  private int out;
  private float[] x = {};
  private float[] weight = {};
  private float[] y = {};
  private float[] result = {};

  @Setup
  public void fill() {
    chosen = kernels.equals("plain") ? Kernels.plain() : Kernels.active();
    int[] sizes = Arrays.stream(shape.split("x", -1)).mapToInt(Integer::parseInt).toArray();
    rows = sizes[0];
    in = sizes[1];
    out = sizes[2];
    x = random(rows * in);
    weight = random(in * out);
    y = random(rows * out);
    result = new float[Math.max(rows, in) * out];
  }

  @Benchmark
  public float[] gemm() {
    chosen.gemm(rows, out, in, x, weight, result);
    return result;
  }

  @Benchmark
  public float[] weightGradient() {
    chosen.gemm(in, out, rows, x, 0, 1, in, y, 0, out, result, 0, out, false);
    return result;
  }

  @Benchmark
  public float[] gelu() {
    chosen.gelu(y, result, null, 0, y.length);
    return result;
  }

  @Benchmark
  public float[] rowSums() {
    chosen.reduceRows(Reduction.SUM, y, result, rows, out);
    return result;
  }

  @Benchmark
  public float[] dropout() {
    chosen.dropout(y, result, y.length, 0.1f, 1);
    return result;
  }

  private static float[] random(int size) {
    SplittableRandom random = new SplittableRandom(size);
    float[] values = new float[size];
    for (int i = 0; i < size; i++) {
      values[i] = (float) random.nextDouble(-1, 1);
    }
    return values;
  }
}
