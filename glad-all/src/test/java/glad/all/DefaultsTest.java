package glad.all;

import static org.assertj.core.api.Assertions.assertThat;

import glad.eval.data.DataSize;
import glad.eval.design.Design;
import glad.runtime.io.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.node.ObjectNode;

class DefaultsTest {
  @TempDir Path folder;

  private ObjectNode resolved(ObjectNode study, DataSize size) {
    return Design.of(study, folder, Studies.GLAD.catalog(), (data, keys) -> size).resolved();
  }

  @ParameterizedTest
  @CsvSource({
    "realised-volatility, 500, 6000, 1", "realised-volatility, 2, 3000, 5",
    "volatility, 500, 6000, 3", "rank, 500, 6000, 3"
  })
  void addingAnArmChangesNothingElse(String target, int symbols, int dates, int folds)
      throws IOException {
    Files.createDirectories(folder.resolve("prices"));
    DataSize size = new DataSize(symbols, dates, (long) symbols * dates);
    ObjectNode study = Json.object().put("data", "prices").put("target", target);
    ObjectNode usual = resolved(study, size);
    assertThat(usual.at("/split/folds").asInt()).isEqualTo(folds);

    study.set("arms", ((ObjectNode) usual.get("arms")).deepCopy().put("more", "minirocket"));
    ObjectNode extended = resolved(study, size);
    assertThat(((ObjectNode) extended.get("arms")).remove("more")).isNotNull();
    assertThat(extended).isEqualTo(usual);
  }
}
