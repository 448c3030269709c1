package glad.spark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import glad.data.synth.SyntheticMarket;
import glad.eval.Glad;
import glad.eval.Study;
import glad.runtime.Catalog;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.launcher.JavaModuleOptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Submits a study to two real executor processes on loopback. */
class SparkSubmitIT {
  private static final String VERSION = Glad.version();
  private static final Path LIB =
      Path.of("../../glad-cli/target/glad-%s-dist/glad-%s/lib".formatted(VERSION, VERSION));

  @TempDir Path folder;

  @Test
  void writesTheFilesOfALocalRunThoughAnExecutorDies() throws Exception {
    List<String> bars =
        Files.readAllLines(
            new SyntheticMarket(2, 900, 1, 0.3, 0.8).write(folder.resolve("prices")).get(0));
    Files.write(
        folder.resolve("outside.csv"),
        IntStream.range(0, bars.size())
            .mapToObj(i -> i == 0 ? "time,odd" : bars.get(i).replaceFirst(",.*", "," + i % 2))
            .toList());
    Path study =
        Files.writeString(
            folder.resolve("study.json"),
            """
            {"data": {"path": "prices", "join": [{"path": "outside.csv"}]},
             "target": {"type": "realised-volatility"}, "seeds": [1, 2],
             "split": {"folds": 2}, "budget": {"trials": 2},
             "heads": ["ridge", "boosted-trees"],
             "arms": {"context": "context", "theirs": "crashing",
                      "outside": {"type": "columns", "of": ["odd"]},
                      "cnn": {"type": "contrastive", "steps": 10},
                      "lags": "lags", "global-local": {"type": "global-local", "steps": 5},
                      "predictive": {"type": "predictive", "steps": 5},
                      "fused": {"type": "fused", "of": ["context", "cnn"]}}}
            """);
    new Glad(Catalog.builtIn().with(new Crashing()))
        .run(Study.read(study), folder.resolve("local"));

    Process spark = submit(study);
    try {
      assertThat(spark.waitFor(10, TimeUnit.MINUTES)).isTrue();
    } finally {
      spark.descendants().forEach(ProcessHandle::destroyForcibly);
      spark.destroyForcibly();
    }

    String log = Files.readString(folder.resolve("spark.log"));
    assertThat(spark.exitValue()).as(log).isZero();
    assertThat(folder.resolve("crashed")).exists();
    assertThat(log).contains("Lost executor");
    for (String file :
        List.of(
            "predictions.csv",
            "scores.csv",
            "trials.csv",
            "verdicts.csv",
            "increments.csv",
            "stress.csv")) {
      assertThat(folder.resolve("spark").resolve(file))
          .hasSameBinaryContentAs(folder.resolve("local").resolve(file));
    }
    assertThat(folder.resolve("spark/report.html")).isNotEmptyFile();
  }

  private Process submit(Path study) throws IOException {
    Path home = sparkHome();
    String jars;
    try (Stream<Path> lib = Files.list(LIB)) {
      jars =
          Stream.concat(lib, Stream.of(pluginJar()))
              .map(jar -> jar.toAbsolutePath().normalize().toString())
              .collect(Collectors.joining(","));
    }
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of(JavaModuleOptions.defaultModuleOptions().split(" ", -1)));
    command.addAll(
        List.of(
            "-cp",
            home.resolve("jars") + File.separator + "*",
            "org.apache.spark.deploy.SparkSubmit",
            "--master",
            "local-cluster[2,1,1024]",
            "--conf",
            "spark.ui.enabled=false",
            "--conf",
            "spark.driver.host=127.0.0.1",
            "--conf",
            "spark.executorEnv." + Crashing.MARKER + "=" + folder.resolve("crashed"),
            "--jars",
            jars,
            "target/glad-spark-" + VERSION + ".jar",
            study.toString(),
            "--out",
            folder.resolve("spark").toString()));
    ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
    builder.environment().remove("CLASSPATH");
    builder.environment().put("SPARK_HOME", home.toString());
    builder.environment().put("SPARK_SCALA_VERSION", "2.13");
    builder.environment().put("SPARK_LOCAL_IP", "127.0.0.1");
    builder.environment().put("SPARK_LOCAL_HOSTNAME", "localhost");
    builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
    return builder.redirectOutput(folder.resolve("spark.log").toFile()).start();
  }

  /** A Spark installation: this test's class path, less GLAD and what only GLAD brings. */
  private Path sparkHome() throws IOException {
    Path jars = Files.createDirectories(folder.resolve("spark-home/jars"));
    Files.createFile(jars.resolveSibling("RELEASE"));
    for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
      Path jar = Path.of(entry);
      String name = jar.getFileName().toString();
      boolean shared =
          name.matches("(protobuf-java|kryo|commons-(math3|codec|compress|io|lang3|logging)).*");
      boolean ours = name.startsWith("glad-") || (Files.exists(LIB.resolve(name)) && !shared);
      if (name.endsWith(".jar") && !ours) {
        Files.copy(jar, jars.resolve(name));
      }
    }
    return jars.getParent();
  }

  private Path pluginJar() throws IOException {
    Path jar = folder.resolve("crashing.jar");
    try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar))) {
      for (Class<?> type : List.of(Crashing.class, Crashing.Config.class)) {
        String name = type.getName().replace('.', '/') + ".class";
        out.putNextEntry(new JarEntry(name));
        try (InputStream bytes = type.getResourceAsStream("/" + name)) {
          bytes.transferTo(out);
        }
      }
      out.putNextEntry(new JarEntry("META-INF/services/glad.api.Provider"));
      out.write(Crashing.class.getName().getBytes(UTF_8));
    }
    return jar;
  }
}
