package glad.encoders.series;

import static org.assertj.core.api.Assertions.assertThat;

import glad.api.encode.Encoder;
import glad.api.encode.FittedEncoder;
import glad.api.series.MarketWindow;
import glad.api.series.Outcomes;
import glad.api.series.Peers;
import glad.api.series.Series;
import glad.api.series.TimeScale;
import glad.api.series.TrainingSet;
import glad.api.series.Window;
import glad.api.series.WindowShape;
import glad.encoders.Fixtures;
import glad.encoders.context.Context;
import glad.encoders.factors.Factors;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ClosingHoursTest {
  private static final int SYMBOLS = 24;
  private static final int BARS = 2000;
  private static final Encoder CONTEXT = new Context().create(new Context.Config(true));
  private static final Encoder FACTORS = new Factors().create(new Factors.Config());

  @ParameterizedTest
  @ValueSource(ints = {1, 12, 22})
  void contextReadsPeersLateWhereSomeMarketsCloseEarlier(int early) {
    TrainingSet panel = panel(early, 0);
    FittedEncoder context = CONTEXT.restore(Fixtures.fit(CONTEXT, panel).state());

    assertThat(context.describe().facts()).containsKey("peers");
    assertThat(context.describe().warnings()).singleElement().asString().contains("hours");
    assertThat(Fixtures.fit(FACTORS, panel).describe().warnings())
        .singleElement()
        .asString()
        .contains("hours");
  }

  @ParameterizedTest
  @CsvSource({"0, 0", "24, 0", "0, 0.5"})
  void oneMarketKeepsItsPeersEvenIfItTrends(int early, double momentum) {
    TrainingSet panel = panel(early, momentum);
    FittedEncoder context = Fixtures.fit(CONTEXT, panel);

    assertThat(context.needsPeers()).isTrue();
    assertThat(context.describe().facts()).isEmpty();
    assertThat(context.describe().warnings()).isEmpty();
    assertThat(Fixtures.fit(FACTORS, panel).describe().warnings()).isEmpty();
  }

  @Test
  void onAShortHistoryNoPeersLastBarIsRead() {
    FittedEncoder context =
        Fixtures.fit(CONTEXT, panel(0, 0).select(IntStream.range(0, 4 * SYMBOLS).toArray()));
    List<float[]> rows = new ArrayList<>();
    for (double last : new double[] {0, 0.3}) {
      List<Series> panel = new ArrayList<>();
      for (int symbol = 0; symbol < SYMBOLS; symbol++) {
        double[] returns = Fixtures.returns(300, symbol);
        returns[299] += symbol == 0 ? 0 : last;
        panel.add(
            Fixtures.series(
                Fixtures.bars(returns), "S" + symbol, bar -> bar * TimeScale.DAY, Map.of()));
      }
      IntFunction<MarketWindow> windows =
          i -> panel.get(i).window(panel.get(i).bars().size() - 1, 32, Series.SCALING_LOOK_BACK);
      rows.add(
          context.encode(List.of(windows.apply(0).among(new Peers(SYMBOLS, windows), 0))).row(0));
    }
    assertThat(context.columnNames()).contains("peer_return_5");
    assertThat(rows.get(1)).isEqualTo(rows.get(0));
  }

  @Test
  void marketsWithOtherHolidaysAreTwo() {
    List<MarketWindow> windows = new ArrayList<>();
    for (int symbol = 0; symbol < SYMBOLS; symbol++) {
      int shift = symbol < 3 ? 20 : 0;
      Series series =
          Fixtures.series(
              Fixtures.bars(Fixtures.returns(300, symbol)),
              "S" + symbol,
              bar -> (bar + (bar + shift) / 40) * TimeScale.DAY,
              Map.of());
      windows.add(series.window(299, 32, Series.SCALING_LOOK_BACK));
    }
    assertThat(ClosingHours.of(windows)).isEqualTo(ClosingHours.Hours.DIFFERENT);
    assertThat(ClosingHours.of(windows.subList(3, SYMBOLS))).isEqualTo(ClosingHours.Hours.UNKNOWN);
  }

  /** The first symbols close before most of a date's news, and so move on it a date later. */
  private static TrainingSet panel(int early, double momentum) {
    double[] news = Fixtures.returns(BARS + 1, 99);
    Arrays.setAll(news, bar -> news[bar] + (bar == 0 ? 0 : momentum * news[bar - 1]));
    List<Series> panel = new ArrayList<>();
    for (int symbol = 0; symbol < SYMBOLS; symbol++) {
      double[] returns = Fixtures.returns(BARS, symbol);
      double late = symbol < early ? 0.8 : 0;
      Arrays.setAll(returns, bar -> returns[bar] + late * news[bar] + (1 - late) * news[bar + 1]);
      panel.add(
          Fixtures.series(
              Fixtures.bars(returns), "S" + symbol, bar -> bar * TimeScale.DAY, Map.of()));
    }
    List<Window> windows = new ArrayList<>();
    for (int bar = Series.SCALING_LOOK_BACK; bar < BARS; bar += 100) {
      int end = bar;
      Peers peers = new Peers(SYMBOLS, i -> panel.get(i).window(end, 32, Series.SCALING_LOOK_BACK));
      for (int i = 0; i < SYMBOLS; i++) {
        windows.add(panel.get(i).window(end, 32, Series.SCALING_LOOK_BACK).among(peers, i));
      }
    }
    return new TrainingSet(
        new WindowShape(32, 32, panel.get(0).channelNames(), true, 5),
        windows,
        Outcomes.ofClasses(new int[windows.size()], 1));
  }
}
