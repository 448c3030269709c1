package glad.all;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import glad.api.series.Bars;
import glad.api.series.TimeScale;
import glad.data.synth.SyntheticMarket;
import glad.eval.Glad;
import glad.eval.RunOptions;
import glad.eval.model.Matches;
import glad.eval.model.SimilarQuery;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The search by shape, against one that shares no code with it. */
class SimilarTest {
  private static final List<Bars> MARKET = new SyntheticMarket(4, 600, 3, 0.3, 0).generate();
  private static final int QUERY = 500;
  private static final SimilarQuery ASKED =
      SimilarQuery.of("syn0002")
          .at(TimeScale.toDateTime(MARKET.get(1).time()[QUERY]))
          .withWindow(20)
          .withCount(30);

  private record Found(int symbol, int bar, double distance) {}

  private static Matches search(List<Bars> market, SimilarQuery query) {
    return Glad.similar(market, query, RunOptions.defaults());
  }

  private static double[] shape(int symbol, int bar) {
    double[] logs =
        Arrays.stream(MARKET.get(symbol).close(), bar - 19, bar + 1).map(Math::log).toArray();
    double mean = Arrays.stream(logs).average().orElseThrow();
    double deviation =
        Math.sqrt(Arrays.stream(logs).map(log -> Math.pow(log - mean, 2)).sum() / 20);
    return Arrays.stream(logs).map(log -> (log - mean) / deviation).toArray();
  }

  @Test
  void itFindsWhatABruteForceSearchDoes() {
    double[] query = shape(1, QUERY);
    List<Found> all = new ArrayList<>();
    for (int symbol = 0; symbol < MARKET.size(); symbol++) {
      for (int bar = 19; bar + 5 <= QUERY; bar++) {
        double[] other = shape(symbol, bar);
        all.add(
            new Found(
                symbol,
                bar,
                Math.sqrt(
                    IntStream.range(0, 20).mapToDouble(i -> Math.pow(query[i] - other[i], 2)).sum()
                        / 20)));
      }
    }
    all.sort(Comparator.comparingDouble(Found::distance));
    List<Found> taken = new ArrayList<>(List.of(new Found(1, QUERY, 0)));
    for (Found each : all) {
      if (taken.stream()
          .noneMatch(near -> near.symbol == each.symbol && Math.abs(near.bar - each.bar) < 20)) {
        taken.add(each);
      }
    }
    List<Matches.Match> nearest = search(MARKET, ASKED).nearest();
    assertThat(nearest).hasSize(30);
    for (int i = 0; i < nearest.size(); i++) {
      Found expected = taken.get(i + 1);
      Bars bars = MARKET.get(expected.symbol);
      assertThat(nearest.get(i).symbol() + nearest.get(i).time())
          .isEqualTo(bars.symbol() + bars.scale().format(bars.time()[expected.bar]));
      assertThat(nearest.get(i).distance()).isCloseTo(expected.distance, within(1e-9));
      assertThat(nearest.get(i).forwardReturn())
          .isEqualTo(bars.close()[expected.bar + 5] / bars.close()[expected.bar] - 1);
    }
  }

  @Test
  void laterBarsChangeNothingOnThePage() {
    List<Bars> cut = MARKET.stream().map(bars -> bars.slice(0, QUERY + 1)).toList();
    assertThat(Glad.pages().of(search(cut, ASKED)))
        .isEqualTo(Glad.pages().of(search(MARKET, ASKED)))
        .contains("30 matches prove little");
  }

  @Test
  void aSymbolStaysTextOnThePage() {
    Bars own = MARKET.get(0);
    Bars named =
        Bars.of(
            "<b>",
            own.scale(),
            own.time(),
            own.open(),
            own.high(),
            own.low(),
            own.close(),
            own.volume());
    assertThat(Glad.pages().of(search(List.of(named), SimilarQuery.of("<b>"))))
        .contains("&lt;b&gt;")
        .doesNotContain("<b>");
  }

  @Test
  void whatCannotBeSearchedIsSaid() {
    assertThatThrownBy(() -> search(MARKET, SimilarQuery.of("X"))).hasMessageContaining("SYN0001");
    assertThatThrownBy(() -> search(MARKET, ASKED.at(LocalDateTime.of(2001, 1, 6, 0, 0))))
        .hasMessageContaining("the last before that is 2001-01-05");
    assertThatThrownBy(() -> search(MARKET, ASKED.withWindow(502)))
        .hasMessageContaining("has 501 bars");
    assertThatThrownBy(() -> search(MARKET, ASKED.withHorizon(490)))
        .hasMessageContaining("no earlier window");
    double[] still = new double[600];
    Arrays.fill(still, 0.1);
    Bars flat =
        Bars.of("F", TimeScale.DATE, MARKET.get(0).time(), still, still, still, still, still);
    assertThatThrownBy(() -> search(List.of(flat), SimilarQuery.of("F")))
        .hasMessageContaining("stood still");
    assertThat(search(List.of(flat, MARKET.get(1)), ASKED).nearest())
        .noneMatch(match -> match.symbol().equals("F"));
  }
}
