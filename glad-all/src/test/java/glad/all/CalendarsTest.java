package glad.all;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import glad.eval.Study;
import glad.eval.model.Decision;
import glad.eval.model.FitRequest;
import glad.eval.model.Model;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CalendarsTest {
  @TempDir Path folder;

  private double lastForecast(Path prices) {
    Study study = Studies.study(folder, "'target': 'realised-volatility', 'heads': ['ridge']");
    Model model = Studies.GLAD.fit(study, FitRequest.of("mean"));
    List<Decision> decisions = new ArrayList<>();
    model.predict(Studies.GLAD.prices(prices).stretches(), decisions::add);
    return ((Decision.Value) decisions.get(decisions.size() - 1)).predicted();
  }

  @Test
  void aSymbolThatTradesOnWeekendsLengthensOnlyItsOwnYear() throws IOException {
    Path stock = Studies.market(folder, 3, 1200, 1, 0).get(0);
    double alone = lastForecast(stock);

    Path coin = Files.copy(stock, stock.resolveSibling("COIN.csv"));
    Iterator<LocalDate> days =
        Stream.iterate(LocalDate.of(2000, 1, 3), day -> day.plusDays(1)).iterator();
    Studies.edit(
        coin,
        cells -> {
          cells[0] = days.next().toString();
          return cells;
        });
    double beside = lastForecast(stock);
    assertThat(beside / alone).isCloseTo(1, within(0.03));
    assertThat(lastForecast(coin) / beside).isCloseTo(Math.sqrt(7 / 5.0), within(0.01));
  }
}
