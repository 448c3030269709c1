package glad.simd;

import static org.assertj.core.api.Assertions.assertThat;

import glad.tensor.kernel.Convolver;
import glad.tensor.kernel.Kernels;
import glad.tensor.kernel.Taps;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each convolver against one chain of fused multiply-adds for each value. */
class ConvolverTest {
  private static final Kernels SIMD = new SimdKernels();
  private static final int DENSE = DenseTiles.COLUMNS;
  private static final int TAPS = 3;
  private static final int AT = 5;

  private final SplittableRandom random = new SplittableRandom(1);

  @ParameterizedTest
  @ValueSource(ints = {1, 7, 8, 9, 21, 32})
  void everyPaddingAndDilationGivesTheSameBits(int steps) {
    for (int dilation : new int[] {1, 3, 8, 11}) {
      for (int present = 0; present < TAPS; present++) {
        for (boolean circular : new boolean[] {false, true}) {
          List<Taps.Span> spans = spans(steps, dilation, present, circular);
          check(new Taps(steps, DENSE, DENSE, spans), steps);
          check(new Taps(steps, 3, DENSE, spans), steps);
          check(new Taps(steps, 3, DENSE, spans).reversed(), steps);
        }
      }
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 3, 8, 13, 24})
  void aSingleSpanTakesFewerSteps(int steps) {
    List<Taps.Span> span = List.of(new Taps.Span(0, 0, 0, 24));
    check(new Taps(24, DENSE, DENSE, span), steps);
    check(new Taps(24, DENSE, 2, span), steps);
    check(new Taps(24, 25, Lanes.WIDTH / 2, span), steps);
  }

  private static List<Taps.Span> spans(int steps, int dilation, int present, boolean circular) {
    List<Taps.Span> spans = new ArrayList<>(List.of(new Taps.Span(present, 0, 0, steps)));
    for (int tap = 0; tap < TAPS; tap++) {
      int shift = (tap - present) * dilation;
      if (shift != 0 && circular) {
        int ahead = Math.floorMod(shift, steps);
        spans.add(new Taps.Span(tap, ahead, 0, steps - ahead));
        spans.add(new Taps.Span(tap, 0, steps - ahead, ahead));
      } else if (shift != 0 && Math.abs(shift) < steps) {
        spans.add(
            new Taps.Span(tap, Math.max(shift, 0), Math.max(-shift, 0), steps - Math.abs(shift)));
      }
    }
    return spans;
  }

  private void check(Taps taps, int steps) {
    float[] weights = noise(TAPS * taps.in() * taps.out());
    float[] bias = noise(taps.out());
    List<Convolver> convolvers =
        new ArrayList<>(List.of(SIMD.convolver(taps, weights, bias, 0.01f)));
    if (taps.in() == DENSE && taps.out() == DENSE) {
      // Only processors with many registers choose it, but it runs on any.
      convolvers.add(new DenseConvolver(taps, weights, bias, 0.01f, convolvers.get(0)));
    }
    for (Convolver convolver : convolvers) {
      for (boolean accumulate : new boolean[] {false, true}) {
        float[] x = noise(2 * AT + steps * taps.in());
        float[] actual = noise(2 * AT + steps * taps.out());
        float[] expected = actual.clone();
        for (int i = 0; i < steps * taps.out(); i++) {
          float start = accumulate ? actual[AT + i] : bias[i % taps.out()];
          float sum = sum(taps, x, weights, i / taps.out(), i % taps.out(), start);
          expected[AT + i] = sum > 0 ? sum : 0.01f * sum;
        }
        convolver.apply(steps, x, AT, actual, AT, accumulate);
        assertThat(actual).as("%s", taps).isEqualTo(expected);
      }
    }
  }

  private static float sum(
      Taps taps, float[] x, float[] weights, int row, int column, float start) {
    float sum = start;
    for (Taps.Span span : taps.spans()) {
      for (int j = 0; row >= span.to() && row < span.to() + span.count() && j < taps.in(); j++) {
        sum =
            Math.fma(
                x[AT + (row - span.to() + span.from()) * taps.in() + j],
                weights[(span.tap() * taps.in() + j) * taps.out() + column],
                sum);
      }
    }
    return sum;
  }

  private float[] noise(int size) {
    float[] values = new float[size];
    for (int i = 0; i < size; i++) {
      values[i] = (float) random.nextDouble(-1, 1);
    }
    return values;
  }
}
