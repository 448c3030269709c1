package glad.api.train;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import glad.api.series.Bars;
import glad.api.series.CaseWindow;
import glad.api.series.Series;
import glad.api.series.TimeScale;
import glad.tensor.GradientCheck;
import glad.tensor.Parameters;
import glad.tensor.Tensor;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BuildingBlocksTest {
  private static final long MARCH_16_2020 =
      java.time.LocalDate.of(2020, 3, 16).toEpochDay() * TimeScale.DAY;

  @Test
  void calendarFeaturesMatchTheOracle() {
    assertThat(Batch.calendarFeatures(MARCH_16_2020))
        .containsExactly(new float[] {-0.5f, 0, -0.294521f}, within(1e-6f));
  }

  @Test
  void aCropTakesItsCalendarAndOffsetsAlong() {
    long[] time =
        java.util.stream.LongStream.range(-3, 2)
            .map(day -> MARCH_16_2020 + day * TimeScale.DAY)
            .toArray();
    double[] price = {1, 2, 3, 4, 5};
    Series series =
        new Series(Bars.of("A", TimeScale.DATE, time, price, price, price, price, price), Map.of());
    Batch batch = Batch.of(List.of(series.window(4, 5, 5)), 1, window -> price, Domain.SEQUENCE);

    Batch cropped = batch.crop(new int[] {1}, 4).crop(new int[] {2}, 1);

    assertThat(cropped.values().toArray()).containsExactly(4);
    assertThat(cropped.offsets()).containsExactly(3);
    assertThat(cropped.calendar().toArray()).containsExactly(Batch.calendarFeatures(MARCH_16_2020));
  }

  @Test
  void shortRowsArePaddedAndNeverCroppedIntoThePadding() {
    Batch batch =
        Batch.of(
            List.of(
                new CaseWindow(new double[] {1, 2, 3}, 1), new CaseWindow(new double[] {4}, 1)));

    assertThat(batch.lengths()).containsExactly(3, 1);
    assertThat(batch.with(batch.values().add(1), Domain.SEQUENCE).zeroPadded().toArray())
        .containsExactly(2, 3, 4, 5, 0, 0);
    assertThat(batch.encoded(Tensor.zeros(2, 2, 5), 2).lengths()).containsExactly(2, 1);
    assertThatThrownBy(() -> batch.crop(new int[2], 2)).hasMessageContaining("row 1");
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 7, 32, 33, 100})
  void anEpochHoldsEveryRowOnce(int batchSize) {
    List<int[]> batches = BatchOrder.epoch(33, batchSize, new SplittableRandom(1));

    assertThat(batches).allMatch(batch -> batch.length <= batchSize);
    assertThat(batches.stream().flatMapToInt(Arrays::stream).sorted().toArray())
        .containsExactly(IntStream.range(0, 33).toArray());
  }

  @Test
  void anEndlessOrderDealsEveryRowEquallyOften() {
    BatchOrder order = new BatchOrder(IntStream.range(0, 10).toArray(), new SplittableRandom(1));
    int[] counts = new int[10];
    for (int step = 0; step < 10; step++) {
      Arrays.stream(order.next(7)).forEach(row -> counts[row]++);
    }
    assertThat(counts).containsOnly(7);
  }

  @Test
  void aSpreadSampleReachesEverySymbolOfAPanel() {
    int[] rows = BatchOrder.spread(400, 100);

    assertThat(rows).hasSize(100).isSorted().doesNotHaveDuplicates();
    assertThat(Arrays.stream(rows).map(row -> row % 4).distinct().count()).isEqualTo(4);
  }

  @Test
  void expertsAreAveraged() {
    Parameters weights =
        Parameters.frozen(
            Map.of(
                "kernel1.weight",
                new float[] {1},
                "kernel1.bias",
                new float[1],
                "kernel2.weight",
                new float[] {1, 1},
                "kernel2.bias",
                new float[1]));

    Tensor trend =
        new CausalExperts(weights, 1, 1, 3).apply(Tensor.of(new float[] {1, 2, 3}, 1, 3, 1));

    assertThat(trend.toArray()).containsExactly(1, 2.5f, 4);
  }

  @Test
  void eachFrequencyHasItsOwnWeight() {
    Parameters weights =
        Parameters.frozen(
            Map.of(
                "realWeight",
                new float[] {1, 0, 1},
                "imaginaryWeight",
                new float[3],
                "realBias",
                new float[3],
                "imaginaryBias",
                new float[3]));

    Tensor season =
        new FourierLayer(weights, 1, 1, 4).apply(Tensor.of(new float[] {1, 2, 3, 4}, 1, 4, 1));

    assertThat(season.toArray()).containsExactly(new float[] {2, 3, 2, 3}, within(1e-6f));
  }

  @Test
  void bothBranchesPassTheGradientCheck() {
    Parameters weights = Parameters.seeded(new SplittableRandom(1));
    Tensor x = weights.normal("x", 1, 2, 5, 3);
    CausalExperts trend = new CausalExperts(weights.scope("trend"), 3, 2, 5);
    FourierLayer season = new FourierLayer(weights.scope("season"), 3, 2, 5);

    assertThat(
            GradientCheck.of(() -> trend.apply(x).add(season.apply(x)), weights.trainable())
                .passed())
        .isTrue();
  }
}
