package glad.tensor.kernel;

/** A way to fold many floats into one. Both pass NaN on. */
public enum Reduction {
  SUM,
  MAX;

  /** The result for no values. */
  public float identity() {
    return this == SUM ? 0 : Float.NEGATIVE_INFINITY;
  }

  /** Folds one more value in. */
  public float apply(float folded, float value) {
    return this == SUM ? folded + value : Math.max(folded, value);
  }
}
