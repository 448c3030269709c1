package glad.cli;

import static org.assertj.core.api.Assertions.assertThat;

import glad.eval.Glad;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.spi.ToolProvider;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** The zip as a user has it: unpacked under a path with spaces, and started through a symlink. */
record Distribution(Path home, Path link, Map<String, String> environment) {
  /** The same, started with one more environment variable. */
  Distribution with(String name, String value) {
    Map<String, String> more = new HashMap<>(environment);
    more.put(name, value);
    return new Distribution(home, link, more);
  }

  record Outcome(int code, String out, String err) {
    /** Runs a command line in this JVM; {@code ~} stands for the folder. */
    static Outcome of(String line, Path folder) {
      StringWriter out = new StringWriter();
      StringWriter err = new StringWriter();
      String[] args =
          Arrays.stream(line.split(" ", -1))
              .map(arg -> arg.replace("~", folder.toString()))
              .toArray(String[]::new);
      return new Outcome(
          Main.run(args, new PrintWriter(out), new PrintWriter(err)),
          out.toString(),
          err.toString());
    }

    String succeeded() {
      assertThat(code).as(out + err).isZero();
      return out;
    }
  }

  static Distribution unpack(Path folder) throws IOException {
    String name = "glad-" + Glad.version();
    Path target = folder.resolve("my tools");
    try (ZipFile zip = new ZipFile("target/" + name + "-dist.zip")) {
      for (ZipEntry entry : zip.stream().filter(each -> !each.isDirectory()).toList()) {
        Path file = target.resolve(entry.getName());
        Files.createDirectories(file.getParent());
        try (InputStream bytes = zip.getInputStream(entry)) {
          Files.copy(bytes, file);
        }
      }
    }
    Path script = target.resolve(name + "/bin/glad");
    assertThat(script.toFile().setExecutable(true)).isTrue();
    return new Distribution(
        target.resolve(name),
        Files.createSymbolicLink(folder.resolve("glad"), folder.relativize(script)),
        Map.of());
  }

  /** Builds a plugin of one provider against this distribution. */
  void compile(Path jar, String provider, String source) throws IOException {
    Path classes = Files.createDirectory(jar.resolveSibling("classes"));
    Files.writeString(
        Files.createDirectories(classes.resolve("META-INF/services")).resolve("glad.api.Provider"),
        "theirs." + provider);
    Path file =
        Files.writeString(jar.resolveSibling(provider + ".java"), "package theirs;\n" + source);
    String api = home.resolve("lib/glad-api-" + Glad.version() + ".jar").toString();
    tool("javac", "-cp", api, "-d", classes.toString(), file.toString());
    tool("jar", "cf", jar.toString(), "-C", classes.toString(), ".");
  }

  private static void tool(String name, String... args) {
    assertThat(ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, args))
        .isZero();
  }

  /** Starts a command in a folder, with Java deserialization disabled. */
  Process start(Path folder, String... args) throws IOException {
    List<String> command = new ArrayList<>(List.of(link.toString()));
    command.addAll(List.of(args));
    ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
    builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
    builder
        .environment()
        .put("GLAD_JAVA_OPTS", args[0].equals("predict") ? "-Djdk.serialFilter=!*" : "");
    builder.environment().remove("GLAD_PLUGINS");
    builder.environment().putAll(environment);
    return builder
        .redirectOutput(folder.resolve("stdout").toFile())
        .redirectError(folder.resolve("stderr").toFile())
        .start();
  }

  Outcome run(Path folder, String... args) throws IOException, InterruptedException {
    Process process = start(folder, args);
    try {
      assertThat(process.waitFor(10, TimeUnit.MINUTES)).isTrue();
    } finally {
      process.destroyForcibly();
    }
    return new Outcome(
        process.exitValue(),
        Files.readString(folder.resolve("stdout")),
        Files.readString(folder.resolve("stderr")));
  }
}
