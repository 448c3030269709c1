package glad.eval.data;

import glad.api.read.Reader;
import java.nio.file.Path;

/**
 * A price file, or a folder that is one table, with the reader that takes it.
 *
 * @param bytes its size on disk
 */
record PriceInput(Path path, Reader reader, long bytes) {
  String name() {
    return String.valueOf(path.getFileName());
  }

  /** The name without its endings, for a file that gave no symbol. */
  String stem() {
    return name().replaceFirst("(?i)(?<=.)((\\.(csv|txt|tsv))?\\.(gz|zip)|\\.[^.]*)$", "");
  }

  /** Files with the same ending hold about as many bars for their size. */
  String ending() {
    return name().substring(name().lastIndexOf('.') + 1);
  }
}
