package glad.encoders.rocket;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import glad.api.ConfigException;
import glad.api.encode.Encoder;
import glad.api.series.TrainingSet;
import glad.api.series.Window;
import glad.encoders.Fixtures;
import glad.encoders.series.Block;
import glad.encoders.series.ChannelScale;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class MiniRocketTest {
  private static final Window RAMP = Fixtures.series(1, 2, 3, 4, 5, 6, 7, 8, 9);
  private static final Encoder PUBLISHED = new MiniRocket().create(new MiniRocket.Config(10_000));

  @Test
  void dilationsMatchTheWorkedExample() {
    Dilations dilations = Dilations.of(32, 119);
    assertThat(dilations.sizes()).containsExactly(1, 2, 3);
    assertThat(dilations.features()).containsExactly(60, 37, 22);
  }

  @Test
  void theFirstKernelsMatchTheWorkedExample() {
    ChannelScale unscaled = ChannelScale.identity(1);
    assertThat(new Convolutions(Block.single(RAMP), unscaled, 2).apply(0, 1, new int[] {0}, false))
        .containsExactly(-15, -21, -25, -27, -27, -17, -6, 6, 19);
    int[][] channels = new int[84][1];
    float[][] biases = new float[84][1];
    biases[1][0] = -25;
    FittedRocket rocket = new FittedRocket(unscaled, Dilations.of(9, 1), channels, biases);
    // The second kernel skips the padded outputs, which leaves the middle one, -24.
    assertThat(Fixtures.encode(rocket, RAMP)).startsWith(2f / 9, 1);
  }

  @Test
  void biasesAreQuantilesOfATrainingWindow() {
    Window only = Fixtures.noise(200, 2, 1);
    float[] features =
        Fixtures.encode(Fixtures.fit(PUBLISHED, Fixtures.cases(List.of(only), 1)), only);
    assertThat(features).hasSize(9996);
    assertThat(Arrays.copyOf(features, 3))
        .usingComparatorWithPrecision(0.006f)
        .containsExactly(1 - 0.618f, 1 - 0.236f, 1 - 0.854f);
  }

  @Test
  void refusesWindowsShorterThanAKernel() {
    TrainingSet brief = Fixtures.cases(List.of(Fixtures.noise(8, 1, 1)), 1);
    assertThatThrownBy(() -> PUBLISHED.check(brief.shape()))
        .isInstanceOf(ConfigException.class)
        .hasMessageContaining("at least 9 steps, got 8");
  }
}
