package glad.all;

import static glad.all.Studies.GLAD;
import static glad.all.Studies.market;
import static glad.all.Studies.study;
import static org.assertj.core.api.Assertions.assertThat;

import glad.api.series.Bars;
import glad.api.series.TimeScale;
import glad.data.synth.SyntheticMarket;
import glad.eval.model.FitRequest;
import glad.eval.model.Model;
import glad.eval.model.NeighbourQuery;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Where a model's neighbours come from, and that none is from the future. */
class NeighboursTest {
  private static final int QUERY = 600;

  @TempDir static Path folder;
  private static List<Bars> prices;
  private static LocalDateTime time;
  private static Model plain;
  private static Model keeping;

  @BeforeAll
  static void fit() {
    market(folder, 2, 1200, 1, 0);
    prices = GLAD.prices(folder.resolve("prices")).stretches();
    time = TimeScale.toDateTime(prices.get(0).time()[QUERY]);
    String keys = "'target': {'type': 'direction', 'horizon': 20}";
    GLAD.fit(study(folder, keys), FitRequest.of("context")).save(folder.resolve("plain.glad"));
    GLAD.fit(study(folder, keys), FitRequest.of("context").withPrices())
        .save(folder.resolve("keeping.glad"));
    plain = GLAD.load(folder.resolve("plain.glad"));
    keeping = GLAD.load(folder.resolve("keeping.glad"));
  }

  private static boolean holdsAClose(String file) throws IOException {
    byte[] close =
        ByteBuffer.allocate(8)
            .order(ByteOrder.LITTLE_ENDIAN)
            .putDouble(prices.get(0).close()[QUERY])
            .array();
    return Files.readString(folder.resolve(file), StandardCharsets.ISO_8859_1)
        .contains(new String(close, StandardCharsets.ISO_8859_1));
  }

  @Test
  void aFileHoldsPricesOnlyIfAsked() throws IOException {
    assertThat(holdsAClose("plain.glad")).isFalse();
    assertThat(holdsAClose("keeping.glad")).isTrue();
  }

  @Test
  void givenPricesServeAsKeptOnesDo() {
    NeighbourQuery query = NeighbourQuery.of(6).at(time);
    List<Model.Neighbourhood> given = plain.neighbours(prices, query);
    assertThat(given).hasSize(2).isEqualTo(keeping.neighbours(prices, query));
    assertThat(keeping.neighbours(prices.get(0), time, 6))
        .hasSize(6)
        .isEqualTo(given.get(0).nearest());
  }

  @Test
  void onlyOutcomesKnownAtTheQueryComeBackUnlessAsked() {
    NeighbourQuery query = NeighbourQuery.of(15).at(time);
    String lastKnown = TimeScale.DATE.format(prices.get(0).time()[QUERY - 20]);
    List<Model.Neighbourhood> found = plain.neighbours(prices, query);
    assertThat(found.get(0).nearest())
        .isNotEmpty()
        .allMatch(near -> near.time().compareTo(lastKnown) <= 0);
    assertThat(
            plain.neighbours(prices.stream().map(bars -> bars.slice(0, QUERY + 1)).toList(), query))
        .as("later prices change no distance")
        .isEqualTo(found);
    assertThat(plain.neighbours(prices, query.withLater()).get(0).nearest())
        .anyMatch(near -> near.time().compareTo(lastKnown) > 0);
  }

  @Test
  void aModelOfTheFirstFormatKeepsItsOwnHistoryWhenSavedAgain() {
    Bars recent = new SyntheticMarket(1, 600, 1, 0.3, 0).generate().get(0).slice(300, 600);
    LocalDateTime last = TimeScale.toDateTime(recent.time()[299]);
    Model old = GLAD.load(Path.of("src/test/resources/format-1/classifier.glad"));
    old.save(folder.resolve("old.glad"));

    assertThat(old.screened()).isFalse();
    assertThat(GLAD.load(folder.resolve("old.glad")).neighbours(recent, last, 3))
        .hasSize(3)
        .isEqualTo(old.neighbours(recent, last, 3));
  }
}
