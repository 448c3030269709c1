package glad.tensor.kernel;

/** An exactly rounded operation on two floats. */
public enum Arithmetic {
  ADD,
  SUBTRACT,
  MULTIPLY,
  DIVIDE;

  /** The result for one pair. */
  public float apply(float a, float b) {
    if (this == ADD) {
      return a + b;
    }
    if (this == MULTIPLY) {
      return a * b;
    }
    return this == SUBTRACT ? a - b : a / b;
  }
}
