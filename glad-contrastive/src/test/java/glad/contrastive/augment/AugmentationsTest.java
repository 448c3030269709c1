package glad.contrastive.augment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import glad.api.ConfigException;
import glad.api.Kind;
import glad.api.train.Augmentation;
import glad.api.train.Batch;
import glad.api.train.Domain;
import glad.contrastive.Fixtures;
import glad.tensor.GradientCheck;
import glad.tensor.Parameters;
import glad.tensor.Spectrum;
import glad.tensor.Tensor;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class AugmentationsTest {
  private static final Batch CANDLES = Batch.of(Fixtures.market(8, 0, 1).windows());

  static List<String> names() {
    return Fixtures.CATALOG.names(Kind.AUGMENTATION);
  }

  @Property(seed = "1", tries = 30)
  void scaleAndJitterKeepEveryCandleValidAndItsDirection(@ForAll long seed) {
    List<Augmentation> strong =
        List.of(
            new Scale().create(new Noise(0.7, null)), new Jitter().create(new Noise(0.7, null)));
    Batch view = Augmentation.applyAll(strong, CANDLES, new SplittableRandom(seed));
    float[] before = CANDLES.values().sinh().toArray();
    float[] after = view.values().sinh().toArray();

    assertThat(view.domain()).isEqualTo(Domain.CANDLES);
    assertThat(after).isNotEqualTo(before);
    for (int bar = 0; bar < after.length; bar += CANDLES.channels()) {
      float body = after[bar + 1] - after[bar];
      assertThat(Math.min(after[bar + 2], after[bar + 3])).isNotNegative();
      assertThat(after[bar + 4])
          .isCloseTo(Math.abs(body) + after[bar + 2] + after[bar + 3], within(1e-3f));
      assertThat(Math.signum(body)).isEqualTo(Math.signum(before[bar + 1] - before[bar]));
    }
  }

  @ParameterizedTest
  @MethodSource("names")
  void onlyValidCandlesStayInTheirDomain(String name) {
    Augmentation augmentation = named(name);
    boolean valid = augmentation.preservesCandles() || name.equals("mask");

    assertThat(apply(augmentation, CANDLES).domain())
        .isEqualTo(valid ? Domain.CANDLES : Domain.SEQUENCE);
  }

  @ParameterizedTest
  @ValueSource(strings = {"scale", "shift", "jitter", "crop", "mask", "frequency-remove"})
  void gradientsPassTheCheck(String name) {
    Tensor x = Parameters.seeded(new SplittableRandom(1)).normal("x", 1, 4, 6, 2);
    Augmentation augmentation = named(name);

    assertThat(GradientCheck.of(() -> apply(augmentation, Batch.of(x)).values(), x).passed())
        .isTrue();
  }

  @Test
  void sequencesGetCostsNoiseOnHalfOfTheWindows() {
    Tensor view = apply(named("jitter"), Batch.of(Tensor.zeros(400, 50, 1))).values();
    float[] power = view.square().mean(1).toArray();
    double[] edited =
        IntStream.range(0, 400).mapToDouble(row -> power[row]).filter(mean -> mean > 0).toArray();

    assertThat(edited.length).isBetween(160, 240);
    assertThat(Arrays.stream(edited).average().orElseThrow()).isCloseTo(0.25, within(0.02));
  }

  @Test
  void aCropReportsWhereItStarts() {
    Batch view = apply(named("crop"), CANDLES);

    assertThat(view.steps()).isBetween(8, 16);
    assertThat(view.values().toArray())
        .containsExactly(CANDLES.values().crop(view.offsets(), view.steps()).toArray());
  }

  @Test
  void raisingAFrequencyMatchesTheOracle() {
    Batch ramp = Batch.of(Tensor.of(new float[] {1, 2, 3, 4}, 1, 4, 1));
    // Two bins are below half the peak, and either may be drawn.
    List<float[]> views =
        IntStream.range(0, 10)
            .mapToObj(
                seed ->
                    Augmentation.applyAll(
                            List.of(named("frequency-add")), ramp, new SplittableRandom(seed))
                        .values()
                        .toArray())
            .toList();

    assertThat(views)
        .anySatisfy(
            view ->
                assertThat(view)
                    .containsExactly(new float[] {0.25f, 2.75f, 2.25f, 4.75f}, within(1e-6f)));
  }

  @Test
  void aSilentFrequencyCanBeRaisedWithAFiniteGradient() {
    Tensor flat = Tensor.variable(new float[] {1, 1}, 1, 2, 1);
    Tensor view = apply(named("frequency-add"), Batch.of(flat)).values();
    view.square().sum().backward();

    assertThat(view.toArray()).containsExactly(1.5f, 0.5f);
    assertThat(flat.gradient()).containsExactly(3, 1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"frequency-remove", "frequency-add", "one-of"})
  void exactlyOneBinOfEachWindowAndChannelChanges(String name) {
    Batch walks = Batch.of(Fixtures.cases(16, 16, 16, 16, 16, 16, 16, 16).windows());
    float[] change =
        Spectrum.of(apply(named(name), walks).values().sub(walks.values()))
            .amplitude()
            .transpose(1, 2)
            .toArray();

    for (int series = 0; series < 16; series++) {
      assertThat(
              IntStream.range(9 * series, 9 * series + 9).filter(bin -> change[bin] > 1e-3).count())
          .isOne();
    }
  }

  @Test
  void oneOfRefusesCrops() {
    assertThatThrownBy(
            () -> Fixtures.build(Augmentation.class, "{'type': 'one-of', 'of': ['crop']}"))
        .isInstanceOf(ConfigException.class)
        .hasMessageContaining("/arm/of");
  }

  private static Augmentation named(String name) {
    return Fixtures.build(Augmentation.class, "'" + name + "'");
  }

  private static Batch apply(Augmentation augmentation, Batch batch) {
    return Augmentation.applyAll(List.of(augmentation), batch, new SplittableRandom(5));
  }
}
