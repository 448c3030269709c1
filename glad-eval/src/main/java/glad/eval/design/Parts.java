package glad.eval.design;

import glad.api.ConfigException;
import glad.api.InputException;
import glad.runtime.Catalog;
import java.util.Optional;
import java.util.function.Function;
import tools.jackson.databind.JsonNode;

/** Questions put to components while a study is planned. */
public final class Parts {
  private Parts() {}

  /**
   * Builds a component and asks it something. A refusal is a mistake in the study, and stops it. A
   * crash is the component's own fault: there is no answer, and its cells will fail with the cause.
   */
  public static <T, R> Optional<R> ask(
      Catalog catalog, Class<T> type, JsonNode config, String path, Function<T, R> question) {
    try {
      T built = catalog.build(type, config, path);
      try {
        return Optional.of(question.apply(built));
      } catch (ConfigException e) {
        throw e.under(path);
      }
    } catch (InputException refusal) {
      throw refusal;
    } catch (RuntimeException | LinkageError crash) {
      return Optional.empty();
    }
  }
}
