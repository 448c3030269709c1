package glad.all;

import static glad.all.Studies.market;
import static glad.all.Studies.study;
import static glad.all.Studies.tables;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import glad.api.InputException;
import glad.api.InputFile;
import glad.api.NamedProvider;
import glad.api.Setting;
import glad.api.encode.Embeddings;
import glad.api.encode.Encoder;
import glad.api.encode.EncoderProvider;
import glad.api.encode.FittedEncoder;
import glad.api.series.Bars;
import glad.api.series.MarketWindow;
import glad.api.series.Measure;
import glad.api.series.TrainingSet;
import glad.api.series.Window;
import glad.api.state.State;
import glad.eval.Glad;
import glad.eval.RunOptions;
import glad.eval.Study;
import glad.eval.model.FitRequest;
import glad.eval.model.Model;
import glad.eval.result.RunResults;
import glad.runtime.io.Hashes;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A plugin's setting that names a file. */
class InputFileTest {
  private static final Glad GLAD = new Glad(Studies.GLAD.catalog().with(new Lagged()));

  @TempDir Path folder;
  private Path file;
  private Study study;

  record Config(@Setting(doc = "Holds how many bars ago the range was.") InputFile from) {}

  static final class Lagged extends NamedProvider<Config> implements EncoderProvider<Config> {
    Lagged() {
      super("lagged", Config.class, "One past range.");
    }

    @Override
    public Encoder create(Config config) {
      return new PastRange(config.from());
    }
  }

  private record PastRange(InputFile from) implements Encoder, FittedEncoder {
    @Override
    public FittedEncoder fit(TrainingSet training, RandomGenerator random) {
      assertThat(from.path()).hasFileName("lag.txt").hasBinaryContent(from.bytes());
      return this;
    }

    @Override
    public FittedEncoder restore(State state) {
      return this;
    }

    @Override
    public Embeddings encode(List<Window> windows) {
      int ago = Integer.parseInt(new String(from.bytes(), StandardCharsets.UTF_8));
      return Embeddings.wrap(
          windows.stream()
              .map(it -> new float[] {(float) ((MarketWindow) it).measure(Measure.RANGE, ago)})
              .toArray(float[][]::new),
          1);
    }

    @Override
    public State state() {
      return State.EMPTY;
    }
  }

  @BeforeEach
  void write() throws IOException {
    market(folder, 1, 700, 1, 0);
    file = Files.writeString(Files.createDirectory(folder.resolve("in")).resolve("lag.txt"), "1");
    study = study(folder, "'arms': {'mine': {'type': 'lagged', 'from': 'in/lag.txt'}}");
  }

  @Test
  void anEditRecomputesTheCellsThatReadTheFile() throws IOException {
    Path out = folder.resolve("out");
    GLAD.run(study, out);
    assertThat(out.resolve("manifest.json"))
        .content()
        .contains("\"in/lag.txt\": \"" + Hashes.sha256("1"));
    String before = tables(out).get("predictions.csv");
    FileTime time = Files.getLastModifiedTime(file);
    Files.setLastModifiedTime(Files.writeString(file, "2"), time);

    RunResults.Provenance again = GLAD.run(study, out).provenance();
    assertThat(again.cells() - again.cellsReused()).isEqualTo(2);
    assertThat(tables(out).get("predictions.csv")).isNotEqualTo(before);
  }

  @Test
  void shardsAndModelsCarryTheFile() throws IOException {
    GLAD.run(study, folder.resolve("whole"));
    GLAD.runShard(study, folder.resolve("shard"), 1, 1, RunOptions.defaults());
    Model fitted = GLAD.fit(study, FitRequest.of("mine"));
    Files.delete(file);

    GLAD.merge(List.of(folder.resolve("shard")), folder.resolve("all"), RunOptions.defaults());
    assertThat(tables(folder.resolve("all"))).isEqualTo(tables(folder.resolve("whole")));
    fitted.save(folder.resolve("m.glad"));
    Bars bars = GLAD.prices(study).stretches().get(0);
    assertThat(GLAD.load(folder.resolve("m.glad")).latest(bars))
        .usingRecursiveComparison()
        .isEqualTo(fitted.latest(bars));
    assertThatThrownBy(() -> GLAD.outline(study))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("lag.txt", "no such file");
  }
}
