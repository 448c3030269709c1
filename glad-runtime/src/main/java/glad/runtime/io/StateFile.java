package glad.runtime.io;

import glad.api.state.State;
import glad.runtime.file.FileFaults;
import glad.runtime.file.Seal;
import glad.runtime.file.StateCodec;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import tools.jackson.databind.node.ObjectNode;

/**
 * A JSON header and a {@link State} as one safetensors file, with a format version and a checksum.
 * Equal input gives equal bytes, and the header keeps its key order. Whatever cannot be read or
 * written is a {@link glad.api.InputException} that names the file.
 */
public final class StateFile {
  /** What a file holds. */
  public record Contents(ObjectNode header, State state) {}

  private StateFile() {}

  /** Writes through {@link AtomicFile}. */
  public static void write(Path file, ObjectNode header, State state) {
    try {
      AtomicFile.write(file, toBytes(header, state));
    } catch (IOException e) {
      throw FileFaults.writing(file, e);
    }
  }

  public static Contents read(Path file) {
    // Streamed first, so that a bad file of any size is refused in constant memory.
    try (InputStream in = Files.newInputStream(file)) {
      Seal.verify(in, Files.size(file), file.toString());
      return fromBytes(Files.readAllBytes(file), file.toString());
    } catch (IOException e) {
      throw FileFaults.reading(file, e);
    }
  }

  public static byte[] toBytes(ObjectNode header, State state) {
    return StateCodec.encode(header, state);
  }

  public static Contents fromBytes(byte[] bytes) {
    return fromBytes(bytes, "saved state");
  }

  /** Messages call the bytes {@code source}. */
  public static Contents fromBytes(byte[] bytes, String source) {
    return StateCodec.decode(bytes, source, Contents::new);
  }
}
