package glad.runtime.plugin;

import glad.api.InputException;
import glad.runtime.file.FileFaults;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the plugins at the paths that the user named. */
public final class Plugins {
  private Plugins() {}

  /**
   * Each path is one jar, or a folder in which each jar and each sub-folder of jars is a plugin.
   */
  public static List<Offer> load(List<Path> paths) {
    List<Offer> offers = new ArrayList<>();
    Set<Path> seen = new HashSet<>();
    for (Path path : paths) {
      try {
        for (Path plugin : Files.isDirectory(path) ? pluginsIn(path) : List.of(path)) {
          // The same plugin may be named twice, say by a flag and by the environment.
          if (seen.add(plugin.toRealPath())) {
            offers.addAll(loadOne(plugin));
          }
        }
      } catch (IOException e) {
        throw FileFaults.reading(path, e);
      }
    }
    return offers;
  }

  /** Loads a jar, or a folder that holds one plugin's jar and its libraries. */
  public static List<Offer> loadOne(Path plugin) {
    try {
      List<Path> jars = Files.isDirectory(plugin) ? jarsIn(plugin) : List.of(plugin);
      if (jars.isEmpty()) {
        throw new InputException(plugin + ": holds no jar");
      }
      return new Plugin(plugin, jars).load();
    } catch (IOException e) {
      throw FileFaults.reading(plugin, e);
    }
  }

  private static List<Path> pluginsIn(Path folder) throws IOException {
    List<Path> plugins = new ArrayList<>(jarsIn(folder));
    for (Path child : children(folder)) {
      if (Files.isDirectory(child) && !jarsIn(child).isEmpty()) {
        plugins.add(child);
      }
    }
    return plugins;
  }

  private static List<Path> jarsIn(Path folder) throws IOException {
    return children(folder).stream()
        .filter(file -> !Files.isDirectory(file))
        .filter(file -> isCode(file.toString().toLowerCase(Locale.ROOT)))
        .toList();
  }

  private static boolean isCode(String name) {
    return name.endsWith(".jar")
        && !name.endsWith("-sources.jar")
        && !name.endsWith("-javadoc.jar");
  }

  /** Leaves out hidden files, such as the {@code ._name.jar} that macOS puts beside a copy. */
  private static List<Path> children(Path folder) throws IOException {
    try (Stream<Path> children = Files.list(folder)) {
      return children
          .filter(child -> !String.valueOf(child.getFileName()).startsWith("."))
          .sorted()
          .toList();
    }
  }
}
