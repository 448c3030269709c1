package glad.eval.fit;

import static org.assertj.core.api.Assertions.assertThat;

import glad.api.series.Bars;
import glad.api.series.TimeScale;
import glad.api.target.ClassTarget;
import glad.eval.kind.classes.ClassLabelling;
import glad.eval.outside.Outside;
import glad.eval.panel.Fold;
import glad.eval.panel.Framing;
import glad.eval.panel.InnerFolds;
import glad.eval.panel.MarketPanel;
import glad.eval.panel.Span;
import glad.eval.universe.Universe;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class PurgeTest {
  private record Alternating(int horizon) implements ClassTarget {
    @Override
    public String question() {
      return "Is the bar odd?";
    }

    @Override
    public int[] labels(Bars bars, List<String> classes) {
      return IntStream.range(0, bars.size()).map(bar -> bar % 2).toArray();
    }
  }

  /** Each symbol takes its own random holidays, and one long closure. */
  private static MarketPanel panel(int symbols, int horizon, long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    List<Bars> stretches =
        IntStream.range(0, symbols)
            .mapToObj(
                symbol -> {
                  int closure = random.nextInt(500);
                  long[] time =
                      LongStream.range(0, 500)
                          .filter(
                              day -> random.nextInt(5) > 0 && (day < closure || day > closure + 9))
                          .map(day -> day * TimeScale.DAY)
                          .toArray();
                  double[] one = new double[time.length];
                  Arrays.fill(one, 1);
                  return Bars.of("S" + symbol, TimeScale.DATE, time, one, one, one, one, one);
                })
            .toList();
    return new MarketPanel(
        "",
        stretches,
        new Framing(
            4,
            4,
            new Alternating(horizon),
            new ClassLabelling(new Alternating(horizon)),
            List.of("0", "1"),
            Universe.ALL,
            Outside.NONE));
  }

  private static long lastKnown(MarketPanel panel, int[] rows, int horizon) {
    return Arrays.stream(rows)
        .mapToLong(row -> panel.bars(row).time()[panel.bar(row) + horizon])
        .max()
        .orElseThrow();
  }

  private static long firstDecision(MarketPanel panel, int[] rows) {
    return Arrays.stream(rows).mapToLong(row -> panel.window(row).time(0)).min().orElseThrow();
  }

  @Property(seed = "3", tries = 200)
  void noTrainingLabelReachesALaterDecision(
      @ForAll @IntRange(min = 1, max = 5) int symbols,
      @ForAll @IntRange(min = 1, max = 50) int horizon,
      @ForAll @IntRange(min = 250, max = 380) int testDay,
      @ForAll @IntRange(min = 100, max = 2000) int mostRows,
      @ForAll long seed) {
    MarketPanel panel = panel(symbols, horizon, seed);
    Fold fold =
        panel.fold(
            1, new Span(Long.MIN_VALUE, testDay * TimeScale.DAY, Long.MAX_VALUE), 0.25, mostRows);

    assertThat(lastKnown(panel, fold.training(), horizon))
        .isLessThan(firstDecision(panel, fold.testRows()));
    assertThat(lastKnown(panel, fold.fitRows(), horizon))
        .isLessThan(firstDecision(panel, fold.validationRows()));
    long labelledFromThen =
        panel.series().stream()
            .mapToLong(
                s ->
                    Math.max(
                        0,
                        s.bars().size() - horizon - s.bars().countBefore(testDay * TimeScale.DAY)))
            .sum();
    assertThat(fold.testSize()).as("the purge takes no test row").isEqualTo(labelledFromThen);
  }

  @Example
  void thinningKeepsOrderAndEverySymbol() {
    int[] kept = Fold.thin(IntStream.range(0, 100_000).toArray(), 5000);
    assertThat(kept).hasSize(5000).isSorted().doesNotHaveDuplicates();
    assertThat(Arrays.stream(kept).map(row -> row % 20).distinct().count()).isEqualTo(20);
  }

  @Example
  void sampledRowsThatWillNotDoForValidationMakeNoInnerFold() {
    Fold fold =
        panel(3, 1, 1)
            .fold(1, new Span(Long.MIN_VALUE, 400 * TimeScale.DAY, Long.MAX_VALUE), 0.25, 200);
    Fold byDates =
        new Fold(
            fold.panel(),
            1,
            fold.span(),
            fold.training(),
            fold.available(),
            fold.tuning(),
            Optional.of(fold.validationRows()),
            fold.testStart(),
            fold.testEnd());
    assertThat(fold.panel().innerFolds(fold)).hasSize(InnerFolds.BLOCKS);
    assertThat(byDates.panel().innerFolds(byDates)).isEmpty();
  }
}
