package glad.eval.fit;

import glad.api.InputException;
import glad.api.Kind;
import glad.runtime.io.Faults;
import java.io.UncheckedIOException;
import java.util.Optional;
import java.util.function.Supplier;
import tools.jackson.databind.JsonNode;

/** A component threw or broke its contract. It fails the work that needs it, and nothing else. */
public final class ComponentFailure extends InputException {
  private static final long serialVersionUID = 1L;

  /**
   * What fails with it. A cell is stored as a function of its configuration, so a trial may be left
   * out only for a cause that would recur, and never for lack of time, memory or a file.
   */
  private enum Reach {
    TRIALS,
    CELLS,
    THIS_CELL
  }

  private final Reach reach;

  private ComponentFailure(String message, Reach reach) {
    super(message);
    this.reach = reach;
  }

  private ComponentFailure(String message, Reach reach, Throwable cause) {
    super(message, cause);
    this.reach = reach;
  }

  /** Fails each cell that needs this work. */
  static ComponentFailure ofEveryUser(String message) {
    return new ComponentFailure(message, Reach.CELLS);
  }

  /** Fails the cell that asked, and says nothing about the work. */
  static ComponentFailure ofThisCell(String message) {
    return new ComponentFailure(message, Reach.THIS_CELL);
  }

  static ComponentFailure of(String component, Throwable e) {
    if (e instanceof ComponentFailure named) {
      return named;
    }
    Optional<String> machine = Faults.ofMachine(e);
    boolean recurs =
        machine.isEmpty()
            && !(e instanceof UncheckedIOException)
            && (e instanceof RuntimeException || e instanceof AssertionError);
    boolean explained =
        e.getMessage() != null
            && (e instanceof IllegalArgumentException
                || e instanceof IllegalStateException
                || e instanceof ArithmeticException
                || e instanceof InputException);
    String reason = explained ? String.valueOf(e.getMessage()) : machine.orElse(e.toString());
    return new ComponentFailure(component + ": " + reason, recurs ? Reach.TRIALS : Reach.CELLS, e);
  }

  boolean endsCell() {
    return reach != Reach.TRIALS;
  }

  boolean holdsForOthers() {
    return reach != Reach.THIS_CELL;
  }

  /** How messages name a component: {@code encoder "raw"}. */
  public static String name(Kind kind, JsonNode config) {
    return kind.label() + " \"" + config.path("type").asString("") + "\"";
  }

  /** Runs a component's code on this thread, putting its name on whatever goes wrong there. */
  public static <T> T guard(Kind kind, JsonNode config, Supplier<T> work) {
    return guard(name(kind, config), work);
  }

  static <T> T guard(String component, Supplier<T> work) {
    try {
      T answer = work.get();
      require(answer != null, "returned null");
      return answer;
    } catch (Throwable e) {
      throw of(component, e);
    }
  }

  public static void require(boolean kept, String broken) {
    if (!kept) {
      throw new IllegalStateException(broken);
    }
  }
}
