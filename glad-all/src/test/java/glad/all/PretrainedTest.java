package glad.all;

import static glad.all.Studies.GLAD;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import glad.api.InputException;
import glad.api.series.Bars;
import glad.eval.AuditReport;
import glad.eval.RunOptions;
import glad.eval.Study;
import glad.eval.model.FitRequest;
import glad.eval.model.Model;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PretrainedTest {
  private static final String COMMON = "'target': 'realised-volatility', 'heads': ['ridge'], ";
  private static final String ARM =
      "'arms': {'old': {'type': 'pretrained', 'model': 'source.glad'}}, ";

  @TempDir Path folder;
  private Model source;

  @BeforeEach
  void fitASource() {
    Studies.market(folder, 1, 900, 1, 0);
    source = fitSource(1);
  }

  @Test
  void itEmbedsAsItsSourceDoesAndTravelsInsideAModel() throws IOException {
    Path file = folder.resolve("user.glad");
    GLAD.fit(user("2002-07-01"), FitRequest.of("old")).save(file);
    Files.delete(folder.resolve("source.glad"));
    assertThat(lastEmbedding(GLAD.load(file))).containsExactly(lastEmbedding(source));
  }

  @Test
  void aTestOnADateThatItHasSeenIsRefusedWithTheFirstThatWouldDo() {
    assertThat(source.info().outcomesTo()).isEqualTo("2002-01-03");
    assertThatThrownBy(() -> GLAD.run(user("2002-01-03"), folder.resolve("out")))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("/arms/old", "up to 2002-01-03", "would do is 2002-01-04");
    assertThat(GLAD.run(user("2002-01-04"), folder.resolve("out")).passed()).isTrue();
    assertThatThrownBy(
            () ->
                GLAD.fit(
                    user("2002-01-04"),
                    FitRequest.of("old").withUntil(LocalDate.of(2001, 12, 1).atStartOfDay())))
        .hasMessageContaining("up to 2002-01-03");
  }

  @Test
  void aBranchOfAFusedArmIsRefusedToo() {
    String fused =
        "'arms': {'f': {'type': 'fused', 'of': ['har', {'type': 'pretrained', 'model': 'source.glad'}]}}";
    assertThatThrownBy(() -> GLAD.outline(Studies.study(folder, COMMON + fused)))
        .hasMessageContainingAll("/arms/f", "2002-01-04");
  }

  @Test
  void theAuditFailsSuchAStudy() {
    assertThat(failures("2002-01-03")).containsExactly("outcomes-seen");
    assertThat(failures("2002-01-04")).isEmpty();
  }

  @Test
  void anotherFileOfTheSameNameIsAnotherResult() throws IOException {
    Path out = folder.resolve("out");
    GLAD.run(user("2002-07-01"), out);
    String before = Files.readString(out.resolve("predictions.csv"));
    fitSource(2);
    GLAD.run(user("2002-07-01"), out);
    assertThat(Files.readString(out.resolve("predictions.csv"))).isNotEqualTo(before);
  }

  @Test
  void aFileThatIsNoUsableModelIsNamed() throws IOException {
    GLAD.fit(user("2002-07-01"), FitRequest.of("mean")).save(folder.resolve("source.glad"));
    assertThatThrownBy(() -> GLAD.outline(user("2002-07-01")))
        .hasMessageContainingAll("source.glad", "no encoder");
    Files.writeString(folder.resolve("source.glad"), "Date,Close");
    assertThatThrownBy(() -> GLAD.outline(user("2002-07-01")))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("source.glad");
  }

  @Test
  void theShippedEncoderIsSmallAndHasSeenNothingAfter2014() throws IOException {
    assertThatThrownBy(() -> GLAD.outline(Studies.study(folder, COMMON + "'arms': ['us-stocks']")))
        .hasMessageContainingAll("up to 2014-12-31", "2015-01-01");
    assertThat(
            Files.size(
                Path.of("../glad-eval/src/main/resources/META-INF/glad/models/us-stocks.glad")))
        .isLessThan(1_000_000);
  }

  private Model fitSource(long seed) {
    String keys =
        "'window': 40, 'seeds': [%d], 'arms': {'cnn': {'type': 'patched-cnn', 'steps': 2, 'batchSize': 16}}"
            .formatted(seed);
    Model model =
        GLAD.fit(
            Studies.study(folder, COMMON + keys),
            FitRequest.of("cnn").withUntil(LocalDate.of(2002, 1, 4).atStartOfDay()));
    model.save(folder.resolve("source.glad"));
    return model;
  }

  private Study user(String start) {
    return Studies.study(folder, COMMON + ARM + "'split': {'start': '" + start + "', 'folds': 1}");
  }

  private List<String> failures(String start) {
    return GLAD.audit(user(start), folder.resolve("audit"), RunOptions.defaults()).checks().stream()
        .filter(check -> !check.passed())
        .map(AuditReport.Check::check)
        .toList();
  }

  private float[] lastEmbedding(Model model) {
    Bars bars = GLAD.prices(folder.resolve("prices")).stretches().get(0);
    List<Model.Embedding> all = new ArrayList<>();
    model.embed(bars, all::add);
    return all.get(all.size() - 1).values();
  }
}
