package glad.tensor.kernel;

/**
 * Applies {@link Taps} to one sequence after another, on one thread.
 *
 * <p>Experimental: it may change in a later release.
 */
public interface Convolver {

  /**
   * {@code y = rectify(start + Σ x weights)} for one sequence.
   *
   * @param steps the taps' steps; with a single span, any number up to that
   * @param accumulate whether the start is what {@code y} holds, rather than the bias
   */
  void apply(int steps, float[] x, int xAt, float[] y, int yAt, boolean accumulate);
}
