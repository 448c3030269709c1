package glad.all;

import static glad.all.Studies.GLAD;
import static glad.all.Studies.market;
import static glad.all.Studies.study;
import static org.assertj.core.api.Assertions.assertThat;

import glad.api.series.Bars;
import glad.eval.Progress;
import glad.eval.result.LookaheadReport;
import glad.eval.result.LookaheadReport.Column;
import glad.eval.result.LookaheadReport.Finding;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.ToDoubleBiFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Pipelines that read the future, beside their causal twins. */
class LookaheadTest {
  @TempDir Path folder;

  /** Each column's value, from all the closes that the pipeline was given and a bar among them. */
  private final Map<String, ToDoubleBiFunction<double[], Integer>> columns = new LinkedHashMap<>();

  private LookaheadReport check() {
    market(folder, 1, 300, 1, 0);
    return GLAD.lookahead(study(folder), this::write, Progress.SILENT);
  }

  private void write(Path prices, Path out) {
    List<String> lines =
        new ArrayList<>(List.of("symbol,time," + String.join(",", columns.keySet())));
    for (Bars bars : GLAD.prices(prices).stretches()) {
      for (int bar = 0; bar < bars.size(); bar++) {
        StringBuilder line =
            new StringBuilder(bars.symbol() + "," + bars.scale().format(bars.time()[bar]));
        for (var column : columns.values()) {
          line.append(',').append(column.applyAsDouble(bars.close(), bar));
        }
        lines.add(line.toString());
      }
    }
    try {
      Files.write(out, lines);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static double mean(double[] close, int first, int last) {
    return first < 0 || last >= close.length
        ? Double.NaN
        : Arrays.stream(close, first, last + 1).average().orElseThrow();
  }

  /** The bar's return times the slope of each return on the one before, up to the last bar. */
  private static double forecast(double[] close, int bar, int last) {
    double products = 0;
    double squares = 0;
    for (int i = 2; i <= last; i++) {
      products += (close[i] - close[i - 1]) * (close[i - 1] - close[i - 2]);
      squares += Math.pow(close[i - 1] - close[i - 2], 2);
    }
    return bar == 0 ? Double.NaN : (close[bar] - close[bar - 1]) * products / squares;
  }

  @Test
  void eachLeakIsNamedAndItsTwinPasses() {
    columns.put("centred", (close, bar) -> mean(close, bar - 5, bar + 5));
    columns.put("trailing", (close, bar) -> mean(close, bar - 10, bar));
    columns.put("scaled_by_all", (close, bar) -> close[bar] / mean(close, 0, close.length - 1));
    columns.put("scaled_by_past", (close, bar) -> close[bar] / mean(close, 0, bar));
    columns.put("filled_back", (close, bar) -> bar == 77 ? mean(close, 78, 78) : close[bar]);
    columns.put("filled_on", (close, bar) -> close[bar == 77 ? 76 : bar]);
    columns.put("fitted_on_all", (close, bar) -> forecast(close, bar, close.length - 1));
    columns.put("fitted_on_past", (close, bar) -> forecast(close, bar, bar));
    columns.put("rare_flag", (close, bar) -> bar == 121 && close.length > 122 ? 1 : 0);
    columns.put(
        "exponential",
        (close, bar) ->
            Arrays.stream(close, 0, bar + 1)
                .reduce((mean, next) -> 0.9 * mean + 0.1 * next)
                .orElseThrow());

    LookaheadReport report = check();

    assertThat(report.columns())
        .filteredOn(column -> column.finding() != Finding.CAUSAL)
        .allMatch(column -> column.finding() == Finding.LOOK_AHEAD)
        .extracting(Column::name)
        .containsExactly("centred", "scaled_by_all", "filled_back", "fitted_on_all", "rare_flag");
    assertThat(report.columns().get(0).barsAhead()).isEqualTo(5);
    assertThat(report.columns().get(2).firstDate()).isEqualTo("2000-01-03");
  }

  @Test
  void aPipelineThatIsNotRepeatableIsNotCalledALeak() {
    Random random = new Random(1);
    columns.put("unseeded", (close, bar) -> random.nextGaussian());
    columns.put(
        "noisy_leak", (close, bar) -> mean(close, bar + 1, bar + 1) + 0.01 * random.nextGaussian());

    assertThat(check().columns())
        .extracting(Column::finding)
        .containsExactly(Finding.NOT_REPEATABLE, Finding.LOOK_AHEAD);
  }
}
