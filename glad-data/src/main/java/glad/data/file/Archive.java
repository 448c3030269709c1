package glad.data.file;

import glad.api.InputException;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.input.BoundedInputStream;

/** A zip file, read in place: nothing is ever unpacked to disk. */
public final class Archive implements Closeable {
  private static final Pattern NOT_DATA =
      Pattern.compile("(?is)(.*/)?(__MACOSX/.*|(\\.|~\\$|readme|licen[cs]e)[^/]*)");

  private final Path file;
  private final ZipFile zip;
  private final List<ZipArchiveEntry> entries;

  private Archive(Path file, ZipFile zip) {
    this.file = file;
    this.zip = zip;
    entries =
        Collections.list(zip.getEntries()).stream()
            .filter(entry -> !entry.isDirectory())
            .sorted(Comparator.comparing(ZipArchiveEntry::getName))
            .toList();
  }

  public static Archive open(Path file) throws IOException {
    return open(file, Source.LARGEST);
  }

  /** Refuses an archive whose entries say that they hold more bytes than the limit. */
  static Archive open(Path file, long limit) throws IOException {
    Source.requireFile(file);
    Archive archive = new Archive(file, ZipFile.builder().setPath(file).get());
    try {
      double stated = archive.entries.stream().mapToDouble(ZipArchiveEntry::getSize).sum();
      Unpacked.check(file, (long) stated, file.toFile().length(), limit);
      return archive;
    } catch (InputException e) {
      archive.close();
      throw e;
    }
  }

  /** The text tables in it. A lone one is named after the archive, and may have any ending. */
  public List<Source> texts() {
    List<ZipArchiveEntry> data =
        entries.stream().filter(entry -> !NOT_DATA.matcher(entry.getName()).matches()).toList();
    List<ZipArchiveEntry> texts =
        data.size() == 1
            ? data
            : data.stream().filter(entry -> FileNames.isText(entry.getName())).toList();
    if (texts.isEmpty()) {
      throw new InputException(file + ": this archive holds no .csv, .txt or .tsv file");
    }
    return texts.stream()
        .map(
            entry ->
                new Source(
                    texts.size() == 1 ? file : FileNames.inside(file, entry.getName()),
                    () -> bytes(entry)))
        .toList();
  }

  /** Unpacks everything once, for a library that would not stop at the stated sizes. */
  void verifySizes() throws IOException {
    for (ZipArchiveEntry entry : entries) {
      try (InputStream bytes = bytes(entry)) {
        bytes.transferTo(OutputStream.nullOutputStream());
      }
    }
  }

  private InputStream bytes(ZipArchiveEntry entry) throws IOException {
    return BoundedInputStream.builder()
        .setInputStream(zip.getInputStream(entry))
        .setMaxCount(entry.getSize() + 1)
        .setOnMaxCount(
            (most, count) -> {
              throw new IOException("an entry is larger than the archive says");
            })
        .get();
  }

  @Override
  public void close() throws IOException {
    zip.close();
  }
}
