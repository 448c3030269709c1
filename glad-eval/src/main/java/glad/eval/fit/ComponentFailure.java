package glad.eval.fit;

import glad.api.InputException;
import glad.api.Kind;
import java.util.function.Supplier;
import tools.jackson.databind.JsonNode;

/** A component threw or broke its contract. It fails the trials that need it, and nothing else. */
public final class ComponentFailure extends InputException {
  private static final long serialVersionUID = 1L;

  private ComponentFailure(String message, Throwable cause) {
    super(message, cause);
  }

  /** How messages name a component: {@code encoder "raw"}. */
  public static String name(Kind kind, JsonNode config) {
    return kind.label() + " \"" + config.path("type").asString("") + "\"";
  }

  /** Runs a component's code, putting its name on whatever goes wrong there. */
  public static <T> T guard(Kind kind, JsonNode config, Supplier<T> work) {
    try {
      return work.get();
    } catch (ComponentFailure named) {
      throw named;
    } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError e) {
      boolean explained =
          e.getMessage() != null
              && (e instanceof IllegalArgumentException
                  || e instanceof IllegalStateException
                  || e instanceof ArithmeticException
                  || e instanceof InputException);
      throw new ComponentFailure(name(kind, config) + ": " + (explained ? e.getMessage() : e), e);
    }
  }

  public static void require(boolean kept, String broken) {
    if (!kept) {
      throw new IllegalStateException(broken);
    }
  }
}
