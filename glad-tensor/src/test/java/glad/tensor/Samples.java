package glad.tensor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.SplittableRandom;

/** Seeded tensors and comparisons for the tests. */
final class Samples {
  private Samples() {}

  /** A variable, uniform within ±1. */
  static Tensor random(long seed, int... shape) {
    return Parameters.seeded(new SplittableRandom(seed)).uniform("x", 1, shape);
  }

  /** One sequence of one channel. */
  static Tensor series(double... values) {
    return Tensor.of(floats(values), 1, values.length, 1);
  }

  static float[] floats(double... values) {
    float[] floats = new float[values.length];
    for (int i = 0; i < values.length; i++) {
      floats[i] = (float) values[i];
    }
    return floats;
  }

  static void assertValues(Tensor actual, double... expected) {
    assertThat(actual.toArray()).containsExactly(floats(expected), within(2e-6f));
  }

  static void assertClose(Tensor actual, Tensor expected) {
    assertThat(actual.shape()).isEqualTo(expected.shape());
    assertThat(actual.toArray()).containsExactly(expected.toArray(), within(1e-5f));
  }

  static Pass training() {
    return Pass.training(new SplittableRandom(3));
  }
}
