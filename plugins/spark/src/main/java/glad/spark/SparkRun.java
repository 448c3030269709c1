package glad.spark;

import com.fasterxml.jackson.annotation.JsonFormat;
import glad.api.InputException;
import glad.eval.Progress;
import glad.eval.RunOptions;
import glad.eval.Study;
import glad.eval.result.RunResults;
import glad.runtime.io.ProcessExit;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** What {@code spark-submit} starts: {@code glad run}, with its tasks on the cluster. */
@Command(name = "glad-spark", description = "Run or resume a study on Spark.")
@SuppressWarnings("NullAway.Init")
public final class SparkRun implements Callable<Integer> {
  @Parameters(paramLabel = "STUDY", description = "The study file; only the driver reads its data.")
  Path file;

  @Option(
      names = "--out",
      required = true,
      paramLabel = "DIR",
      description = "The run folder, on the driver.")
  Path out;

  @Option(
      names = "--data",
      paramLabel = "PATH",
      description = "Read this instead of the study's data.")
  List<Path> data = new ArrayList<>();

  public static void main(String[] args) {
    // Spark stops its context in a shutdown hook.
    ProcessExit.after(() -> new CommandLine(new SparkRun()).setExpandAtFiles(false).execute(args));
  }

  @Override
  public Integer call() {
    Progress notes =
        new Progress() {
          @Override
          public void note(String sentence) {
            System.err.println(sentence);
          }
        };
    try {
      requireRecentJackson();
      Study study = data.isEmpty() ? Study.read(file) : Study.read(file).withPrices(data);
      RunOptions options =
          RunOptions.defaults().withProgress(notes).withExecutor(new SparkExecutor());
      RunResults results = RemoteTask.glad().run(study, out, options);
      results.warnings().forEach(warning -> notes.note("warning: " + warning));
      System.out.println(
          (results.passed() ? "Finished; see " : "A cell or gate failed; see ")
              + out.resolve("summary.md"));
      return results.passed() ? 0 : 1;
    } catch (InputException e) {
      System.err.println("error: " + e.getMessage());
      return 2;
    }
  }

  /** Spark's own jars come first, and GLAD's JSON library fails on the annotations of Spark 4.0. */
  private static void requireRecentJackson() {
    if (Arrays.stream(JsonFormat.Shape.values()).noneMatch(shape -> shape.name().equals("POJO"))) {
      throw new InputException(
          "GLAD needs Spark 4.1 or later. This one's jackson-annotations is older than 2.20.");
    }
  }
}
