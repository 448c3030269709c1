package glad.eval.store;

import glad.api.InputException;
import glad.eval.cell.CellResult;
import glad.eval.fit.Memo;
import glad.runtime.io.AtomicFile;
import glad.runtime.io.StateFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * Finished cells, one checksummed file each, named by key. Failed cells are remembered only for
 * this run, so the next one tries them again.
 */
public final class CellStore {
  private final Path folder;
  private final Map<String, CellResult> failed = new ConcurrentHashMap<>();
  private final Memo recent = Memo.whileThereIsRoom();

  private record Stored(Path file) {}

  /** The cells of a run folder. */
  public CellStore(Path runFolder) {
    folder = runFolder.resolve(RunFolder.OWN).resolve("cells");
  }

  /** The cell with this key; a damaged file counts as missing. */
  public Optional<CellResult> find(String key) {
    Path file = file(key);
    if (failed.containsKey(key) || !Files.isRegularFile(file)) {
      return Optional.ofNullable(failed.get(key));
    }
    try {
      return Optional.of(recent.get(new Stored(file), CellResult.class, () -> read(key)));
    } catch (InputException damaged) {
      return Optional.empty();
    }
  }

  private CellResult read(String key) {
    CellResult result = CellResult.of(StateFile.read(file(key)));
    if (!result.log().key().equals(key)) {
      throw new InputException(file(key) + " holds another cell");
    }
    return result;
  }

  public CellResult get(String key) {
    return find(key)
        .orElseThrow(
            () -> new InputException(file(key) + " is missing or damaged; run the study again"));
  }

  /** Keeps a cell that arrived as {@link CellResult#toBytes}. */
  public CellResult put(byte[] bytes) {
    CellResult result = CellResult.of(StateFile.fromBytes(bytes));
    String key = result.log().key();
    if (result.failed()) {
      failed.put(key, result);
      return result;
    }
    try {
      Files.createDirectories(folder);
      AtomicFile.write(file(key), bytes);
    } catch (IOException e) {
      throw new StorageException(file(key), e);
    }
    return recent.get(new Stored(file(key)), CellResult.class, () -> result);
  }

  /** Every stored cell's file, by name. */
  public List<Path> files() throws IOException {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> files = Files.list(folder)) {
      return files.sorted().toList();
    }
  }

  private Path file(String key) {
    if (!key.matches("[0-9a-f]+")) {
      throw new InputException(folder + ": a cell's key is damaged");
    }
    return folder.resolve(key + ".cell");
  }
}
