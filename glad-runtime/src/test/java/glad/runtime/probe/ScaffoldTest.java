package glad.runtime.probe;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import glad.api.Kind;
import glad.runtime.check.Contracts;
import glad.runtime.check.Result;
import glad.runtime.scaffold.Scaffold;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScaffoldTest {
  @TempDir Path folder;

  private JarBuilder compile(Scaffold.Project project) throws IOException {
    Map<String, String> sources = new TreeMap<>();
    String services = "";
    for (Path file : project.files()) {
      String name = file.getFileName().toString();
      if (name.endsWith(".java") && !name.endsWith("Test.java")) {
        sources.put(name, Files.readString(file));
      } else if (name.equals("glad.api.Provider")) {
        services = Files.readString(file);
      }
    }
    return JarBuilder.compile(folder, sources, "-p", JarBuilder.HOST).providing(services);
  }

  @ParameterizedTest
  @CsvSource({
    "ENCODER,Encoder,encoder",
    "AUGMENTATION,2fast,2fast",
    "LOSS,My Loss (v2),my-loss-v2",
    "HEAD,class,class"
  })
  void theProviderCompilesAndKeepsItsContract(Kind kind, String dir, String name)
      throws IOException {
    Scaffold.Project project = Scaffold.write(folder.resolve(dir), kind);
    List<Result> results = Contracts.checkPlugin(compile(project).write(project.jar()));
    assertThat(results)
        .hasSizeGreaterThan(9)
        .allMatch(result -> result.kind() == kind && result.name().equals(name))
        .noneMatch(Result::failed);
  }

  @Test
  void aPluginsOwnSampleIsUsed() throws IOException {
    Scaffold.Project project = Scaffold.write(folder.resolve("mine"), Kind.ENCODER);
    Path jar =
        compile(project)
            .with("META-INF/glad/encoder/mine.json", "{\"settings\": {\"steps\": 0}}")
            .write(project.jar());
    assertThat(Contracts.checkPlugin(jar).get(0).toString()).startsWith("FAIL").contains("steps");
  }

  @Test
  void pinsTheVersionsThatGladIsBuiltWith() throws IOException {
    Scaffold.write(folder.resolve("a"), Kind.HEAD);
    String root = Files.readString(Path.of("../pom.xml")).replaceAll("\\s", "");
    String pom = Files.readString(folder.resolve("a/pom.xml")).replaceAll("\\s", "");
    assertThat(Pattern.compile("maven-\\w+-plugin<.*?</version>").matcher(pom).results())
        .hasSize(4)
        .allMatch(pinned -> root.contains(pinned.group()));
    String version = pom.replaceAll(".*<glad.version>(.*?)<.*", "$1");
    assertThat(root).contains("glad-parent</artifactId><version>" + version + "<");
  }

  @Test
  void writesNothingIfAFileExists() throws IOException {
    Path dir = Files.createDirectory(folder.resolve("mine"));
    Files.writeString(dir.resolve("pom.xml"), "my work");
    assertThatThrownBy(() -> Scaffold.write(dir, Kind.HEAD)).hasMessageContaining("pom.xml");
    assertThat(dir.toFile().list()).containsExactly("pom.xml");
    assertThat(dir.resolve("pom.xml")).hasContent("my work");
  }

  @Test
  void refusesWhatItCannotWrite() {
    assertThatThrownBy(() -> Scaffold.write(folder.resolve("---"), Kind.HEAD))
        .hasMessageContaining("needs a letter");
    assertThatThrownBy(() -> Scaffold.write(folder, Kind.READER))
        .hasMessageContaining("encoder, augmentation, loss, head");
  }
}
