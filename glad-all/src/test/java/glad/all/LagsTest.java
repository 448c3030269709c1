package glad.all;

import static org.assertj.core.api.Assertions.assertThat;

import glad.eval.result.ArmCard;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LagsTest {
  @TempDir Path folder;

  @Test
  void theCardFindsTheLagThatTheOutcomeFollows() throws IOException {
    Path file = Studies.market(folder, 1, 1200, 1, 0).get(0);
    List<String> bars = Files.readAllLines(file);
    List<String> lines = new ArrayList<>(List.of(bars.get(0) + ",Echo"));
    for (int line = 6; line < bars.size(); line++) {
      String[] earlier = bars.get(line - 5).split(",", -1);
      lines.add(
          bars.get(line)
              + ","
              + Math.log(Double.parseDouble(earlier[2]) / Double.parseDouble(earlier[3])));
    }
    Files.write(file, lines);
    String keys =
        "'target': {'type': 'column', 'name': 'Echo', 'numeric': true, 'horizon': 1}, 'window': 8, 'heads': ['ridge'], 'arms': ['given', 'context']";

    List<ArmCard> cards =
        Scripted.GLAD.run(Studies.study(folder, keys), folder.resolve("out")).cards();

    ArmCard.Lags lags = cards.get(0).lags();
    assertThat(lags.barsAgo()).containsExactly(0, 1, 2, 3, 4, 5, 6, 7);
    for (int lag : new int[] {0, 1, 2, 3, 4, 6, 7}) {
      assertThat(lags.change()[lag]).isLessThan(lags.change()[5] / 5);
    }
    assertThat(cards.get(1).lags()).isNull();
  }
}
