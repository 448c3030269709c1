package glad.eval.cell;

import static org.assertj.core.api.Assertions.assertThat;

import glad.api.head.Prediction;
import glad.api.state.State;
import glad.eval.fit.Predictions;
import glad.runtime.io.Json;
import glad.runtime.io.StateFile;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PackedRowsTest {
  private static final List<String> COLUMNS = List.of("a", "b", "c", "d", "e");

  private static final double[] ODD = {
    -0.0, Double.NaN, Double.NEGATIVE_INFINITY, Double.MIN_VALUE, 1e300, -128, 127, 128, 0.5
  };

  private final SplittableRandom random = new SplittableRandom(1);

  /** A class, its logit, two probabilities, and a constant. */
  private Predictions classes(int rows) {
    Predictions all = Predictions.blank(rows, COLUMNS).with(Map.of("lift", 0.25, "low", -1.5));
    for (int i = 0; i < rows; i++) {
      double logit = random.nextGaussian() * (i % 50 == 0 ? 30 : 1);
      double[] p = Prediction.softmax(new double[] {-logit / 2, logit / 2});
      all.setRows(
          i, new Predictions(COLUMNS, new double[] {logit > 0 ? 1 : 0, logit, p[0], p[1], 0.3}));
    }
    return all;
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 7, 8, 9, 3001})
  void everyBitComesBack(int size) {
    Predictions rows = classes(size);
    for (int round = 0; round < 2; round++) {
      Predictions back = PackedRows.unpack(StateFile.fromBytes(bytes(rows)).state());
      assertThat(back.columns()).isEqualTo(COLUMNS);
      assertThat(back.constants()).isEqualTo(rows.constants());
      assertThat(bits(back)).isEqualTo(bits(rows));
      for (int at = 0; at < rows.values().length; at += 1 + random.nextInt(20)) {
        rows.values()[at] = ODD[random.nextInt(ODD.length)];
      }
    }
  }

  @Test
  void aLogisticRowTakesLittleMoreThanItsLogit() {
    assertThat(bytes(classes(10_000)).length).isLessThan(12 * 10_000);
  }

  private static byte[] bytes(Predictions rows) {
    return StateFile.toBytes(Json.object(), PackedRows.pack(rows));
  }

  private static long[] bits(Predictions rows) {
    return Arrays.stream(rows.values()).mapToLong(Double::doubleToRawLongBits).toArray();
  }

  @Test
  void roundingHalvesTheSpaceUnlessItWouldBlurTheNumbers() {
    double[] centred = new Random(1).doubles(1000).toArray();
    double[] offset = Arrays.stream(centred).map(value -> 1e6 + value).toArray();
    double[] exact = offset.clone();
    PackedRows.roundToFloats(centred);
    PackedRows.roundToFloats(offset);
    assertThat(offset).isEqualTo(exact);
    State packed = PackedRows.pack(Predictions.ofNumbers(centred));
    assertThat(packed.child("0").floats("floats")).hasSize(1000);
    assertThat(PackedRows.unpack(packed).values()).isEqualTo(centred);
  }
}
