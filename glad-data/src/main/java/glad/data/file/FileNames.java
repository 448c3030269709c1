package glad.data.file;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.regex.Pattern;

/** What a file's name says of it. */
public final class FileNames {
  private static final Pattern ENDING =
      Pattern.compile(
          "(?i)(?<=.)((\\.(csv|txt|tsv))?\\.(gz|zip)|(\\.(snappy|gzip|zstd))?\\.parquet|\\.[^.]*)$");

  private static final Pattern TEXT = Pattern.compile("(?is).*\\.(csv|txt|tsv)");

  private FileNames() {}

  public static boolean isText(String name) {
    return TEXT.matcher(name).matches();
  }

  /** A name for part of a file, as if the file were a folder. Nothing is opened by it. */
  static Path inside(Path file, String part) {
    try {
      return file.resolve(part.replaceFirst("^/+", ""));
    } catch (InvalidPathException e) {
      return file.resolve(part.replaceAll("[^\\w.-]", "_"));
    }
  }

  public static boolean hasExtension(Path file, String... extensions) {
    String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
    return Arrays.stream(extensions).anyMatch(name::endsWith);
  }

  /** {@code BRK.B} for {@code BRK.B.csv} or {@code BRK.B.csv.gz}. */
  public static String stem(Path file) {
    return ENDING.matcher(String.valueOf(file.getFileName())).replaceFirst("");
  }
}
