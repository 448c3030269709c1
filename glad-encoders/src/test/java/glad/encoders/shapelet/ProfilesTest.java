package glad.encoders.shapelet;

import static glad.encoders.Fixtures.series;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import glad.api.series.CaseWindow;
import glad.api.series.Window;
import glad.encoders.Fixtures;
import glad.encoders.series.Block;
import glad.encoders.series.ChannelScale;
import glad.tensor.kernel.SeriesKernels.Metric;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProfilesTest {
  private static final ChannelScale UNSCALED = ChannelScale.identity(1);

  private static float[] profile(Shapelet shapelet, Window window, Metric metric) {
    Profiles profiles =
        new Profiles(
            Block.single(window), ChannelScale.identity(window.channels()), shapelet.span());
    return Arrays.copyOf(profiles.slide(shapelet, metric), profiles.count(shapelet));
  }

  @Test
  void normalisedProfileMatchesTheWorkedExample() {
    Shapelet shapelet = Shapelet.of(new double[][] {{1, 2, 3}}, 0, 1, true, UNSCALED);
    assertThat(profile(shapelet, series(1, 3, 2, 2, 2), Metric.SQUARED))
        .containsExactly(new float[] {3, 3 * 3.732051f, 3}, within(3e-6f));
  }

  @Test
  void dilatedFeaturesMatchTheWorkedExample() {
    Shapelet shapelet = Shapelet.of(new double[][] {{1, 3}}, 0, 2, false, UNSCALED);
    Window window = series(0, 1, 2, 3, 1, 5);
    assertThat(profile(shapelet, window, Metric.ABSOLUTE)).containsExactly(2, 0, 3, 4);
    FittedRdst rdst =
        new FittedRdst(new ShapeletBank(List.of(shapelet), UNSCALED), new float[] {3});
    assertThat(Fixtures.encode(rdst, window)).containsExactly(0, 1, 2);
  }

  @Test
  void aShortWindowRepeatsItsLastValue() {
    Shapelet shapelet = Shapelet.of(new double[][] {{1, 2, 3, 4}}, 0, 1, false, UNSCALED);
    assertThat(profile(shapelet, series(1, 2), Metric.ABSOLUTE)).containsExactly(3);
  }

  /** Two channels of noise with a flat stretch, against two passes in double. */
  @ParameterizedTest
  @CsvSource({"0,1,1", "1e6,1,3", "1e8,1e-5,2", "4e9,1e8,1"})
  void normalisedDistancesSurviveLargeOffsets(double offset, double size, int dilation) {
    double[] values = new SplittableRandom(1).doubles(200).map(v -> offset + size * v).toArray();
    Arrays.fill(values, 60, 140, values[59]);
    Window window = new CaseWindow(values, 2);
    double[][] taps = Shapelet.cut(Fixtures.noise(11, 2, 2), 0, 11, 1);
    Shapelet shapelet = Shapelet.of(taps, 0, dilation, true, ChannelScale.identity(2));
    float[] actual = profile(shapelet, window, Metric.ABSOLUTE);
    assertThat(actual).hasSize(100 - 10 * dilation);
    for (int start = 0; start < actual.length; start++) {
      double expected = 0;
      for (int c = 0; c < 2; c++) {
        double[] stretch = normalised(Shapelet.cut(window, start, 11, dilation)[c]);
        for (int j = 0; j < 11; j++) {
          expected += Math.abs(stretch[j] - normalised(taps[c])[j]);
        }
      }
      assertThat((double) actual[start]).isCloseTo(expected, within(1e-4));
    }
  }

  private static double[] normalised(double[] values) {
    double[] moved = Arrays.stream(values).map(v -> v - values[0]).toArray();
    double mean = Arrays.stream(moved).average().orElseThrow();
    double deviation =
        Math.sqrt(Arrays.stream(moved).map(v -> (v - mean) * (v - mean)).sum() / values.length);
    return Arrays.stream(moved).map(v -> deviation > 1e-8 ? (v - mean) / deviation : 0).toArray();
  }
}
