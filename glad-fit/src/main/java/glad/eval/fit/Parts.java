package glad.eval.fit;

import glad.api.ConfigException;
import glad.api.InputException;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** Questions put to components while a study is planned. */
public final class Parts {
  private Parts() {}

  /**
   * Builds a component and asks it something. A refusal is a mistake in the study, and stops it. A
   * crash is the component's own fault: there is no answer, and its cells will fail with the cause.
   */
  public static <T, R> Optional<R> ask(Supplier<T> build, String path, Function<T, R> question) {
    try {
      T built = build.get();
      try {
        return Optional.of(question.apply(built));
      } catch (ConfigException e) {
        throw e.under(path);
      }
    } catch (InputException refusal) {
      throw refusal;
    } catch (Throwable crash) {
      return Optional.empty();
    }
  }
}
