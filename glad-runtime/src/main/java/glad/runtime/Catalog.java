package glad.runtime;

import glad.api.Component;
import glad.api.ConfigException;
import glad.api.InputFile;
import glad.api.Kind;
import glad.api.Provider;
import glad.api.state.State;
import glad.runtime.config.Binder;
import glad.runtime.config.Help;
import glad.runtime.config.Registry;
import glad.runtime.config.Resolver;
import glad.runtime.config.Schema;
import glad.runtime.config.Survey;
import glad.runtime.file.Digests;
import glad.runtime.file.InputFiles;
import glad.runtime.io.Hashes;
import glad.runtime.io.Json;
import glad.runtime.plugin.Offer;
import glad.runtime.plugin.Origin;
import glad.runtime.plugin.Plugins;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The providers and presets that studies can name. Immutable and safe from many threads. */
public final class Catalog {
  /**
   * A provider or preset.
   *
   * @param origin a built-in's jar by file name, or a plugin's by path
   */
  public record Entry(Kind kind, String name, String description, String origin) {}

  /**
   * Which defaults fill the settings that nobody gave.
   *
   * @param cases whether the study is of labelled cases, not of market windows
   * @param tuned whether a setting with a search space takes that instead of its default
   */
  public record Defaults(boolean cases, boolean tuned) {
    /** For market windows, with nothing searched. */
    public static final Defaults FIXED = new Defaults(false, false);
  }

  private final Registry registry;
  private final Map<Path, String> hashes;
  private final InputFiles files;

  private Catalog(List<Offer> offers) {
    this(new Registry(offers), new ConcurrentHashMap<>(), InputFiles.in(Path.of("")));
  }

  private Catalog(Registry registry, Map<Path, String> hashes, InputFiles files) {
    this.registry = registry;
    this.hashes = hashes;
    this.files = files;
  }

  /** The providers on the module path or class path that GLAD itself is on. */
  public static Catalog builtIn() {
    return of(Catalog.class.getClassLoader());
  }

  /** The providers that a class loader sees. */
  public static Catalog of(ClassLoader loader) {
    return new Catalog(Offer.visibleTo(loader));
  }

  /**
   * The built-ins and the plugins at these paths. A path is one jar, or a folder in which each jar,
   * and each sub-folder of jars, is a plugin. One that cannot be used is refused by name.
   */
  public static Catalog load(List<Path> pluginPaths) {
    return builtIn().plus(Plugins.load(pluginPaths));
  }

  /** This catalog and these providers, whose names must be new. */
  public Catalog with(Provider<?, ?>... providers) {
    return plus(
        Arrays.stream(providers)
            .map(provider -> Offer.of(provider, Origin.of(provider.getClass())))
            .toList());
  }

  /** This catalog and one plugin: a jar, or a folder of a jar and its libraries. */
  public Catalog withPlugin(Path plugin) {
    return plus(Plugins.loadOne(plugin));
  }

  /** This catalog less one name, if it has it, so that another provider can take its place. */
  public Catalog without(Kind kind, String name) {
    return new Catalog(
        registry.offers().stream()
            .filter(offer -> offer.kind() != kind || !offer.name().equals(name))
            .toList());
  }

  /** This catalog for one study, whose settings name files from this folder. */
  public Catalog within(Path folder) {
    return new Catalog(registry, hashes, InputFiles.in(folder));
  }

  /** This catalog for a study or model that brought its files, from {@link #pack}, with it. */
  public Catalog carrying(State packed) {
    return new Catalog(registry, hashes, InputFiles.unpack(packed));
  }

  public static State pack(Collection<InputFile> files) {
    return InputFiles.pack(files);
  }

  /** The file of this name, which is one of {@link #files()} from now on. */
  public InputFile file(String name) {
    return files.get(name);
  }

  /** The files that the components built so far have named, by name. */
  public List<InputFile> files() {
    return files.all();
  }

  /** The files that a resolved tree names, by name. */
  public List<InputFile> files(Kind kind, JsonNode resolved) {
    return new Survey(registry).named(kind, resolved).files().stream().map(files::get).toList();
  }

  /** Every encoder in a resolved tree: itself if it is one, and those nested in it. */
  public List<JsonNode> encoders(Kind kind, JsonNode resolved) {
    return new Survey(registry).named(kind, resolved).encoders();
  }

  private Catalog plus(List<Offer> added) {
    Catalog grown = new Catalog(Stream.concat(registry.offers().stream(), added.stream()).toList());
    added.forEach(new Survey(grown.registry)::requireWellFormed);
    return grown;
  }

  /** Providers and presets, by kind and then name. */
  public List<Entry> entries() {
    return registry.offers().stream()
        .map(it -> new Entry(it.kind(), it.name(), it.description(), it.origin().name()))
        .toList();
  }

  public boolean has(Kind kind, String name) {
    return registry.find(kind, name).isPresent();
  }

  /** The names of one kind, presets included, sorted. */
  public List<String> names(Kind kind) {
    return registry.names(kind);
  }

  /**
   * Expands {@code "name"} or {@code {"type": ...}} into a new tree with every setting present and
   * no preset left. Search expressions stay, checked; a {@code choice} lists each alternative once.
   * Resolving the result again changes nothing.
   *
   * @param path where {@code spec} stands in the study, such as {@code /arms/cnn}
   * @throws glad.api.ConfigException at the path of the first mistake, with a line for each
   */
  public ObjectNode resolve(Kind kind, JsonNode spec, String path, Defaults defaults) {
    return Resolver.resolve(registry, defaults.cases(), defaults.tuned(), kind, spec, path);
  }

  /**
   * Builds a component, and those nested in it, from a resolved tree with no search left in it.
   *
   * @throws glad.api.ConfigException if a provider refuses its settings
   */
  public <T> T build(Class<T> componentInterface, JsonNode resolvedConcrete, String path) {
    return borrower(
            Optional.ofNullable(componentInterface.getAnnotation(Component.class))
                .map(Component::value),
            resolvedConcrete)
        .map(provider -> componentInterface.cast(borrowed(provider, resolvedConcrete, path)))
        .orElseGet(
            () ->
                new Binder(registry, files::get).build(componentInterface, resolvedConcrete, path));
  }

  private Object borrowed(Borrower provider, JsonNode resolved, String path) {
    if (resolved.path("ensemble").asInt(1) > 1) {
      throw new ConfigException(
          path + "/ensemble",
          "this model is already trained, so its members would be equal; leave it out");
    }
    return provider.create(resolved, this);
  }

  private Optional<Borrower> borrower(Optional<Kind> kind, JsonNode resolved) {
    return kind.flatMap(known -> registry.find(known, resolved.path("type").asString("")))
        .map(offer -> offer.service() instanceof Borrower provider ? provider : null);
  }

  /**
   * A hash of the code behind every provider in a resolved tree, a plugin's libraries included, and
   * of the contents of the files that it names.
   */
  public String codeHash(Kind kind, JsonNode resolved) {
    Stream<String> code =
        new Survey(registry)
            .named(kind, resolved).providers().stream()
                .map(provider -> provider.origin().hash(this::contents))
                .distinct()
                .sorted();
    return Hashes.sha256(
        Stream.concat(code, files(kind, resolved).stream().map(InputFile::sha256))
                .collect(Collectors.joining(" "))
            + borrower(Optional.of(kind), resolved)
                .map(provider -> provider.codeHash(resolved, this))
                .orElse(""));
  }

  /** The hash of every jar or class folder in the catalog, by file name; a repeat gets a mark. */
  public SortedMap<String, String> jarHashes() {
    SortedMap<String, String> byName = new TreeMap<>();
    for (Offer offer : registry.offers()) {
      for (Path code : offer.origin().code()) {
        String hash = contents(code);
        String name = Origin.shortName(code);
        boolean taken = !byName.getOrDefault(name, hash).equals(hash);
        byName.put(taken ? name + "#" + hash.substring(0, 8) : name, hash);
      }
    }
    return Collections.unmodifiableSortedMap(byName);
  }

  private String contents(Path code) {
    return hashes.computeIfAbsent(code, Digests::ofCode);
  }

  /** A JSON file under {@code META-INF} that came with a provider or preset, if there is one. */
  public Optional<JsonNode> bundledJson(Kind kind, String name, String file) {
    return registry.find(kind, name).flatMap(offer -> offer.bundledJson(file));
  }

  /** Describes whatever has this name, in lines that each end with LF. */
  public String help(String name) {
    return new Help(registry, Json::pretty).on(name);
  }

  /** The content of a JSON Schema's {@code $defs}: one per {@link Kind#label}, and their parts. */
  public ObjectNode schemaDefinitions() {
    return new Schema(registry).definitions();
  }
}
