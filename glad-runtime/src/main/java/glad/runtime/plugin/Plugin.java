package glad.runtime.plugin;

import glad.api.InputException;
import glad.api.Provider;
import glad.runtime.file.FileFaults;
import java.io.IOException;
import java.lang.module.Configuration;
import java.lang.module.FindException;
import java.lang.module.ModuleFinder;
import java.lang.module.ResolutionException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.stream.Collectors;

/** One plugin's jars, loaded apart from every other plugin's. */
record Plugin(Path path, List<Path> jars) {

  List<Offer> load() {
    List<PluginJar> opened = jars.stream().map(PluginJar::open).toList();
    List<PluginJar> providing = opened.stream().filter(PluginJar::provides).toList();
    if (providing.isEmpty()) {
      throw noProvider();
    }
    providing.forEach(PluginJar::requireThisApi);
    Origin origin =
        new Origin(
            providing.stream().map(jar -> jar.path().toString()).collect(Collectors.joining(", ")),
            jars,
            "");
    try {
      List<Offer> offers = discover(origin, providing.stream().allMatch(PluginJar::listsServices));
      if (offers.isEmpty() && !providing.stream().allMatch(Plugin::isBuiltIn)) {
        throw noProvider();
      }
      return offers;
    } catch (FindException
        | ResolutionException
        | LayerInstantiationException
        | ServiceConfigurationError
        | SecurityException
        | LinkageError e) {
      throw new InputException(origin.name() + ": cannot be loaded: " + Offer.reason(e), e);
    }
  }

  /** A library user's folder of plugins may hold one that the command has, such as parquet. */
  private static boolean isBuiltIn(PluginJar jar) {
    ModuleLayer host = Plugin.class.getModule().getLayer();
    return host != null
        && ModuleFinder.of(jar.path()).findAll().stream()
            .allMatch(module -> host.findModule(module.descriptor().name()).isPresent());
  }

  private List<Offer> discover(Origin origin, boolean listsServices) {
    ModuleLayer host = Plugin.class.getModule().getLayer();
    if (host == null) {
      if (!listsServices) {
        throw new InputException(
            origin.name()
                + ": declares its providers in module-info alone, and GLAD is on the class path;"
                + " list them in META-INF/services/glad.api.Provider too");
      }
      return inClassLoader(origin);
    }
    ModuleLayer layer;
    try {
      layer = defineLayer(host);
    } catch (FindException | ResolutionException | LayerInstantiationException e) {
      // Many libraries are not fit to be modules: they split packages or have unusable names.
      if (!listsServices) {
        throw e;
      }
      return inClassLoader(origin);
    }
    return Offer.find(
        service -> ServiceLoader.load(layer, service),
        type -> layer.equals(type.getModule().getLayer()),
        type -> origin);
  }

  private ModuleLayer defineLayer(ModuleLayer host) {
    ModuleFinder finder = ModuleFinder.of(jars.toArray(Path[]::new));
    List<String> roots =
        finder.findAll().stream()
            .map(module -> module.descriptor().name())
            .filter(name -> host.findModule(name).isEmpty())
            .sorted()
            .toList();
    // The host's modules come first, so a plugin that bundles the API still shares ours.
    Configuration configuration = host.configuration().resolve(ModuleFinder.of(), finder, roots);
    ModuleLayer.Controller controller =
        ModuleLayer.defineModulesWithOneLoader(
            configuration, List.of(host), Provider.class.getClassLoader());
    for (Module module : controller.layer().modules()) {
      for (String name : module.getPackages()) {
        controller.addOpens(module, name, Plugin.class.getModule());
      }
      passOnNativeAccess(controller, module);
    }
    return controller.layer();
  }

  /**
   * Recent JDKs warn when a module loads native code without leave, and no flag can name a layer's
   * modules. They get the leave that {@code --enable-native-access} gave to this one.
   */
  private static void passOnNativeAccess(ModuleLayer.Controller controller, Module module) {
    if (Runtime.version().feature() < 22) {
      return;
    }
    try {
      Module own = Plugin.class.getModule();
      if ((Boolean) Module.class.getMethod("isNativeAccessEnabled").invoke(own)) {
        ModuleLayer.Controller.class
            .getMethod("enableNativeAccess", Module.class)
            .invoke(controller, module);
      }
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("JDK 22 has these methods", e);
    }
  }

  private List<Offer> inClassLoader(Origin origin) {
    URL[] urls = jars.stream().map(Plugin::url).toArray(URL[]::new);
    ClassLoader loader = new URLClassLoader(urls, Provider.class.getClassLoader());
    return Offer.find(
        service -> ServiceLoader.load(service, loader),
        type -> loader.equals(type.getClassLoader()),
        type -> origin);
  }

  private static URL url(Path jar) {
    try {
      return jar.toUri().toURL();
    } catch (IOException e) {
      throw FileFaults.reading(jar, e);
    }
  }

  private InputException noProvider() {
    return new InputException(
        path
            + ": has no provider that GLAD lacks. A plugin lists its providers in"
            + " META-INF/services/glad.api.Provider; a library goes in one sub-folder with the"
            + " plugin that needs it");
  }
}
