package glad.runtime.scaffold;

import static java.nio.charset.StandardCharsets.UTF_8;

import glad.api.InputException;
import glad.api.Kind;
import glad.runtime.Catalog;
import glad.runtime.file.FileFaults;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Writes a new plugin's Maven project: a working provider and its contract test. */
public final class Scaffold {
  /** The kinds that have a template. */
  public static final List<Kind> KINDS =
      List.of(Kind.ENCODER, Kind.AUGMENTATION, Kind.LOSS, Kind.HEAD);

  private static final Pattern PLACEHOLDER = Pattern.compile("\\{\\{(\\w+)}}");

  /**
   * What was written.
   *
   * @param name the provider's name in study files
   * @param jar what {@code mvn package} will make
   */
  public record Project(String name, List<Path> files, Path jar) {}

  private Scaffold() {}

  /** Names the provider after the folder. If any of its files exists already, none is written. */
  public static Project write(Path dir, Kind kind) {
    if (!KINDS.contains(kind)) {
      throw new InputException(
          "there is no template for the kind "
              + kind.label()
              + "; choose from "
              + KINDS.stream().map(Kind::label).collect(Collectors.joining(", ")));
    }
    String name = nameOf(dir);
    if (Catalog.builtIn().has(kind, name)) {
      throw new InputException(
          dir
              + ": \""
              + name
              + "\" is a built-in "
              + kind.label()
              + "; choose another folder name");
    }
    Map<Path, String> files = render(dir, kind, name);
    for (Path file : files.keySet()) {
      if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
        throw new InputException(file + ": exists already; choose a new or empty folder");
      }
    }
    files.forEach(Scaffold::create);
    return new Project(name, List.copyOf(files.keySet()), dir.resolve("target/" + name + ".jar"));
  }

  /** {@code My Loss}, {@code my_loss} and {@code MyLoss} all give {@code my-loss}. */
  private static String nameOf(Path dir) {
    String folder = Objects.toString(dir.toAbsolutePath().normalize().getFileName(), "");
    String name =
        Normalizer.normalize(folder, Normalizer.Form.NFD)
            .replaceAll("\\p{M}", "")
            .replaceAll("(?<=[a-z])(?=[A-Z])", "-")
            .toLowerCase(Locale.ROOT)
            .replaceAll("[^a-z0-9]+", "-")
            .replaceAll("^-|-$", "");
    if (name.isEmpty()) {
      throw new InputException(
          dir + ": the plugin is named after its folder, which needs a letter (a-z) or a digit");
    }
    return name;
  }

  private static Map<Path, String> render(Path dir, Kind kind, String name) {
    // The prefix and suffix keep any name clear of Java's keywords and of the API's types.
    String words = Character.isDigit(name.charAt(0)) ? "my-" + name : name;
    String type = capitalised(words) + "Plugin";
    String packageName = "example." + words.replace("-", "") + "plugin";
    Map<String, String> values =
        Map.of(
            "name",
            name,
            "kind",
            kind.label(),
            "Kind",
            capitalised(kind.label()),
            "package",
            packageName,
            "Class",
            type,
            "usage",
            usage(kind, name));
    String sources = "java/" + packageName.replace('.', '/') + "/" + type;
    Map<Path, String> files = new TreeMap<>();
    Map.of(
            "pom.xml",
            "pom.xml",
            "README.md",
            "README.md",
            "src/main/java/module-info.java",
            "module-info",
            "src/main/resources/META-INF/services/glad.api.Provider",
            "services",
            "src/main/" + sources + ".java",
            kind.label(),
            "src/test/" + sources + "Test.java",
            "test")
        .forEach((file, template) -> files.put(dir.resolve(file), fill(template, values)));
    return files;
  }

  private static String usage(Kind kind, String name) {
    String usage =
        switch (kind) {
          case HEAD -> "'heads': ['logistic', 'NAME']";
          case LOSS ->
              "'arms': {'mine': {'type': 'contrastive', 'loss': 'NAME', 'augment': ['jitter']}}";
          case AUGMENTATION ->
              "'arms': {'mine': {'type': 'contrastive', 'loss': 'triplet', 'augment': ['NAME']}}";
          default -> "'arms': {'context': 'context', 'mine': 'NAME'}";
        };
    return usage.replace('\'', '"').replace("NAME", name);
  }

  private static String capitalised(String hyphenated) {
    return Arrays.stream(hyphenated.split("-", -1))
        .map(word -> Character.toUpperCase(word.charAt(0)) + word.substring(1))
        .collect(Collectors.joining());
  }

  private static String fill(String template, Map<String, String> values) {
    try (InputStream in = Scaffold.class.getResourceAsStream(template + ".txt")) {
      return PLACEHOLDER
          .matcher(new String(Objects.requireNonNull(in, template).readAllBytes(), UTF_8))
          .replaceAll(found -> Objects.requireNonNull(values.get(found.group(1))));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void create(Path file, String text) {
    try {
      Path folder = Objects.requireNonNull(file.toAbsolutePath().getParent());
      if (!Files.isDirectory(folder)) {
        Files.createDirectories(folder);
      }
      Files.writeString(file, text, StandardOpenOption.CREATE_NEW);
    } catch (IOException e) {
      throw FileFaults.writing(file, e);
    }
  }
}
