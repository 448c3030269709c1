package glad.all;

import static glad.all.Studies.GLAD;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A symbol that is too young for a window counts in the market's mean, whatever becomes of it. */
class YoungSymbolTest {
  @TempDir Path folder;

  @Test
  void itsLaterBarsChangeNoEarlierPrediction() throws IOException {
    Path young = Studies.market(folder, 11, 1400, 1, 0).get(0);
    List<String> lines = new ArrayList<>(Files.readAllLines(young));
    lines.subList(1, 1100).clear();
    Files.write(young, lines);

    List<String> early = predictions("early", lines.get(200), lines.get(100));
    List<String> late = predictions("late", lines.get(300), lines.get(100));

    assertThat(early).hasSizeGreaterThan(900).isEqualTo(late.subList(0, early.size()));
  }

  private List<String> predictions(String out, String lastLine, String firstTestLine) {
    String keys =
        """
        'data': {'path': 'prices', 'to': '%s'}, 'split': {'start': '%s', 'folds': 1},
        'target': 'realised-volatility', 'arms': ['lags'], 'heads': ['ridge'],
        'budget': {'trials': 1, 'rows': 2000}
        """
            .formatted(lastLine.substring(0, 10), firstTestLine.substring(0, 10));
    GLAD.run(Studies.study(folder, keys), folder.resolve(out));
    return Studies.cells(
        folder.resolve(out).resolve("predictions.csv"), "lags", "symbol,time,predicted");
  }
}
