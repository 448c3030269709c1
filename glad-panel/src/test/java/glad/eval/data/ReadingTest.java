package glad.eval.data;

import static glad.api.series.TimeScale.DAY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import glad.api.read.Finding;
import glad.api.read.Finding.Action;
import glad.api.read.Prices;
import glad.api.read.ReadOptions;
import glad.api.read.Reader;
import glad.api.series.Bars;
import glad.api.series.TimeScale;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class ReadingTest {
  private final AtomicInteger opened = new AtomicInteger();
  private final Reader reader =
      new Reader() {
        @Override
        public Prices prices(Path file, ReadOptions options) {
          opened.incrementAndGet();
          return new Prices(List.of(bars(file.toString())), List.of());
        }
      };

  @Test
  void aFolderThatCannotFitIsRefusedFromASample() {
    List<PriceInput> files =
        IntStream.range(0, 1000)
            .mapToObj(i -> new PriceInput(Path.of(i + ".csv"), reader, 6000))
            .toList();
    assertThatThrownBy(
            () ->
                new ParallelReading(ReadOptions.NONE, new ReadBudget(2, 9_000_000, 100))
                    .read(files))
        .hasMessageContainingAll("1,000 files", "100,000 bars", "-Xmx");
    assertThat(opened).hasValueLessThan(20);
    opened.set(0);
    assertThat(
            new ParallelReading(ReadOptions.NONE, new ReadBudget(2, 11_000_000, 100)).read(files))
        .extracting(prices -> prices.stretches().get(0).symbol())
        .isEqualTo(files.stream().map(PriceInput::name).toList());
    assertThat(opened).hasValue(1000);
  }

  @Test
  void aCutIsToldFromAHoleAfterASnapshot() {
    List<Finding> findings =
        List.of(
            new Finding("A", "1970-01-11", "suspected-split", Action.CUT, 5, "a quarter"),
            new Finding("A", "1970-01-31", "hole", Action.RESTARTED, 1, ""));
    Dataset data =
        Snapshots.dataset(
            Snapshots.of(new Dataset(List.of(bars("A")), List.of(), List.of(), findings)));
    assertThat(data.findings()).isEqualTo(findings);
    assertThat(data.isCut("A", 9 * DAY, 10 * DAY)).isTrue();
    assertThat(data.isCut("A", 10 * DAY, 40 * DAY)).isFalse();
    assertThat(data.isCut("B", 9 * DAY, 10 * DAY)).isFalse();
  }

  private static Bars bars(String symbol) {
    double[] ones = new double[100];
    Arrays.fill(ones, 1);
    long[] time = LongStream.range(0, 100).map(day -> day * DAY).toArray();
    return Bars.of(symbol, TimeScale.DATE, time, ones, ones, ones, ones, ones);
  }
}
