package glad.encoders.backbone;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import glad.api.series.CaseWindow;
import glad.api.series.Window;
import glad.api.train.Backbone;
import glad.api.train.Batch;
import glad.api.train.Geometry;
import glad.api.train.Network;
import glad.tensor.GradientCheck;
import glad.tensor.Parameters;
import glad.tensor.Pass;
import glad.tensor.Tensor;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class BackbonesTest {
  private static final DilatedCnn.Config DILATED = new DilatedCnn.Config(2, 8, 6, 0.5, 0.1, 1);

  static Stream<Backbone> backbones() {
    return Stream.of(
        causal(2, false),
        new CausalCnn.Config(1, 8, 3, 6, true, true, 1, null),
        DILATED,
        new TrendSeason.Config(DILATED, 2, 0.1));
  }

  @Test
  void receptiveFieldsMatchTheOracles() {
    assertThat(causal(3, false).geometry(32).receptiveField()).isEqualTo(29);
    assertThat(causal(11, false).geometry(32).receptiveField()).isEqualTo(8189);
    assertThat(causal(1, true).geometry(29).receptiveField()).isEqualTo(29);
    assertThat(causal(1, true).geometry(30).receptiveField()).isEqualTo(61);
  }

  @ParameterizedTest
  @MethodSource("backbones")
  void aStepSeesWhatTheGeometrySays(Backbone backbone) {
    int length = 40;
    int step = 20;
    Parameters weights = Parameters.seeded(new SplittableRandom(1));
    Tensor x = weights.normal("x", 1, 1, length, 1);
    Tensor output =
        backbone.build(weights.scope("net"), 1, length).apply(Batch.of(x), Pass.inference());
    output.select(1, step).sum().backward();
    float[] gradient = x.gradient();
    int[] seen = IntStream.range(0, length).filter(t -> gradient[t] != 0).toArray();

    Geometry geometry = backbone.geometry(length);
    assertThat(output.shape()).containsExactly(1, length, geometry.width());
    assertThat(seen)
        .hasSize(Math.min(geometry.receptiveField(), geometry.causal() ? step + 1 : length));
    assertThat(seen[seen.length - 1] == step).isEqualTo(geometry.causal());
  }

  @ParameterizedTest
  @MethodSource("backbones")
  void gradientsPassTheCheck(Backbone backbone) {
    Parameters weights = Parameters.seeded(new SplittableRandom(2));
    Batch batch = Batch.of(weights.normal("x", 1, 2, 6, 2));
    Network network = backbone.build(weights.scope("net"), 2, 6);

    var result =
        GradientCheck.of(
            () -> network.apply(batch, Pass.training(new SplittableRandom(3))),
            weights.trainable());

    assertThat(result.error()).isLessThan(GradientCheck.TOLERANCE);
  }

  @Test
  void paddingDoesNotReachValidSteps() {
    Window shorter = new CaseWindow(new double[] {1, -2, 3}, 1);
    Window longer = new CaseWindow(new double[] {1, 2, 3, 4, 5, 6, 7}, 1);
    Network network = DILATED.build(Parameters.seeded(new SplittableRandom(1)), 1, 7);

    float[] alone = network.apply(Batch.of(List.of(shorter)), Pass.inference()).toArray();
    float[] padded = network.apply(Batch.of(List.of(shorter, longer)), Pass.inference()).toArray();

    assertThat(Arrays.copyOf(padded, alone.length)).containsExactly(alone, within(1e-6f));
  }

  private static Backbone causal(int blocks, boolean cover) {
    return new CausalCnn.Config(blocks, 8, 3, null, cover, false, 1, null);
  }

  static Stream<Backbone> patched() {
    return Stream.of(
        new CausalCnn.Config(1, 8, 3, null, false, false, 4, null),
        new DilatedCnn.Config(1, 8, 6, 0, 0, 4));
  }

  @ParameterizedTest
  @MethodSource("patched")
  void patchesEndOnEachRowsLastStep(Backbone backbone) {
    Network network = backbone.build(Parameters.seeded(new SplittableRandom(1)), 1, 9);
    Window shorter = new CaseWindow(new double[] {1, -2, 3, 4, 5, 6}, 1);
    Window filledUp = new CaseWindow(new double[] {0, 0, 1, -2, 3, 4, 5, 6}, 1);
    Window longer = new CaseWindow(new double[] {1, 2, 3, 4, 5, 6, 7, 8, 9}, 1);
    float[] whole = network.apply(Batch.of(List.of(filledUp)), Pass.inference()).toArray();
    Tensor padded = network.apply(Batch.of(List.of(shorter, longer)), Pass.inference());

    assertThat(padded.size(1)).isEqualTo(backbone.geometry(9).steps(9)).isEqualTo(3);
    assertThat(Arrays.copyOf(padded.toArray(), whole.length)).containsExactly(whole, within(1e-6f));
    assertThat(backbone.geometry(9).receptiveField()).isEqualTo(20);
  }
}
