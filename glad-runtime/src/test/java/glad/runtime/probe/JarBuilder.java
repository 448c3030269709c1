package glad.runtime.probe;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.tools.ToolProvider;

/** Compiles sources and packs them as a jar. */
final class JarBuilder {
  /** GLAD's runtime and what it requires, picked from the tests' class path. */
  static final String HOST =
      Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator, -1))
          .filter(entry -> entry.matches(".*(glad-(api|tensor|runtime)|jackson-|jspecify).*"))
          .filter(entry -> !entry.matches(".*(test-classes|dataformat).*"))
          .collect(Collectors.joining(File.pathSeparator));

  private final Map<String, byte[]> entries = new TreeMap<>();

  /** Compiles {@code sources}, by file name, in a new folder under {@code scratch}. */
  static JarBuilder compile(Path scratch, Map<String, String> sources, String... options)
      throws IOException {
    Path work = Files.createTempDirectory(scratch, "build");
    Path classes = work.resolve("classes");
    List<String> arguments = new ArrayList<>(List.of("-proc:none", "-d", classes.toString()));
    arguments.addAll(List.of(options));
    for (Map.Entry<String, String> source : sources.entrySet()) {
      arguments.add(Files.writeString(work.resolve(source.getKey()), source.getValue()).toString());
    }
    ByteArrayOutputStream log = new ByteArrayOutputStream();
    int status =
        ToolProvider.getSystemJavaCompiler().run(null, log, log, arguments.toArray(String[]::new));
    assertThat(status).as(log.toString(UTF_8)).isZero();
    JarBuilder jar = new JarBuilder();
    try (Stream<Path> files = Files.walk(classes)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        String name = classes.relativize(file).toString().replace(File.separatorChar, '/');
        jar.entries.put(name, Files.readAllBytes(file));
      }
    }
    return jar;
  }

  /** A copy with one more entry. */
  JarBuilder with(String name, String text) {
    JarBuilder copy = new JarBuilder();
    copy.entries.putAll(entries);
    copy.entries.put(name, text.getBytes(UTF_8));
    return copy;
  }

  JarBuilder providing(String className) {
    return with("META-INF/services/glad.api.Provider", className);
  }

  Path write(Path jar) throws IOException {
    Files.createDirectories(jar.getParent());
    try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(jar))) {
      for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
        out.putNextEntry(new ZipEntry(entry.getKey()));
        out.write(entry.getValue());
      }
    }
    return jar;
  }
}
