package glad.testkit;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import glad.api.Provider;
import glad.api.Setting;
import glad.api.execute.Executor;
import glad.api.execute.ExecutorProvider;
import glad.runtime.Catalog;
import glad.runtime.check.Sample;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;

class InheritedContractTest extends ExecutorContractTest {
  record Config(@Setting(doc = "The first task to run.") int first) {}

  static final class InOrder implements ExecutorProvider<Config> {
    @Override
    public String name() {
      return "in-order";
    }

    @Override
    public String description() {
      return "Runs tasks one by one.";
    }

    @Override
    public Class<Config> configType() {
      return Config.class;
    }

    @Override
    public Executor create(Config config) {
      return (job, results) ->
          IntStream.range(config.first(), job.size()).forEach(task -> job.run(task, results));
    }
  }

  private int first;

  @Override
  protected Provider<?, Executor> provider() {
    return new InOrder();
  }

  @Override
  protected Sample sample() {
    return Sample.of("{\"first\": " + first + "}");
  }

  @Override
  protected Catalog catalog() {
    return super.catalog().with(new InOrder());
  }

  @Test
  void aBrokenPromiseFailsItsTest() {
    first = 1;
    List<DynamicTest> tests = contract().toList();
    assertThatThrownBy(() -> tests.get(1).getExecutable().execute())
        .isInstanceOf(AssertionError.class)
        .hasMessageStartingWith("delivers-every-result: it delivered 44");
  }
}
