package glad.eval.store;

import glad.api.InputException;
import glad.eval.result.RunResults;
import glad.runtime.io.AtomicFile;
import glad.runtime.io.IoConsumer;
import glad.runtime.io.Json;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * An output folder, held by one run at a time. A ledger lists each file before it is first written,
 * and no file outside the ledger is ever replaced or deleted.
 */
public final class RunFolder implements AutoCloseable {
  /** Where the lock, the ledger and the cells live; not hidden, since CI uploads skip those. */
  public static final String OWN = "glad-store";

  /** Closing any channel to a file drops this process's lock on it, so we never open a second. */
  private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

  private final Path path;
  private final Path realPath;
  private final FileChannel lock;
  private final Set<String> owned = new TreeSet<>();
  private final Set<String> written = new HashSet<>();

  /** Writes a file's text. */
  public interface Content {
    void writeTo(Writer writer) throws IOException;
  }

  private RunFolder(Path path, Path realPath, FileChannel lock) {
    this.path = path;
    this.realPath = realPath;
    this.lock = lock;
  }

  /** Creates the folder if need be, and takes it until {@link #close}. */
  public static RunFolder open(Path path) {
    RunFolder folder;
    try {
      folder = lock(path);
    } catch (IOException e) {
      throw new StorageException(path, e);
    }
    try {
      folder.readLedger();
      folder.removeUnfinishedFiles();
      return folder;
    } catch (RuntimeException e) {
      folder.close();
      throw e;
    }
  }

  private static RunFolder lock(Path path) throws IOException {
    if (Files.exists(path) && !Files.isDirectory(path)) {
      throw new InputException(path + " is a file; the output needs a folder");
    }
    Path own = Files.createDirectories(path.resolve(OWN)).toRealPath();
    if (HELD.add(own)) {
      boolean taken = false;
      try {
        FileChannel channel =
            FileChannel.open(
                own.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        taken = channel.tryLock() != null;
        if (taken) {
          return new RunFolder(path, own, channel);
        }
        channel.close();
      } finally {
        if (!taken) {
          HELD.remove(own);
        }
      }
    }
    throw new InputException(
        path + " is in use by another run. Wait for it to finish, or choose another folder.");
  }

  /** Creates a folder unless it is there. Older JDKs would refuse a symbolic link to one. */
  public static void ensureFolder(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
  }

  public Path path() {
    return path;
  }

  /** Refuses, before any work is done, if one of these names is taken by somebody else's file. */
  public void requireFree(Collection<String> names) {
    for (String name : names) {
      if (!owned.contains(name) && Files.exists(path.resolve(name), LinkOption.NOFOLLOW_LINKS)) {
        throw new InputException(
            path.resolve(name)
                + " was not written by GLAD, so it will not be overwritten. Move it, or choose"
                + " another folder.");
      }
    }
  }

  /** Replaces one output file as a whole, in UTF-8. */
  public void write(String name, Content content) {
    writeBytes(
        name,
        stream -> {
          Writer writer =
              new BufferedWriter(new OutputStreamWriter(stream, StandardCharsets.UTF_8), 1 << 16);
          content.writeTo(writer);
          writer.flush();
        });
  }

  public void writeBytes(String name, IoConsumer<OutputStream> content) {
    requireFree(List.of(name));
    Path file = path.resolve(name);
    try {
      if (owned.add(name)) {
        writeLedger();
      }
      ensureFolder(Objects.requireNonNull(file.getParent()));
      AtomicFile.write(file, content);
      written.add(name);
    } catch (IOException e) {
      throw new StorageException(file, e);
    } catch (UncheckedIOException e) {
      throw new StorageException(file, Objects.requireNonNull(e.getCause()));
    }
  }

  public void write(String name, String text) {
    write(name, writer -> writer.write(text));
  }

  /** Deletes those of these outputs that an earlier run wrote and this one did not. */
  public void removeStale(Collection<String> names) {
    try {
      for (String name : names) {
        if (owned.contains(name) && !written.contains(name)) {
          Files.deleteIfExists(path.resolve(name));
          owned.remove(name);
          writeLedger();
        }
      }
    } catch (IOException e) {
      throw new StorageException(path, e);
    }
  }

  /** Refuses a file of a run folder that a later release wrote. */
  public static void requireKnownFormat(JsonNode json, Path file) {
    int format = json.path("format").asInt(0);
    if (format < 1 || format > RunResults.FORMAT) {
      throw new InputException(
          format > RunResults.FORMAT
              ? "%s has format %d, from a newer GLAD; upgrade to open it".formatted(file, format)
              : file + " is damaged: it states no format");
    }
  }

  private Path ledger() {
    return path.resolve(OWN).resolve("files.json");
  }

  private void readLedger() {
    if (Files.exists(ledger())) {
      JsonNode json = Json.readOwn(ledger());
      requireKnownFormat(json, ledger());
      json.path("files").forEach(name -> owned.add(name.asString()));
    }
  }

  private void writeLedger() throws IOException {
    ObjectNode json = Json.object().put("format", RunResults.FORMAT);
    json.set("files", Json.tree(owned));
    AtomicFile.write(ledger(), Json.pretty(json).getBytes(StandardCharsets.UTF_8));
  }

  /** Clears what a killed run left half written. */
  private void removeUnfinishedFiles() {
    for (String name : List.of("", "explain", OWN, OWN + "/cells")) {
      Path folder = path.resolve(name);
      if (Files.isDirectory(folder)) {
        try (Stream<Path> files = Files.list(folder)) {
          for (Path file : files.toList()) {
            if (String.valueOf(file.getFileName()).matches("\\..+\\.glad-tmp")) {
              Files.deleteIfExists(file);
            }
          }
        } catch (IOException e) {
          throw new StorageException(folder, e);
        }
      }
    }
  }

  @Override
  public void close() {
    try {
      lock.close();
    } catch (IOException e) {
      throw new StorageException(path, e);
    } finally {
      HELD.remove(realPath);
    }
  }

  /** Whether GLAD wrote the file of this name. */
  public boolean owns(String name) {
    return owned.contains(name);
  }
}
