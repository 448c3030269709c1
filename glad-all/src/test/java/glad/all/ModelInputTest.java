package glad.all;

import static glad.all.Studies.GLAD;
import static glad.all.Studies.market;
import static glad.all.Studies.study;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import glad.api.series.Bars;
import glad.api.series.TimeScale;
import glad.eval.Study;
import glad.eval.model.Bar;
import glad.eval.model.Decision;
import glad.eval.model.Feed;
import glad.eval.model.FitRequest;
import glad.eval.model.Model;
import glad.eval.model.PanelFeed;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a model asks of its input: its universe, its peers, its columns and its bar size. */
class ModelInputTest {
  private static final String FORECAST = "'target': 'close', 'heads': null, 'arms': ['ridge']";

  @TempDir Path folder;

  private Model reloaded(Study study, FitRequest request) {
    GLAD.fit(study, request).save(folder.resolve("a.glad"));
    return GLAD.load(folder.resolve("a.glad"));
  }

  private static Bar bar(Bars bars, int i) {
    return new Bar(
        TimeScale.toDateTime(bars.time()[i]),
        bars.open()[i],
        bars.high()[i],
        bars.low()[i],
        bars.close()[i],
        bars.volume()[i],
        Map.of());
  }

  private static List<Decision> decisions(Model model, List<Bars> stretches) {
    List<Decision> decisions = new ArrayList<>();
    model.predict(stretches, decisions::add);
    return decisions;
  }

  @Test
  void aModelOfPeersRepeatsItsFoldInBatchAndDateByDate() {
    market(folder, 12, 520, 1, 0);
    Study study = study(folder, "'universe': {'top': 11}");
    String start = GLAD.run(study, folder.resolve("out")).folds().get(1).testFrom();
    Model model =
        reloaded(study, FitRequest.of("context").withUntil(LocalDate.parse(start).atStartOfDay()));
    List<Bars> all = GLAD.prices(study).stretches();

    List<Decision> batch = decisions(model, all);
    assertThat(batch)
        .filteredOn(each -> each.outside().equals("not-in-top"))
        .hasSize(batch.size() / 12);
    List<String> tested =
        Studies.rows(folder.resolve("out/predictions.csv"), "arm", "context", "fold", "2").stream()
            .map(row -> row.get("symbol") + row.get("time") + row.get("probability"))
            .toList();
    assertThat(
            batch.stream()
                .filter(each -> !each.inTraining() && each.outside().isEmpty())
                .map(each -> each.symbol() + each.time() + ((Decision.Label) each).probability())
                .limit(tested.size()))
        .isNotEmpty()
        .containsExactlyElementsOf(tested);
    assertThat(model.latest(all)).isEqualTo(batch.subList(batch.size() - 12, batch.size()));

    PanelFeed panel = model.panelFeed();
    Feed one = model.feed(all.get(0).symbol());
    List<Decision> fed = new ArrayList<>();
    List<Decision> fedOne = new ArrayList<>();
    for (int i = 0; i < 270; i++) {
      Map<String, Bar> date = new HashMap<>();
      for (Bars bars : all) {
        date.put(bars.symbol(), bar(bars, i));
      }
      fed.addAll(panel.add(date));
      one.add(date.remove(all.get(0).symbol()), date).ifPresent(fedOne::add);
    }
    assertThat(fed).isEqualTo(batch.subList(0, 14 * 12));
    assertThat(fedOne).hasSize(14).isSubsetOf(fed);

    assertThatThrownBy(() -> model.latest(all.get(0))).hasMessageContaining("at least 10 symbols");
    assertThatThrownBy(() -> model.feed("X").add(bar(all.get(0), 0))).hasMessageContaining("peers");
    assertThat(model.latest(all.subList(0, 3)))
        .extracting(Decision::outside)
        .containsOnly("few-peers");
  }

  @Test
  void rowsOutsideTheTrainedRuleAreFlaggedInBatchAndBarByBar() {
    market(folder, 1, 400, 1, 0);
    Model model = reloaded(study(folder, FORECAST), FitRequest.of("ridge"));
    Bars bars = GLAD.prices(folder.resolve("prices")).stretches().get(0);
    for (double[] prices : List.of(bars.open(), bars.high(), bars.low(), bars.close())) {
      Arrays.fill(prices, 100, 130, bars.close()[99]);
    }

    List<Decision> batch = decisions(model, List.of(bars));
    assertThat(batch.stream().map(Decision::outside).distinct())
        .containsExactly("", "stale-bar", "thin-trading");
    Feed feed = model.feed(bars.symbol());
    List<Decision> fed = new ArrayList<>();
    for (int i = 0; i < bars.size(); i++) {
      feed.add(bar(bars, i)).ifPresent(fed::add);
    }
    assertThat(fed).isEqualTo(batch);

    Model lenient =
        reloaded(study(folder, FORECAST + ", 'universe': {'maxStale': 1}"), FitRequest.of("ridge"));
    assertThat(decisions(lenient, List.of(bars))).extracting(Decision::outside).containsOnly("");
  }

  @Test
  void aLostVolumeOrChannelIsFlagged() throws IOException {
    Studies.addAnswerColumn(market(folder, 1, 600, 1, 0).get(0), "signal");
    Study study = study(folder, "'data': {'path': 'prices', 'channels': ['signal']}");
    Model model = reloaded(study, FitRequest.of("context"));
    Bars bars = GLAD.prices(study).stretches().get(0);
    assertThat(model.latest(bars).outside()).isEmpty();

    Arrays.fill(bars.extras().get("signal"), 560, 600, Double.NaN);
    assertThat(model.latest(bars).outside()).isEqualTo("no-signal");
    Arrays.fill(bars.volume(), Double.NaN);
    assertThat(model.latest(bars).outside()).isEqualTo("no-volume");
    assertThatThrownBy(() -> model.latest(GLAD.prices(folder.resolve("prices")).stretches().get(0)))
        .hasMessageContaining("extra channels [signal]");
  }

  @Test
  void aFeedRefusesAnotherBarSizeBeforeItsFirstDecision() {
    market(folder, 1, 400, 1, 0);
    Model model = GLAD.fit(study(folder, FORECAST), FitRequest.of("ridge"));
    LocalDateTime start = LocalDateTime.of(2030, 1, 7, 0, 0);

    Feed hourly = model.feed("X");
    hourly.add(new Bar(start, 10, 11, 9, 10, 5, Map.of()));
    assertThatThrownBy(() -> hourly.add(new Bar(start.plusHours(1), 10, 11, 9, 10, 5, Map.of())))
        .hasMessageContaining("bars 24h apart, and this one comes 1h after");

    Feed weekly = model.feed("X");
    assertThatThrownBy(
            () -> {
              for (int week = 0; week < 30; week++) {
                assertThat(weekly.add(new Bar(start.plusWeeks(week), 10, 11, 9, 10, 5, Map.of())))
                    .isEmpty();
              }
            })
        .hasMessageContaining("these are 7-day bars");
  }
}
