package glad.runtime.file;

import glad.api.InputException;
import glad.api.InputFile;
import glad.api.state.State;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The files that one study's settings name. Each is read once, so an edit cannot split a run. */
public final class InputFiles {
  private static final long LARGEST = 1L << 30;

  /** Where a bare name that is no file of the user's may be a model that comes with GLAD. */
  private static final String SHIPPED = "META-INF/glad/models/%s.glad";

  private final Function<String, byte[]> source;
  private final Map<String, InputFile> named = new ConcurrentSkipListMap<>();

  private InputFiles(Function<String, byte[]> source) {
    this.source = source;
  }

  public static InputFiles in(Path folder) {
    return new InputFiles(name -> read(folder, name));
  }

  /** The files that {@link #pack} stored, and no others. */
  public static InputFiles unpack(State packed) {
    return new InputFiles(
        name -> {
          if (!packed.has(name)) {
            throw new InputException(name + ": this file was not stored with the study or model");
          }
          long[] words = packed.child(name).longs("words");
          ByteBuffer bytes = ByteBuffer.allocate(words.length * Long.BYTES);
          bytes.asLongBuffer().put(words);
          return Arrays.copyOf(bytes.array(), packed.child(name).integer("size"));
        });
  }

  public static State pack(Collection<InputFile> files) {
    State.Builder packed = State.builder();
    for (InputFile file : files) {
      byte[] bytes = file.bytes();
      long[] words = new long[bytes.length / Long.BYTES + 1];
      ByteBuffer.wrap(Arrays.copyOf(bytes, words.length * Long.BYTES)).asLongBuffer().get(words);
      packed.put(
          file.name(), State.builder().put("size", bytes.length).put("words", words).build());
    }
    return packed.build();
  }

  public InputFile get(String name) {
    return named.computeIfAbsent(name, Held::new);
  }

  /** Every file that was asked for so far, by name. */
  public List<InputFile> all() {
    return List.copyOf(named.values());
  }

  private static byte[] read(Path folder, String name) {
    Path file = folder;
    try {
      file = folder.resolve(name.replace('\\', '/')).normalize();
      if (!Files.isRegularFile(file) && name.matches("[a-z-]+")) {
        try (InputStream shipped =
            InputFiles.class.getClassLoader().getResourceAsStream(SHIPPED.formatted(name))) {
          if (shipped != null) {
            return shipped.readAllBytes();
          }
        }
      }
      if (Files.size(file) > LARGEST) {
        throw new InputException(file + ": is over the limit of 1 GiB for a setting's file");
      }
      if (!Files.isRegularFile(file)) {
        throw new IOException("it is not an ordinary file");
      }
      return Files.readAllBytes(file);
    } catch (IOException e) {
      throw FileFaults.reading(file, e);
    } catch (InvalidPathException e) {
      throw new InputException(name + ": is not a path that this system can name", e);
    }
  }

  private final class Held implements InputFile {
    private final String name;
    private byte @Nullable [] contents;
    private @Nullable String hash;
    private @Nullable Path copy;

    Held(String name) {
      this.name = name;
    }

    private synchronized byte[] contents() {
      if (contents == null) {
        contents = source.apply(name);
      }
      return contents;
    }

    @Override
    public String name() {
      return name;
    }

    @Override
    public byte[] bytes() {
      return contents().clone();
    }

    @Override
    public synchronized Path path() {
      if (copy == null) {
        try {
          Path folder = Files.createTempDirectory("glad-input");
          folder.toFile().deleteOnExit();
          Path file = folder.resolve(name.replaceAll("(?s).*[/\\\\:]", ""));
          file.toFile().deleteOnExit();
          copy = Files.write(file, contents());
        } catch (IOException e) {
          throw new InputException(name + ": cannot make a temporary copy: " + e.getMessage(), e);
        }
      }
      return copy;
    }

    @Override
    public synchronized String sha256() {
      if (hash == null) {
        hash = Digests.of(contents());
      }
      return hash;
    }

    @Override
    public String toString() {
      return name;
    }
  }
}
