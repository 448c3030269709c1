package glad.all;

import static glad.all.Studies.GLAD;
import static glad.all.Studies.market;
import static glad.all.Studies.study;
import static org.assertj.core.api.Assertions.assertThat;

import glad.api.series.Bars;
import glad.data.synth.SyntheticMarket;
import glad.eval.model.FitRequest;
import glad.eval.model.Model;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * How often a year alarms, each under a model of its own that learnt from the eight years before.
 */
@Tag("slow")
class AlarmRatesTest {
  private static final int TRAINING = 2000;
  private static final int YEARS = 100;

  @TempDir Path folder;

  /** Labels each bar with the next one's direction, or after training with the opposite. */
  private static List<Bars> labelled(List<Bars> market, boolean reversed) {
    return market.stream()
        .map(
            bars -> {
              String[] labels = new String[bars.size()];
              Arrays.setAll(
                  labels,
                  bar ->
                      bar + 1 == labels.length
                          ? ""
                          : (bars.close()[bar + 1] > bars.close()[bar])
                                  != (reversed && bar >= TRAINING - 1)
                              ? "1"
                              : "0");
              return new Bars(
                  bars.symbol(),
                  bars.scale(),
                  bars.time(),
                  bars.open(),
                  bars.high(),
                  bars.low(),
                  bars.close(),
                  bars.volume(),
                  bars.extras(),
                  new TreeMap<>(Map.of("up", labels)));
            })
        .toList();
  }

  @ParameterizedTest
  @CsvSource({"0, 1", "0.8, 1", "0.4, 4"})
  void aMarketThatGoesOnSeldomAlarmsAndAReversedOneMostlyDoes(double motif, int symbols)
      throws IOException {
    int[] alarms = new int[3];
    for (int seed = 1; seed <= YEARS; seed++) {
      Path own = folder.resolve("" + seed);
      for (Path file : market(own, symbols, TRAINING, seed, motif)) {
        Studies.addAnswerColumn(file, "up");
      }
      Model model =
          GLAD.fit(
              study(
                  own,
                  "'target': {'type': 'column', 'name': 'up', 'horizon': 1}, 'arms': {'a': {'type': 'shapelets', 'count': 16, 'candidates': 150}}"),
              FitRequest.of("a"));
      List<Bars> later = new SyntheticMarket(symbols, TRAINING + 252, seed, 0.3, motif).generate();
      List<Bars> month =
          labelled(later, true).stream().map(bars -> bars.slice(0, TRAINING + 21)).toList();
      alarms[0] += model.score(labelled(later, false)).worse() ? 1 : 0;
      alarms[1] += model.score(labelled(later, true)).worse() ? 1 : 0;
      alarms[2] += model.score(month).worse() ? 1 : 0;
    }
    System.out.println(
        "Alarms when it goes on, when reversed, and after a month of that: "
            + Arrays.toString(alarms));
    assertThat(alarms[0]).isLessThanOrEqualTo(5);
    if (motif > 0) {
      assertThat(alarms[1]).isGreaterThanOrEqualTo(80);
    }
  }
}
