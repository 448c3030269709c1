package glad.all;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import glad.eval.Study;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The manual's examples compile or pass as studies, and its links lead somewhere. */
class DocsTest {
  private static final Path ROOT = Path.of("..");

  @TempDir Path folder;

  private static List<Path> files(String directory, String ending) throws IOException {
    try (Stream<Path> files =
        Files.walk(ROOT.resolve(directory), directory.equals("docs") ? 2 : 1)) {
      return files.filter(file -> file.toString().endsWith(ending)).sorted().toList();
    }
  }

  private static List<Path> pages() throws IOException {
    return Stream.concat(files(".", ".md").stream(), files("docs", ".md").stream()).toList();
  }

  private static List<String> matches(Path page, String regex) throws IOException {
    return Pattern.compile(regex, Pattern.DOTALL)
        .matcher(Files.readString(page))
        .results()
        .map(m -> m.group(1))
        .toList();
  }

  /** Today's manual, and the examples of the released one, which must go on working. */
  static Stream<Named<List<Path>>> manuals() throws IOException {
    return Stream.of(
        Named.of("today", pages()),
        Named.of("0.1.0", List.of(Path.of("src/test/resources/release-0.1.0/examples.md"))));
  }

  private static List<String> blocks(List<Path> manual, String language) throws IOException {
    List<String> blocks = new ArrayList<>();
    for (Path page : manual) {
      blocks.addAll(matches(page, "```" + language + "\n(.*?)```"));
    }
    assertThat(blocks).isNotEmpty();
    return blocks;
  }

  @ParameterizedTest
  @MethodSource("manuals")
  void everyStudyIsAcceptedByGladAndByItsSchema(List<Path> manual) throws IOException {
    Schema schema =
        SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
            .getSchema(Studies.GLAD.schema());
    List<Study> studies =
        new ArrayList<>(files("examples", ".json").stream().map(Study::read).toList());
    blocks(manual, "json").forEach(json -> studies.add(Study.parse(json, folder)));
    for (Study study : studies) {
      assertThat(Studies.GLAD.check(study)).isNotBlank();
      assertThat(schema.validate(study.toJson(), InputFormat.JSON)).as(study.toJson()).isEmpty();
    }
    assertThat(
            schema.validate(
                "{\"data\": \"x\", \"arms\": {\"a\": {\"type\": \"raw\", \"b\": 1}}}",
                InputFormat.JSON))
        .isNotEmpty();
  }

  @ParameterizedTest
  @MethodSource("manuals")
  void everyJavaExampleCompiles(List<Path> manual) throws IOException {
    List<String> arguments =
        new ArrayList<>(
            List.of(
                "-proc:none",
                "-d",
                folder.toString(),
                "-cp",
                System.getProperty("java.class.path")));
    for (String source : blocks(manual, "java")) {
      Matcher type =
          Pattern.compile("(?m)^(?:public |final )*(?:class|record) (\\w+)").matcher(source);
      assertThat(type.find()).as(source).isTrue();
      arguments.add(Files.writeString(folder.resolve(type.group(1) + ".java"), source).toString());
    }
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    int code =
        ToolProvider.getSystemJavaCompiler()
            .run(null, null, errors, arguments.toArray(String[]::new));
    assertThat(code).as(errors.toString(StandardCharsets.UTF_8)).isZero();
  }

  @Test
  void everyLinkLeadsToAFileAndItsHeading() throws IOException {
    for (Path page : pages()) {
      for (String link : matches(page, "\\]\\(([\\w./#-]+)\\)")) {
        List<String> parts = List.of(link.split("#", -1));
        Path target = parts.get(0).isEmpty() ? page : page.resolveSibling(parts.get(0));
        assertThat(target).as("linked from %s", page).exists();
        if (parts.size() > 1) {
          assertThat(
                  matches(target, "\n#+ ([^\n]+)").stream()
                      .map(
                          heading ->
                              heading
                                  .toLowerCase(Locale.ROOT)
                                  .replaceAll("[^\\w -]", "")
                                  .replace(' ', '-')))
              .as("headings of %s, linked from %s", target, page)
              .contains(parts.get(1));
        }
      }
    }
  }
}
