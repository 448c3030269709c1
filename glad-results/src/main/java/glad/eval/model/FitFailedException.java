package glad.eval.model;

/** The study was sound, but none of the arm's trials gave a model. */
public final class FitFailedException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public FitFailedException(String message) {
    super(message);
  }
}
