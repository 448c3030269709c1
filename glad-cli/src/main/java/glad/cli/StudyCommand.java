package glad.cli;

import glad.eval.Study;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A command that starts from a study file. */
@SuppressWarnings("NullAway.Init")
abstract class StudyCommand extends Subcommand {
  @Parameters(index = "0", paramLabel = "STUDY", description = "The study file (JSON).")
  Path file;

  @Option(
      names = "--data",
      paramLabel = "PATH",
      description = "Read this file or folder instead of the one that the study names.")
  List<Path> data = new ArrayList<>();

  Study study() {
    Study study = Study.read(file);
    return data.isEmpty() ? study : study.withPrices(data);
  }
}
