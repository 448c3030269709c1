package glad.testkit;

import glad.api.Provider;
import glad.runtime.Catalog;
import glad.runtime.check.Check;
import glad.runtime.check.Contracts;
import glad.runtime.check.Result;
import glad.runtime.check.Sample;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/**
 * Runs the checks of {@code glad plugins check}, one test each. Extend the subclass for your kind.
 *
 * @param <T> the component's interface
 */
public abstract class ContractTest<T> {
  ContractTest() {}

  /** The provider under test. */
  protected abstract Provider<?, T> provider();

  /** Settings that are required, or that keep the checks quick; else {@link Sample#bundled}. */
  protected Sample sample() {
    return Sample.bundled(catalog(), provider().kind(), provider().name());
  }

  /** Where components that the provider's settings name are found: the test's class path. */
  protected Catalog catalog() {
    return Catalog.of(getClass().getClassLoader());
  }

  /** A check that does not apply to the provider shows as skipped, with the reason. */
  @TestFactory
  @Execution(ExecutionMode.SAME_THREAD)
  public final Stream<DynamicTest> contract() {
    Provider<?, T> provider = provider();
    // The provider is usually on the class path as a service too; this very instance is tested.
    Catalog catalog = catalog().without(provider.kind(), provider.name()).with(provider);
    return Contracts.checks(catalog, provider.kind(), provider.name(), sample()).stream()
        .map(check -> DynamicTest.dynamicTest(check.name(), () -> verify(check)));
  }

  private static void verify(Check check) {
    Result result = check.run();
    if (result.failed()) {
      Assertions.fail(result.check() + ": " + result.detail());
    }
    Assumptions.assumeTrue(result.status() == Result.Status.PASSED, result.detail());
  }
}
