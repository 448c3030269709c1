package glad.all;

import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;

import glad.api.Kind;
import glad.api.read.Reader;
import glad.runtime.Catalog;
import glad.runtime.check.Contracts;
import glad.runtime.check.Result;
import glad.runtime.check.Sample;
import glad.runtime.io.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Every built-in provider and preset passes the checks that a third party's must. */
class BuiltInContractsTest {
  private static final Catalog CATALOG = Catalog.builtIn();

  /** Caps on the settings that cost time, wherever they occur. */
  private static final Map<String, Integer> SMALL =
      Map.ofEntries(
          entry("steps", 3),
          entry("epochs", 1),
          entry("stepsPerEpoch", 2),
          entry("batch", 8),
          entry("batchSize", 8),
          entry("blocks", 2),
          entry("layers", 2),
          entry("heads", 2),
          entry("width", 8),
          entry("outputWidth", 8),
          entry("branchWidth", 4),
          entry("projection", 8),
          entry("negatives", 2),
          entry("count", 8),
          entry("candidates", 40),
          entry("features", 168));

  private static final Map<String, String> REQUIRED =
      Map.of(
          "pretrained",
          "{\"model\": \"us-stocks\"}",
          "column",
          "{\"name\": \"Signal\", \"horizon\": 2}",
          "columns",
          "{\"of\": [\"a\", \"b\"]}");

  private static final String PRICES =
      """
      Date,Open,High,Low,Close,Volume
      2020-01-02,10,12,9,11,500
      2020-01-03,11,11.5,10,10.5,700
      """;

  private static final String TS =
      """
      @problemName Small
      @univariate true
      @classLabel true a b
      @data
      1,2,3:a
      3,2,1:b
      """;

  @TempDir Path folder;

  @TestFactory
  Stream<DynamicTest> everyBuiltIn() {
    assertThat(CATALOG.entries())
        .extracting(Catalog.Entry::kind)
        .contains(Kind.ENCODER, Kind.BACKBONE, Kind.HEAD);
    return CATALOG.entries().stream()
        .map(it -> DynamicTest.dynamicTest(it.kind().label() + " " + it.name(), () -> check(it)));
  }

  private void check(Catalog.Entry entry) throws IOException {
    Sample sample =
        new Sample(
            smallSettings(entry),
            entry.kind() == Kind.READER ? Optional.of(fileFor(entry.name())) : Optional.empty(),
            Sample.bundled(CATALOG, entry.kind(), entry.name()).stopsGradients());
    List<Result> results = Contracts.check(CATALOG, entry.kind(), entry.name(), sample);
    assertThat(results).filteredOn(Result::failed).isEmpty();
    assertThat(results)
        .filteredOn(result -> result.status() == Result.Status.PASSED)
        .hasSizeGreaterThan(1);
  }

  /** Only what had to shrink, so that labelled cases keep their own defaults for the rest. */
  private static ObjectNode smallSettings(Catalog.Entry entry) {
    ObjectNode settings = (ObjectNode) Json.parse(REQUIRED.getOrDefault(entry.name(), "{}"));
    ObjectNode spec = settings.deepCopy().put("type", entry.name());
    ObjectNode full = CATALOG.resolve(entry.kind(), spec, "", new Catalog.Defaults(false, false));
    ObjectNode small = full.deepCopy();
    shrink(small);
    for (String key : full.propertyNames()) {
      if (!small.get(key).equals(full.get(key))) {
        settings.set(key, small.get(key));
      }
    }
    return settings;
  }

  private static void shrink(JsonNode tree) {
    if (tree instanceof ObjectNode object) {
      SMALL.forEach(
          (key, cap) -> {
            // Steps that are null follow a rule, which gives hundreds.
            boolean byRule = key.equals("steps") && object.path(key).isNull();
            if (byRule || (object.path(key).isInt() && object.get(key).intValue() > cap)) {
              object.put(key, cap);
            }
          });
    }
    tree.forEach(BuiltInContractsTest::shrink);
  }

  private Path fileFor(String name) throws IOException {
    Reader reader = CATALOG.build(Reader.class, Json.object().put("type", name), "");
    if (reader.readsPrices(Path.of("prices.csv"))) {
      return Files.writeString(folder.resolve("prices.csv"), PRICES);
    }
    return reader.readsCases(Path.of("Small_TRAIN.ts"))
        ? Files.writeString(folder.resolve("Small_TRAIN.ts"), TS)
        : Files.writeString(folder.resolve("Small_TRAIN.tsv"), "1\t1\t2\t3\n2\t3\t2\t1\n");
  }
}
