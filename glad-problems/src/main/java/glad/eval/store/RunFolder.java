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
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * An output folder, held by one run at a time. A ledger lists each file before it is first written,
 * and no file outside the ledger is ever replaced or deleted.
 */
public final class RunFolder implements AutoCloseable {
  /** Where the lock, the ledger and the cells live; not hidden, since CI uploads skip those. */
  public static final String OWN = "glad-store";

  private static final String STAGED = OWN + "/next";
  private static final String SET_ASIDE = OWN + "/previous";

  /** Closing any channel to a file drops this process's lock on it, so we never open a second. */
  private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

  private final Path path;
  private final Path realPath;
  private final FileChannel lock;
  private final Set<String> owned = new TreeSet<>();
  private @Nullable Set<String> staged;

  /** Writes a file's text. */
  public interface Content {
    void writeTo(Writer writer) throws IOException;
  }

  private RunFolder(Path path, Path realPath, FileChannel lock) {
    this.path = path;
    this.realPath = realPath;
    this.lock = lock;
  }

  /** Whether a run has ever written an output here. */
  public static boolean hasOutputs(Path path) {
    return Files.isRegularFile(ledger(path));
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
      for (String name : List.of("", "explain", OWN, OWN + "/cells", STAGED, STAGED + "/explain")) {
        FileMoves.removeUnfinished(path.resolve(name));
      }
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
      if (!isOurs(name) && Files.exists(path.resolve(name), LinkOption.NOFOLLOW_LINKS)) {
        throw new InputException(
            path.resolve(name)
                + " was not written by GLAD, so it will not be overwritten. Move it, or choose"
                + " another folder.");
      }
    }
  }

  private boolean isOurs(String name) {
    return owned.contains(name) && Files.isRegularFile(path.resolve(name));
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
      if (staged != null) {
        staged.add(name);
        AtomicFile.write(path.resolve(STAGED).resolve(name), content);
        return;
      }
      if (owned.add(name)) {
        writeLedger();
      }
      ensureFolder(Objects.requireNonNull(file.getParent()));
      AtomicFile.write(file, content);
    } catch (IOException e) {
      throw new StorageException(file, e);
    } catch (UncheckedIOException e) {
      throw new StorageException(file, Objects.requireNonNull(e.getCause()));
    }
  }

  public void write(String name, String text) {
    write(name, writer -> writer.write(text));
  }

  /** Replaces a file under {@link #OWN}, where all are ours and so need no ledger. */
  public void writeOwn(String name, String text) {
    Path file = path.resolve(name);
    try {
      AtomicFile.write(file, text.getBytes(StandardCharsets.UTF_8));
    } catch (IOException e) {
      throw new StorageException(file, e);
    }
  }

  /**
   * Holds back the files that the work writes until it has finished, and then moves them in: new
   * names first, in the order written, and last those that replace a file.
   */
  public <T> T together(Supplier<T> work) {
    Set<String> names = new LinkedHashSet<>();
    staged = names;
    try {
      T result = work.get();
      requireFree(names);
      owned.addAll(names);
      writeLedger();
      for (String name : names.stream().sorted(Comparator.comparing(this::isOurs)).toList()) {
        FileMoves.move(path.resolve(STAGED).resolve(name), path.resolve(name));
      }
      return result;
    } catch (IOException e) {
      throw new StorageException(path, e);
    } finally {
      staged = null;
      FileMoves.clear(path.resolve(STAGED), names);
    }
  }

  /** Moves those of these files that are ours out of sight, in order, in place of any before. */
  public void setAside(List<String> names) {
    dropSetAside(names);
    withdraw(
        names,
        file -> FileMoves.move(file, path.resolve(SET_ASIDE).resolve(path.relativize(file))));
  }

  public void dropSetAside(List<String> names) {
    FileMoves.clear(path.resolve(SET_ASIDE), names);
  }

  /** Deletes those of these files that are ours. */
  public void remove(List<String> names) {
    withdraw(names, Files::delete);
  }

  private void withdraw(List<String> names, IoConsumer<Path> how) {
    try {
      for (String name : names.stream().filter(this::isOurs).toList()) {
        how.accept(path.resolve(name));
      }
      if (owned.removeAll(Set.copyOf(names))) {
        writeLedger();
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

  private static Path ledger(Path path) {
    return path.resolve(OWN).resolve("files.json");
  }

  private void readLedger() {
    if (Files.exists(ledger(path))) {
      JsonNode json = Json.readOwn(ledger(path));
      requireKnownFormat(json, ledger(path));
      json.path("files").forEach(name -> owned.add(name.asString()));
    }
  }

  private void writeLedger() throws IOException {
    ObjectNode json = Json.object().put("format", RunResults.FORMAT);
    json.set("files", Json.tree(owned));
    AtomicFile.write(ledger(path), Json.pretty(json).getBytes(StandardCharsets.UTF_8));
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
