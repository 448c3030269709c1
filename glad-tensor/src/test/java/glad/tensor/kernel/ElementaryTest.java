package glad.tensor.kernel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.FloatRange;
import net.jqwik.api.constraints.Scale;
import org.junit.jupiter.api.Test;

class ElementaryTest {

  @Property(seed = "1", tries = 300)
  void agreesWithStrictMathToFloatPrecision(
      @ForAll @FloatRange(min = -9, max = 9) @Scale(5) float root) {
    // Squaring puts many of the samples near zero, where cancellation threatens.
    float x = root * Math.abs(root);
    assertClose(Elementary.exp(x), StrictMath.exp(x));
    assertClose(Elementary.sinh(x), StrictMath.sinh(x));
    assertClose(Elementary.asinh((float) StrictMath.sinh(x)), x);
    assertClose(Elementary.softplus(x), StrictMath.log1p(StrictMath.exp(x)));
    assertClose(Elementary.log(StrictMath.exp(root)), root);
    assertClose(Elementary.atan2(x, -3), StrictMath.atan2(x + 0.0, -3));
    assertClose(Elementary.atan2(-2, x), StrictMath.atan2(-2, x));
  }

  @Test
  void edgeValues() {
    assertThat(Elementary.log(0)).isEqualTo(Double.NEGATIVE_INFINITY);
    assertThat(Elementary.log(-1)).isNaN();
    assertThat(Elementary.exp(Float.NaN)).isNaN();
    assertThat(Elementary.exp(Float.NEGATIVE_INFINITY)).isZero();
    assertThat(Elementary.atan2(-0f, -1)).isEqualTo((float) Math.PI);
  }

  private static void assertClose(double actual, double expected) {
    assertThat(actual).isCloseTo(expected, withinPercentage(5e-5));
  }
}
