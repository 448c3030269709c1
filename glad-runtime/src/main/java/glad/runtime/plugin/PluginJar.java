package glad.runtime.plugin;

import glad.api.InputException;
import glad.api.Preset;
import glad.api.Provider;
import glad.runtime.file.FileFaults;
import java.io.IOException;
import java.io.InputStream;
import java.lang.module.InvalidModuleDescriptorException;
import java.lang.module.ModuleDescriptor;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;

/**
 * What a jar says of itself, read without running any of it.
 *
 * @param listsServices whether {@code META-INF/services} lists providers or presets
 */
record PluginJar(
    Path path,
    boolean listsServices,
    Optional<ModuleDescriptor> module,
    Optional<String> apiVersion) {

  private static final String API_ATTRIBUTE = "Glad-Api-Version";
  private static final String API_VERSION = "1";

  /** The releases of {@code glad.api} that have this API version start like these. */
  private static final List<String> API_RELEASES = List.of("0.1.", "0.2.");

  private static final List<String> SERVICES =
      List.of(Provider.class.getName(), Preset.class.getName());

  static PluginJar open(Path path) {
    try (JarFile jar = new JarFile(path.toFile(), false, JarFile.OPEN_READ, Runtime.version())) {
      return new PluginJar(
          path,
          SERVICES.stream().anyMatch(name -> jar.getEntry("META-INF/services/" + name) != null),
          descriptor(jar),
          Optional.ofNullable(jar.getManifest())
              .map(manifest -> manifest.getMainAttributes().getValue(API_ATTRIBUTE)));
    } catch (FileSystemException e) {
      throw FileFaults.reading(path, e);
    } catch (IOException | InvalidModuleDescriptorException e) {
      throw new InputException(
          path + ": is not a usable jar (" + e.getMessage() + "); build or copy it again", e);
    }
  }

  boolean provides() {
    return listsServices
        || module.stream()
            .flatMap(descriptor -> descriptor.provides().stream())
            .anyMatch(provided -> SERVICES.contains(provided.service()));
  }

  /** A jar that states no version is taken to be for this one. */
  void requireThisApi() {
    if (apiVersion.isPresent() && !apiVersion.get().strip().equals(API_VERSION)) {
      throw wrongApi(API_ATTRIBUTE + " " + apiVersion.get(), API_VERSION);
    }
    Optional<String> compiled =
        module.stream()
            .flatMap(descriptor -> descriptor.requires().stream())
            .filter(required -> required.name().equals("glad.api"))
            .flatMap(required -> required.rawCompiledVersion().stream())
            .findFirst();
    if (compiled.isPresent()
        && API_RELEASES.stream().noneMatch((compiled.get() + ".")::startsWith)) {
      throw wrongApi("glad.api " + compiled.get(), String.join("x or ", API_RELEASES) + "x");
    }
  }

  private InputException wrongApi(String found, String supported) {
    return new InputException(
        path
            + ": was built for another API version ("
            + found
            + ", and this GLAD has "
            + supported
            + "); rebuild the plugin against this GLAD");
  }

  private static Optional<ModuleDescriptor> descriptor(JarFile jar) throws IOException {
    JarEntry entry = jar.getJarEntry("module-info.class");
    if (entry == null) {
      return Optional.empty();
    }
    try (InputStream in = jar.getInputStream(entry)) {
      return Optional.of(ModuleDescriptor.read(in));
    }
  }
}
