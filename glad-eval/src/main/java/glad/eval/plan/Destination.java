package glad.eval.plan;

import glad.api.InputException;
import glad.eval.design.Design;
import glad.eval.design.Gate;
import glad.eval.keys.DataSource;
import glad.eval.store.StorageException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Keeps a study's output out of the folders that it reads. */
public final class Destination {
  private Destination() {}

  public static void check(Design design, Path out) {
    check(
        design.data(),
        design.gates().stream()
            .flatMap(
                gate ->
                    gate.condition() instanceof Gate.NoRegression regression
                        ? Stream.of(regression.folder())
                        : Stream.empty())
            .toList(),
        out);
  }

  /** The same, from its data and the runs that its gates compare with. */
  public static void check(DataSource data, List<Path> earlierRuns, Path out) {
    if (data.paths().stream().anyMatch(path -> isSameFolder(path, out))) {
      throw new InputException(
          out
              + " is the study's folder of prices, where the next run would read these results as prices; choose another --out");
    }
    for (Path earlier : earlierRuns) {
      if (isSameFolder(earlier, out)) {
        throw new InputException(
            out
                + " is the earlier run of a noRegression gate, and this run would replace it; choose another --out");
      }
    }
  }

  private static boolean isSameFolder(Path input, Path out) {
    try {
      return Files.isDirectory(input) && Files.isDirectory(out) && Files.isSameFile(input, out);
    } catch (IOException e) {
      throw new StorageException(out, e);
    }
  }
}
