package glad.eval.output;

import glad.api.InputException;
import glad.eval.design.Design;
import glad.eval.store.RunFolder;
import glad.eval.store.StorageException;
import glad.runtime.io.Hashes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The study file that a default comparison leaves for editing. An edited one is never replaced. */
public final class StudyCopy {
  private static final String NAME = "study.json";
  private static final String WRITTEN = RunFolder.OWN + "/study.sha256";

  private StudyCopy() {}

  public static void write(Design design, Path out) {
    String text = design.editable();
    Path file = out.resolve(NAME);
    try (RunFolder folder = RunFolder.open(out)) {
      folder.requireFree(Outputs.FILES);
      if (Files.isRegularFile(file)) {
        String present = Hashes.ofFile(file);
        Path written = out.resolve(WRITTEN);
        boolean ours =
            present.equals(Hashes.sha256(text))
                || (Files.isRegularFile(written) && Files.readString(written).equals(present));
        if (!ours) {
          throw new InputException(
              "%s has your edits, so it will not be overwritten. Run it with: glad run %s --out %s"
                  .formatted(file, file, out));
        }
      }
      folder.write(NAME, text);
      folder.write(WRITTEN, Hashes.sha256(text));
    } catch (IOException e) {
      throw new StorageException(file, e);
    }
  }
}
