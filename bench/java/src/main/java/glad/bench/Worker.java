package glad.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.sun.management.OperatingSystemMXBean;
import glad.tensor.Tensor;
import glad.tensor.kernel.Kernels;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.IntStream;

/**
 * Serves one workload to {@code compare.py}: a command per input line, an answer per output line.
 */
public final class Worker {
  private Worker() {}

  static Workload named(String name) {
    return switch (name) {
      case "cnn-step" -> new Networks().cnnStep();
      case "transformer-step" -> new Networks().transformerStep();
      case "ts2vec-step" -> new Networks().ts2vecStep();
      case "cnn-inference" -> new Networks().cnnInference();
      case "patched-step" -> new PatchedCnn().step();
      case "patched-inference" -> new PatchedCnn().inference();
      case "logistic-tuning" -> new Tuning().logistic();
      case "rdst-long" -> Transforms.LONG.rdst(1000);
      case "rdst-short" -> Transforms.SHORT.rdst(333);
      case "minirocket-long" -> Transforms.LONG.miniRocket(9996);
      case "minirocket-short" -> Transforms.SHORT.miniRocket(1008);
      default -> throw new IllegalArgumentException("no workload is called " + name);
    };
  }

  public static void main(String[] args) throws IOException {
    Workload workload = named(args[0]);
    BufferedReader commands = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    for (String line = commands.readLine(); line != null; line = commands.readLine()) {
      String[] words = line.split(" ", 2);
      System.out.println(
          switch (words[0]) {
            case "kernels" -> Kernels.active().name();
            case "inputs" -> write(workload.inputs(), Path.of(words[1]));
            case "result" -> text(workload.work().get());
            case "time" -> time(workload, Integer.parseInt(words[1]));
            default -> throw new IllegalArgumentException("unknown command " + line);
          });
    }
  }

  /** Writes each tensor as big-endian floats, and lists their names and shapes. */
  private static String write(Map<String, Tensor> inputs, Path folder) throws IOException {
    StringJoiner listing = new StringJoiner(" ");
    for (Map.Entry<String, Tensor> input : inputs.entrySet()) {
      Tensor tensor = input.getValue();
      ByteBuffer bytes = ByteBuffer.allocate(Float.BYTES * tensor.size());
      bytes.asFloatBuffer().put(tensor.toArray());
      Files.write(folder.resolve(input.getKey()), bytes.array());
      listing.add(
          input.getKey()
              + ":"
              + Arrays.stream(tensor.shape()).mapToObj(Integer::toString).collect(joining(",")));
    }
    return listing.toString();
  }

  private static String text(float[] values) {
    return IntStream.range(0, values.length)
        .mapToObj(i -> Float.toString(values[i]))
        .collect(joining(" "));
  }

  /** Wall and process CPU seconds. */
  private static String time(Workload workload, int runs) {
    OperatingSystemMXBean system = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
    long cpu = system.getProcessCpuTime();
    long wall = System.nanoTime();
    for (int i = 0; i < runs; i++) {
      float[] unused = workload.work().get();
    }
    return (System.nanoTime() - wall) / 1e9 + " " + (system.getProcessCpuTime() - cpu) / 1e9;
  }
}
