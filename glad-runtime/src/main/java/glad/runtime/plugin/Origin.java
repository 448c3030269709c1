package glad.runtime.plugin;

import static java.nio.charset.StandardCharsets.UTF_8;

import glad.runtime.file.Digests;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Path;
import java.security.CodeSource;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Where a provider's code came from.
 *
 * @param name what messages and listings call it
 * @param code its jars or class folder; empty if the class has no file of its own
 * @param fallback stands for the code if there is no file, as inside a nested jar
 */
public record Origin(String name, List<Path> code, String fallback) {
  public Origin {
    code = List.copyOf(code);
  }

  /** The jar or class folder of a class that the host loaded. */
  public static Origin of(Class<?> type) {
    CodeSource source = type.getProtectionDomain().getCodeSource();
    URL location = source == null ? null : source.getLocation();
    if (location == null || !location.getProtocol().equals("file")) {
      return new Origin(type.getName(), List.of(), classFileHash(type));
    }
    Path code = pathOf(location);
    return new Origin(shortName(code), List.of(code), "");
  }

  /** A jar's file name; for a class folder, enough of its path to tell one build from another. */
  public static String shortName(Path code) {
    int count = code.getNameCount();
    int kept = code.toString().endsWith(".jar") ? 1 : Math.min(3, count);
    return count == 0 ? "/" : code.subpath(count - kept, count).toString().replace('\\', '/');
  }

  /** One hash over all the code, given the hash of each jar or folder. */
  public String hash(Function<Path, String> contents) {
    if (code.size() == 1) {
      return contents.apply(code.get(0));
    }
    return Digests.of(
        code.stream().map(contents).collect(Collectors.joining(" ", fallback, "")).getBytes(UTF_8));
  }

  private static Path pathOf(URL location) {
    try {
      return Path.of(location.toURI());
    } catch (URISyntaxException e) {
      // Some class loaders leave spaces in their URLs unescaped.
      return Path.of(location.getPath());
    }
  }

  private static String classFileHash(Class<?> type) {
    String resource = "/" + type.getName().replace('.', '/') + ".class";
    try (InputStream in = type.getResourceAsStream(resource)) {
      return in == null ? type.getName() : Digests.of(in.readAllBytes());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
