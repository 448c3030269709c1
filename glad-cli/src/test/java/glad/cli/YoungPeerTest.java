package glad.cli;

import static org.assertj.core.api.Assertions.assertThat;

import glad.cli.Distribution.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A symbol that is too young for a decision counts in the market's mean, as it does in a study. */
class YoungPeerTest {
  @TempDir Path folder;

  @Test
  void todaysDecisionsAreThoseThatLaterPricesGiveForToday() throws IOException {
    Outcome.of("synth --out ~/prices --symbols 11 --bars 1400", folder).succeeded();
    Path young = folder.resolve("prices/SYN0001.csv");
    List<String> lines = new ArrayList<>(Files.readAllLines(young));
    lines.subList(1, 1100).clear();
    Files.write(young, lines);
    Files.writeString(
        folder.resolve("s.json"),
        """
        {"data": "prices", "target": "realised-volatility", "arms": ["lags"], "heads": ["ridge"],
         "budget": {"trials": 1, "rows": 2000}}
        """);
    Outcome.of("fit ~/s.json --arm lags --until 2004-01-01 --out ~/m.glad", folder).succeeded();
    String today = lines.get(200).substring(0, 10);

    assertThat(on(today, "predict ~/m.glad ~/prices --latest --to " + today))
        .hasSize(10)
        .isEqualTo(on(today, "predict ~/m.glad ~/prices"));
  }

  private List<String> on(String date, String command) {
    return Outcome.of(command, folder)
        .succeeded()
        .lines()
        .filter(line -> line.contains(date))
        .toList();
  }
}
