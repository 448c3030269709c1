package glad.eval.plan;

import glad.api.InputException;
import glad.eval.design.Design;
import glad.eval.design.Gate;
import glad.eval.store.StorageException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Keeps a study's output out of the folders that it reads. */
public final class Destination {
  private Destination() {}

  public static void check(Design design, Path out) {
    if (design.data().paths().stream().anyMatch(path -> isSameFolder(path, out))) {
      throw new InputException(
          out
              + " is the study's folder of prices, where the next run would read these results as prices; choose another --out");
    }
    for (Gate gate : design.gates()) {
      if (gate.condition() instanceof Gate.NoRegression regression
          && isSameFolder(regression.folder(), out)) {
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
