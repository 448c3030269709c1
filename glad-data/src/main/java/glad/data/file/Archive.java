package glad.data.file;

import glad.api.InputException;
import glad.data.text.Cells;
import glad.data.text.Remedy;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.input.ProxyInputStream;

/** A zip file, read in place: nothing is ever unpacked to disk. */
public final class Archive implements Closeable {
  private static final Pattern NOT_DATA =
      Pattern.compile("(?is)(.*/)?(__MACOSX/.*|(\\.|~\\$|readme|licen[cs]e)[^/]*)");

  /** Zstandard, under both its numbers, and XZ. */
  private static final Set<Integer> NEEDS_LIBRARY = Set.of(20, 93, 95);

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

  /**
   * Opens an archive.
   *
   * @param names the character set of the names that are not marked as UTF-8
   */
  public static Archive open(Path file, Charset names) throws IOException {
    return open(file, names, Source.LARGEST);
  }

  /** Refuses an archive whose entries say that they hold more bytes than the limit. */
  static Archive open(Path file, Charset names, long limit) throws IOException {
    Source.requireFile(file);
    // No archiver writes names in UTF-16, though the tables inside may be.
    Charset charset = names.name().startsWith("UTF-") ? StandardCharsets.UTF_8 : names;
    Archive archive = new Archive(file, ZipFile.builder().setPath(file).setCharset(charset).get());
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
    for (ZipArchiveEntry entry : texts) {
      if (texts.size() > 1 && isMisnamed(entry)) {
        throw new InputException(
            "%s: the name %s has bytes that are not in the encoding, so its symbol is lost. %s"
                .formatted(file, Cells.shown(entry.getName()), Remedy.ENCODING));
      }
    }
    return texts.stream()
        .map(
            entry ->
                new Source(
                    texts.size() == 1 ? file : FileNames.inside(file, entry.getName()),
                    verified(entry)))
        .toList();
  }

  /** Commons Compress writes a question mark for what it cannot decode. */
  private static boolean isMisnamed(ZipArchiveEntry entry) {
    String raw = new String(entry.getRawName(), StandardCharsets.ISO_8859_1);
    return Cells.isUndecoded(entry.getName())
        || (entry.getName().contains("?") && !raw.contains("?"));
  }

  /** Every entry, under its own name. */
  List<Source> parts() {
    return entries.stream()
        .map(
            entry -> new Source(FileNames.inside(Path.of(""), entry.getName()), () -> bytes(entry)))
        .toList();
  }

  /** Damage shows only at an entry's end, and until then would pass for a fault in its rows. */
  private Source.Opener verified(ZipArchiveEntry entry) {
    boolean[] whole = {false};
    return () -> {
      if (!whole[0]) {
        try (InputStream all = bytes(entry)) {
          all.transferTo(OutputStream.nullOutputStream());
        }
        whole[0] = true;
      }
      return zip.getInputStream(entry);
    };
  }

  /** An entry's bytes, whose size and checksum must be those that the archive states. */
  private InputStream bytes(ZipArchiveEntry entry) throws IOException {
    if (!zip.canReadEntryData(entry) || NEEDS_LIBRARY.contains(entry.getMethod())) {
      throw new IOException("it is encrypted, or packed in an unusual way; unpack it first");
    }
    CRC32 checksum = new CRC32();
    return new ProxyInputStream(new CheckedInputStream(zip.getInputStream(entry), checksum)) {
      private long count;

      @Override
      protected void afterRead(int bytes) throws IOException {
        count += Math.max(0, bytes);
        if (count > entry.getSize()) {
          throw new IOException("an entry is larger than the archive says");
        }
        if (bytes < 0 && checksum.getValue() != entry.getCrc()) {
          throw new IOException("it is damaged, as its checksum shows; fetch it again");
        }
      }
    };
  }

  @Override
  public void close() throws IOException {
    zip.close();
  }
}
