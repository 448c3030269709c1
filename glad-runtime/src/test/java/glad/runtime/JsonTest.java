package glad.runtime;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import glad.api.InputException;
import glad.runtime.io.Json;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class JsonTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void readsFilesAsEditorsSaveThem(String encoding) throws IOException {
    String text = "\ufeff// mine\r\n{\"a\": [1, 2,], /* b */ \"é\": \"C:\\\\new\",} # end\r\n";
    Path file = Files.writeString(folder.resolve("s.json"), text, Charset.forName(encoding));
    assertThat(Json.canonical(Json.read(file))).isEqualTo("{\"a\":[1,2],\"é\":\"C:\\\\new\"}");
  }

  static List<Arguments> mistakes() {
    return List.of(
        arguments("{\"a\": 1,\n \"a\": 2}", "line 2", "the key \"a\" appears twice"),
        arguments("{\"a\": 1}\n{}", "line 1, column 9", "more text follows"),
        arguments("{\"a\": 1}}", "line 1, column 9", "more text follows"),
        arguments("{\n\"a\": \"C:\\data\\x.csv\"}", "line 2", "forward slashes"),
        arguments("{\n\"a\": \"data\\nasdaq.csv\"}", "line 2, column 6", "forward slashes"),
        arguments("{\"a\": \"C:\\users\"}", "line 1", "forward slashes"),
        arguments("{\"a\": \"data\\\",\n\"b\": 1}", "line 1", "forward slashes"),
        arguments("{\n“a”: 1}", "line 2", "curly quotes"),
        arguments("{\"a\": “b”}", "line 1", "curly quotes"),
        arguments("{\n\u00a0\"a\": 1}", "line 2", "no-break space"),
        arguments("{'a': 1}", "line 1, column 2", "not single quotes"),
        arguments("{a: 1}", "line 1, column 2", "key in double quotes"),
        arguments("{\"a\": 1\n\"b\": 2}", "line 2, column 1", "a comma"),
        arguments("{\"a\" 1}", "line 1", "a colon"),
        arguments("{\"a\": True}", "line 1", "True is not a JSON value"),
        arguments("{\"a\": NaN}", "line 1", "NaN is not a JSON value"),
        arguments("{\"a\": .5}", "line 1", "not a JSON number"),
        arguments("{\"a\": 05}", "line 1", "not a JSON number"),
        arguments("{\"a\": [1}", "line 1", "does not match"),
        arguments("{\"a\": \"b\n}", "line 1", "closing \" is missing"),
        arguments("{\"a\": [1", "line 1", "ends early"),
        arguments("[".repeat(100_000), "line 1, column 65", "64 levels"),
        arguments(" // nothing", "", "is empty"),
        arguments("[" + "1,".repeat(600_000) + "1]", "", "over 1 MB"));
  }

  @ParameterizedTest(name = "{index} {2}")
  @MethodSource("mistakes")
  void namesTheMistake(String text, String place, String cause) throws IOException {
    Path file = Files.writeString(folder.resolve("study.json"), text);
    assertThatThrownBy(() -> Json.read(file))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("study.json", place, cause);
  }

  @Test
  void namesFilesThatAreNotText() throws IOException {
    Path latin = Files.writeString(folder.resolve("a.json"), "{\"a\": \"é b\"}", ISO_8859_1);
    assertThatThrownBy(() -> Json.read(latin)).hasMessageContaining("save the file as UTF-8");
    assertThatThrownBy(() -> Json.read(folder)).hasMessageContaining("it is a folder");
    assertThatThrownBy(() -> Json.readOwn(folder)).isInstanceOf(InputException.class);
    assertThatThrownBy(() -> Json.read(folder.resolve("b"))).hasMessageContaining("no such file");
  }

  @Test
  void writesTheSameTextEverywhere() {
    var tree = Json.parse("{\"b\": [2e23, {\"y\": 1, \"x\": {}}], \"a\": []}");
    assertThat(Json.canonical(tree)).isEqualTo("{\"a\":[],\"b\":[2.0E23,{\"x\":{},\"y\":1}]}");
    assertThat(Json.pretty(tree)).startsWith("{\n  \"b\": [").endsWith("\"a\": []\n}");
  }

  record Row(String name, double[] values, List<Integer> seeds) {}

  @Test
  void roundTripsOwnRecords() {
    Row row = new Row("a\nb".repeat(500_000), new double[] {0.1, Double.NaN}, List.of(1));
    byte[] stored = Json.canonical(Json.tree(row)).getBytes(UTF_8);
    Row read = Json.value(Json.parseOwn(stored), Row.class);
    assertThat(read.name()).isEqualTo(row.name());
    assertThat(read.values()).isEqualTo(row.values());
    assertThat(read.seeds()).containsExactly(1);
    assertThatThrownBy(() -> Json.parseOwn(new byte[0])).isInstanceOf(InputException.class);
  }
}
