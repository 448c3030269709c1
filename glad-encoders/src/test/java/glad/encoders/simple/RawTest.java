package glad.encoders.simple;

import static glad.encoders.Fixtures.encode;
import static glad.encoders.Fixtures.fit;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import glad.api.encode.Encoder;
import glad.api.encode.FittedEncoder;
import glad.api.series.Series;
import glad.api.series.TrainingSet;
import glad.api.series.Window;
import glad.encoders.Fixtures;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RawTest {
  private static final Encoder RAW = new Raw().create(new Raw.Config());

  @Test
  void rawIsAMarketWindowsValuesAndStretchesOtherCases() {
    TrainingSet market =
        Fixtures.market(new Series(Fixtures.bars(Fixtures.returns(300, 1)), Map.of()));
    Window window = market.windows().get(0);
    float[] features = encode(fit(RAW, market), window);
    assertThat(features).hasSize(192);
    IntStream.range(0, 192).forEach(i -> assertClose(features[i], window.values()[i]));

    FittedEncoder cases = fit(RAW, Fixtures.cases(List.of(Fixtures.series(-1, 1, -1, 1)), 1));
    assertThat(encode(cases, Fixtures.series(0, 6))).containsExactly(0, 2, 4, 6);
  }

  private static void assertClose(float actual, double expected) {
    assertThat((double) actual).isCloseTo(expected, within(1e-5));
  }
}
