package glad.api;

/**
 * A fault in what the user supplied. The message is shown as it is, with no stack trace, so it says
 * where the fault is, what was found and what to do.
 */
public class InputException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public InputException(String message) {
    super(message);
  }

  public InputException(String message, Throwable cause) {
    super(message, cause);
  }
}
