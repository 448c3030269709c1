package glad.encoders;

import static glad.encoders.Fixtures.encode;
import static glad.encoders.Fixtures.fit;
import static glad.encoders.Fixtures.noise;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import glad.api.InputException;
import glad.api.encode.Embeddings;
import glad.api.encode.Encoder;
import glad.api.encode.FittedEncoder;
import glad.api.series.CaseWindow;
import glad.api.series.Window;
import glad.encoders.rocket.MiniRocket;
import glad.encoders.shapelet.Rdst;
import glad.encoders.shapelet.Shapelets;
import glad.encoders.simple.Raw;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What every encoder of labelled cases promises. */
class EncodersTest {
  private static final List<Window> UNEQUAL =
      IntStream.range(0, 12).mapToObj(row -> noise(24 + row % 4 * 5, 3, row)).toList();

  private static Encoder encoder(String name) {
    return switch (name) {
      case "raw" -> new Raw().create(new Raw.Config());
      case "rdst" -> new Rdst().create(new Rdst.Config(30, 0.7));
      case "minirocket" -> new MiniRocket().create(new MiniRocket.Config(420));
      default ->
          new Shapelets()
              .create(
                  new Shapelets.Config(
                      10,
                      30,
                      List.of(),
                      name.equals("normalised"),
                      List.of(Shapelets.Position.values()),
                      Shapelets.Selection.INFORMATION_GAIN,
                      100,
                      List.of()));
    };
  }

  @ParameterizedTest
  @ValueSource(strings = {"raw", "plain", "normalised", "rdst", "minirocket"})
  void anyCaseEncodesTheSameAloneInABatchAndRestored(String name) {
    FittedEncoder fitted = fit(encoder(name), Fixtures.cases(UNEQUAL, 3));
    FittedEncoder restored = encoder(name).restore(fitted.state());
    List<Window> test = new ArrayList<>();
    IntStream.range(0, 19).forEach(row -> test.add(noise(30, 3, 100 + row)));
    test.addAll(3, List.of(noise(1, 3, 1), noise(5, 3, 2), noise(90, 3, 3)));
    test.add(new CaseWindow(new double[90], 3));
    test.add(Fixtures.shifted(noise(30, 3, 4), 1e300));
    Embeddings batch = fitted.encode(test);
    for (int row = 0; row < test.size(); row++) {
      assertThat(encode(restored, test.get(row))).isEqualTo(batch.sharedRow(row));
      assertFinite(batch.sharedRow(row));
    }
    assertThat(batch.sharedRow(0)).isNotEqualTo(batch.sharedRow(1));
    assertThat(fitted.encode(List.of()).width()).isEqualTo(batch.width());
  }

  @ParameterizedTest
  @ValueSource(strings = {"raw", "plain", "normalised", "rdst", "minirocket"})
  void aLargeOffsetOnAllDataChangesNothing(String name) {
    List<Window> moved = UNEQUAL.stream().map(window -> Fixtures.shifted(window, 1e6)).toList();
    Window test = noise(30, 3, 100);
    assertThat(encode(fit(encoder(name), Fixtures.cases(moved, 3)), Fixtures.shifted(test, 1e6)))
        .usingComparatorWithPrecision(1e-4f)
        .containsExactly(encode(fit(encoder(name), Fixtures.cases(UNEQUAL, 3)), test));
  }

  @ParameterizedTest
  @ValueSource(strings = {"raw", "plain", "normalised", "rdst", "minirocket"})
  void flatTrainingDataOfOneClassGivesFiniteFeatures(String name) {
    Window flat = Fixtures.shifted(new CaseWindow(new double[20], 1), 0.1);
    FittedEncoder fitted = fit(encoder(name), Fixtures.cases(List.of(flat, flat), 1));
    assertFinite(encode(fitted, flat));
    assertFinite(encode(fitted, noise(20, 1, 1)));
  }

  @ParameterizedTest
  @ValueSource(strings = {"raw", "plain", "rdst", "minirocket"})
  void otherChannelsAreRefused(String name) {
    FittedEncoder fitted = fit(encoder(name), Fixtures.cases(UNEQUAL, 3));
    assertThatThrownBy(() -> encode(fitted, noise(30, 2, 1)))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("fitted on 3 channels, but this data has 2");
  }

  private static void assertFinite(float[] features) {
    assertThat(IntStream.range(0, features.length))
        .isNotEmpty()
        .allMatch(j -> Float.isFinite(features[j]));
  }
}
