package glad.runtime.check;

import glad.api.execute.Executor;
import glad.api.execute.Job;
import glad.runtime.check.Check.Skipped;
import java.util.Arrays;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** An executor delivers what every task emits before it returns. */
final class ExecutorContract {
  private ExecutorContract() {}

  /** Each task emits two results. */
  private record Counting(int size) implements Job {
    @Override
    public void run(int task, Consumer<byte[]> results) {
      results.accept(new byte[] {(byte) task, 0});
      results.accept(new byte[] {(byte) task, 1});
    }

    @Override
    public byte[] portable() {
      throw new Skipped("it sends jobs to other JVMs, which takes a real study");
    }
  }

  static void addTo(Suite suite) {
    Supplier<Executor> built = suite.builds(Executor.class);
    suite.add("delivers-every-result", built, executor -> delivers(executor, 23));
    suite.add("takes-an-empty-job", built, executor -> delivers(executor, 0));
  }

  private static void delivers(Executor executor, int tasks) {
    Set<String> received = ConcurrentHashMap.newKeySet();
    executor.execute(new Counting(tasks), result -> received.add(Arrays.toString(result)));
    Set<String> expected =
        IntStream.range(0, 2 * tasks)
            .mapToObj(i -> Arrays.toString(new int[] {i / 2, i % 2}))
            .collect(Collectors.toSet());
    Expect.that(
        received.equals(expected),
        "it delivered " + received.size() + " results, not the " + expected.size() + " emitted");
  }
}
