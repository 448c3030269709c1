package glad.runtime.probe;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import glad.api.Kind;
import glad.runtime.Catalog;
import glad.runtime.io.Hashes;
import glad.runtime.io.Json;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Loads each folder here, on the class path, and in a JVM with GLAD on its module path. */
class PluginLoadingTest {
  private static final String SOURCE =
      """
      package acme;
      import glad.api.Setting;
      import glad.api.series.Field;
      import glad.api.target.*;
      import java.util.List;
      public class Ask implements TargetProvider<Ask.Config> {
        record Config(@Setting(value = "3", doc = "Bars.") int horizon) implements PriceTarget {
          public List<Field> outputs() { return List.of(Field.CLOSE); }
          public String question() {
            return lib.Version.get() + " " + java.sql.JDBCType.DATE + " in " + getClass().getModule().getName();
          }
        }
        public String name() { return lib.Version.get(); }
        public String description() { return "Asks."; }
        public Class<Config> configType() { return Config.class; }
        public Target create(Config config) { return config; }

        public static class Odd<C extends Record> implements TargetProvider<C> {
          Class<C> type;
          public String name() { return "odd"; }
          public String description() { return "Odd."; }
          public Class<C> configType() { return type; }
          public Target create(C config) { return null; }
        }
        record Bare(int horizon) {}
        record Wrong(@Setting(value = "0", min = 1, doc = "Bars.") int horizon) {}
        public static class NoSetting extends Odd<Bare> {{ type = Bare.class; }}
        public static class BadDefault extends Odd<Wrong> {{ type = Wrong.class; }}
        public static class Throws extends Odd<Bare> {{ Integer.parseInt("x"); }}
      }
      """;

  private static final String MODULE =
      "module acme { requires glad.api; requires lib; requires java.sql;"
          + " provides glad.api.Provider with acme.Ask; }";

  @TempDir static Path root;
  @TempDir static Path scratch;
  private static final Map<String, String> ON_MODULE_PATH = new TreeMap<>();

  @BeforeAll
  static void buildAndLoad() throws IOException, InterruptedException {
    JarBuilder one = library("one");
    String path = JarBuilder.HOST + File.pathSeparator + one.write(scratch.resolve("lib.jar"));
    JarBuilder classes = JarBuilder.compile(scratch, Map.of("Ask.java", SOURCE), "-cp", path);
    JarBuilder plain = classes.providing("acme.Ask");
    JarBuilder module = module(path);
    Path futureApi =
        JarBuilder.compile(
                scratch,
                Map.of("module-info.java", "module glad.api {}"),
                "--module-version",
                "9.0")
            .write(scratch.resolve("api.jar"));
    JarBuilder.compile(
            scratch,
            Map.of("module-info.java", "module acme { requires glad.api; }"),
            "-p",
            futureApi.toString())
        .providing("acme.Ask")
        .write(root.resolve("newer-module/p.jar"));

    bundle("conflict/a", module.providing("acme.Ask"), one);
    bundle("conflict/b", plain, library("two"));
    Files.writeString(root.resolve("conflict/._a.jar"), "left by macOS");
    Files.writeString(root.resolve("conflict/README.txt"), "notes");
    bundle("module-only/a", module, one);
    bundle("split/a", plain.with("lib/Other.class", ""), one);
    bundle("twice/a", plain, one);
    bundle("twice/b", plain, one);
    bundle("changed/a", plain, one);
    plain.write(root.resolve("no-library/p.jar"));
    classes.write(root.resolve("no-provider/p.jar"));
    classes.providing("acme.Gone").write(root.resolve("no-class/p.jar"));
    classes.providing("acme.Ask$NoSetting").write(root.resolve("no-setting/p.jar"));
    classes.providing("acme.Ask$BadDefault").write(root.resolve("bad-default/p.jar"));
    classes.providing("acme.Ask$Throws").write(root.resolve("throws/p.jar"));
    plain.with("META-INF/MANIFEST.MF", "Glad-Api-Version: 2\n").write(root.resolve("newer/p.jar"));
    Files.writeString(Files.createDirectory(root.resolve("broken")).resolve("p.jar"), "<html>");
    loadOnModulePath();
  }

  private static JarBuilder library(String version) throws IOException {
    String source = "package lib; public class Version { public static String get() { return ";
    return JarBuilder.compile(scratch, Map.of("Version.java", source + '"' + version + "\"; }}"));
  }

  private static JarBuilder module(String path) throws IOException {
    return JarBuilder.compile(
        scratch, Map.of("Ask.java", SOURCE, "module-info.java", MODULE), "-p", path);
  }

  private static void bundle(String folder, JarBuilder plugin, JarBuilder library)
      throws IOException {
    plugin.write(root.resolve(folder).resolve("p.jar"));
    library.write(root.resolve(folder).resolve("lib.jar"));
  }

  private static void loadOnModulePath() throws IOException, InterruptedException {
    List<String> folders = List.of(root.toFile().list());
    Path probe = scratch.resolve("probe/glad/runtime/probe/PluginProbe.class");
    Files.createDirectories(probe.getParent());
    Files.copy(PluginProbe.class.getResourceAsStream("PluginProbe.class"), probe);
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-p", JarBuilder.HOST, "-cp", scratch.resolve("probe").toString()));
    command.addAll(List.of("--limit-modules", "glad.runtime", "--add-modules", "glad.runtime"));
    command.addAll(List.of("-XX:TieredStopAtLevel=1", PluginProbe.class.getName()));
    folders.forEach(folder -> command.add(root.resolve(folder).toString()));
    Path errors = scratch.resolve("errors.txt");
    Process process = new ProcessBuilder(command).redirectError(errors.toFile()).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(output + Files.readString(errors)).isZero();
    List<String> lines = output.lines().toList();
    for (int i = 0; i < folders.size(); i++) {
      ON_MODULE_PATH.put(folders.get(i), lines.get(i));
    }
  }

  private static String onClassPath(String folder) {
    return PluginProbe.probe(root.resolve(folder));
  }

  @Test
  void conflictingLibrariesCoexistAndRecordsNeedNoOpens() {
    assertThat(ON_MODULE_PATH.get("conflict")).isEqualTo("one DATE in acme; two DATE in p");
    assertThat(onClassPath("conflict")).isEqualTo("one DATE in null; two DATE in null");
  }

  @Test
  void jarsThatCannotBeModulesStillLoad() {
    assertThat(ON_MODULE_PATH.get("split")).isEqualTo("one DATE in null");
  }

  @Test
  void aModuleWithoutAServicesFileNeedsTheModulePath() {
    assertThat(ON_MODULE_PATH.get("module-only")).isEqualTo("one DATE in acme");
    assertThat(onClassPath("module-only")).contains("p.jar", "META-INF/services");
  }

  @ParameterizedTest
  @CsvSource({
    "broken,is not a usable jar",
    "no-provider,has no provider",
    "no-class,acme.Gone",
    "no-library,needs the class lib.Version",
    "no-setting,\"horizon\" has no @Setting",
    "bad-default,horizon: must be a whole number of at least 1",
    "throws,For input string",
    "newer,Glad-Api-Version 2",
    "newer-module,glad.api 9.0"
  })
  void faultsNameTheJar(String folder, String cause) {
    String jar = root.resolve(folder).resolve("p.jar").toString();
    assertThat(ON_MODULE_PATH.get(folder)).startsWith(jar).contains(cause);
    assertThat(onClassPath(folder)).startsWith(jar).contains(cause);
  }

  @Test
  void aDuplicateNameGivesBothOrigins() {
    assertThat(ON_MODULE_PATH.get("twice"))
        .contains("target \"one\" is provided twice")
        .contains(root.resolve("twice/a/p.jar") + " and by " + root.resolve("twice/b/p.jar"));
  }

  @Test
  void pathsMayRepeatButMustExist() {
    Path folder = root.resolve("conflict");
    Catalog catalog = Catalog.load(List.of(folder, folder.resolve(".")));
    assertThat(catalog.names(Kind.TARGET)).containsExactly("one", "two");
    assertThat(catalog.jarHashes().values())
        .contains(Hashes.ofFile(folder.resolve("a/lib.jar")))
        .contains(Hashes.ofFile(folder.resolve("b/lib.jar")));
    assertThat(onClassPath("absent")).contains("absent", "no such file or folder");
  }

  @Test
  void theCodeHashFollowsALibrarysBytesAlone() throws IOException {
    Path library = root.resolve("changed/a/lib.jar");
    String before = codeHash("one", Kind.TARGET);
    String unrelated = codeHash("net", Kind.READER);
    FileTime time = FileTime.fromMillis(0);
    Files.setLastModifiedTime(library, time);
    assertThat(codeHash("one", Kind.TARGET)).isEqualTo(before);

    byte[] bytes = Files.readAllBytes(library);
    int firstEntryTime = 10;
    bytes[firstEntryTime] ^= 1;
    Files.setLastModifiedTime(Files.write(library, bytes), time);
    assertThat(codeHash("one", Kind.TARGET)).isNotEqualTo(before);
    assertThat(codeHash("net", Kind.READER)).isEqualTo(unrelated);
  }

  private static String codeHash(String name, Kind kind) {
    return Catalog.load(List.of(root.resolve("changed")))
        .codeHash(kind, Json.object().put("type", name));
  }
}
