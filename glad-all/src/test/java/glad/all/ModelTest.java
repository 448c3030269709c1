package glad.all;

import static glad.all.Studies.GLAD;
import static glad.all.Studies.market;
import static glad.all.Studies.study;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import glad.api.InputException;
import glad.api.series.Bars;
import glad.api.series.TimeScale;
import glad.eval.Study;
import glad.eval.model.Bar;
import glad.eval.model.Decision;
import glad.eval.model.Feed;
import glad.eval.model.FitRequest;
import glad.eval.model.Model;
import glad.eval.result.RunResults;
import glad.runtime.io.StateFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ModelTest {
  @TempDir Path folder;
  private Bars bars;
  private Path file;

  @BeforeEach
  void writePrices() {
    bars = GLAD.prices(market(folder, 2, 700, 1, 0.8).get(0)).stretches().get(0);
    file = folder.resolve("models/a.glad");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "'target': 'volatility', 'heads': ['linear-svm'], 'arms': {'a': {'type': 'fused', 'of': ['context', {'type': 'contrastive', 'steps': 10}]}}",
        "'target': 'triple-barrier', 'arms': {'a': {'type': 'fused', 'mode': 'concat', 'of': ['context', {'type': 'shapelets', 'count': 8, 'candidates': 50}]}}",
        "'target': 'close', 'heads': null, 'arms': {'a': {'type': 'glad', 'levels': true, 'epochs': 1, 'stepsPerEpoch': 5}}"
      })
  void aReloadedModelRepeatsItsFoldInBatchAndBarByBar(String keys) {
    Study study = study(folder, keys);
    RunResults.FoldDates fold = GLAD.run(study, folder.resolve("out")).folds().get(1);
    GLAD.fit(study, FitRequest.of("a").withUntil(LocalDate.parse(fold.testFrom()).atStartOfDay()))
        .save(file);
    Model model = GLAD.load(file);

    List<Decision> batch = new ArrayList<>();
    model.predict(bars, batch::add);
    List<Decision> fed = new ArrayList<>();
    Feed feed = model.feed(bars.symbol());
    for (int i = 0; i < bars.size(); i++) {
      feed.add(
              new Bar(
                  TimeScale.toDateTime(bars.time()[i]),
                  bars.open()[i],
                  bars.high()[i],
                  bars.low()[i],
                  bars.close()[i],
                  bars.volume()[i],
                  Map.of()))
          .ifPresent(fed::add);
    }

    assertThat(fed).isEqualTo(batch);
    List<String> backtest =
        Studies.table(folder.resolve("out/predictions.csv")).stream()
            .filter(
                row ->
                    (row.get("arm") + row.get("fold") + row.get("symbol"))
                        .equals("a2" + bars.symbol()))
            .map(
                row ->
                    row.get("time")
                        + row.get("predicted")
                        + row.get("score")
                        + row.get("probability"))
            .toList();
    assertThat(
            batch.stream().filter(d -> !d.inTraining()).map(ModelTest::text).limit(backtest.size()))
        .isNotEmpty()
        .containsExactlyElementsOf(backtest);
  }

  private static String text(Decision decision) {
    return decision instanceof Decision.Label label
        ? label.time() + label.predicted() + label.score() + label.probability()
        : decision.time() + ((Decision.Price) decision).predicted();
  }

  @Test
  void aModelOfAllHistoryMakesItsFirstForecastAtTheLastBar() {
    Model model = GLAD.fit(study(folder, ""), FitRequest.of("context"));
    assertThat(model.latest(bars).inTraining()).isFalse();
    assertThat(model.latest(bars.slice(0, bars.size() - 1)).inTraining()).isTrue();
  }

  @Test
  void neighboursOverlapNeitherTheQueryNorEachOther() {
    Model model = GLAD.fit(study(folder, ""), FitRequest.of("context"));
    LocalDateTime query = TimeScale.toDateTime(bars.time()[500]);
    List<Model.Neighbour> nearest = model.neighbours(bars, query, 5);

    assertThat(nearest).extracting(Model.Neighbour::distance).hasSize(5).isSorted();
    assertThat(nearest)
        .allMatch(near -> near.outcome().equals(near.forwardReturn() > 0 ? "1" : "0"));
    int[] positions =
        IntStream.concat(
                IntStream.of(500),
                nearest.stream()
                    .filter(near -> near.symbol().equals(bars.symbol()))
                    .mapToInt(
                        near ->
                            bars.countBefore(
                                TimeScale.toTime(LocalDate.parse(near.time()).atStartOfDay()))))
            .sorted()
            .toArray();
    for (int i = 1; i < positions.length; i++) {
      assertThat(positions[i] - positions[i - 1]).isGreaterThanOrEqualTo(32);
    }
  }

  @Test
  void damagedNewerAndForeignFilesAreRefusedByNameAndKept() throws IOException {
    Model model = GLAD.fit(study(folder, ""), FitRequest.of("context"));
    model.save(file);
    StateFile.Contents contents = StateFile.read(file);
    byte[] bytes = Files.readAllBytes(file);
    bytes[bytes.length / 2] ^= 1;
    Files.write(file, bytes);
    assertThatThrownBy(() -> GLAD.load(file))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("a.glad");

    contents.header().withObjectProperty("model").put("format", 99);
    StateFile.write(file, contents.header(), contents.state());
    assertThatThrownBy(() -> GLAD.load(file)).hasMessageContainingAll("a.glad", "newer");

    Files.writeString(file, "my notes");
    assertThatThrownBy(() -> model.save(file)).hasMessageContaining("will not be overwritten");
    assertThat(file).hasContent("my notes");
  }

  @Test
  void barsUnlikeTheTrainingBarsAreRefused() throws IOException {
    Model model = GLAD.fit(study(folder, ""), FitRequest.of("context"));
    double[] close = bars.close();
    Bars closes =
        Bars.of("X", bars.scale(), bars.time(), close, close, close, close, bars.volume());
    assertThatThrownBy(() -> model.latest(closes)).hasMessageContaining("only a close");

    Path weekly = market(folder.resolve("weekly"), 1, 1500, 1, 0).get(0);
    Studies.keepEveryFifthBar(weekly);
    assertThatThrownBy(() -> model.latest(GLAD.prices(weekly).stretches().get(0)))
        .hasMessageContaining("trained on 1-day bars, and these are 7-day bars");

    String closeOnly =
        "'data': {'path': 'prices', 'columns': {'open': 'none', 'high': 'none', 'low': 'none'}}";
    Model onCloses = GLAD.fit(study(folder, closeOnly), FitRequest.of("context"));
    assertThat(onCloses.latest(closes).symbol()).isEqualTo("X");
    assertThatThrownBy(() -> onCloses.latest(bars)).hasMessageContaining("closes alone");
  }

  @Test
  void aFeedRefusesBadBarsAndCarriesOn() {
    Feed feed =
        GLAD.fit(
                study(folder, "'target': 'close', 'heads': null, 'arms': ['ridge'], 'window': 2"),
                FitRequest.of("ridge"))
            .feed("X");
    LocalDate day = LocalDate.of(2030, 1, 7);
    assertThat(feed.add(Bar.daily(day, 10, 11, 9, 10, 0))).isEmpty();
    assertThatThrownBy(() -> feed.add(Bar.daily(day, 10, 11, 9, 10, 0)))
        .hasMessageContaining("in order");
    assertThatThrownBy(() -> feed.add(Bar.daily(day.plusDays(1), 10, 9, 11, 10, 0)))
        .hasMessageContaining("between low and high");
    assertThat(feed.add(Bar.daily(day.plusDays(1), 10, 11, 9, 10, 0))).isPresent();
  }
}
