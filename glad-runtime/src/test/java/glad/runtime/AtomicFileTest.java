package glad.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import glad.runtime.io.AtomicFile;
import glad.runtime.io.IoConsumer;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class AtomicFileTest {
  @TempDir Path folder;

  @Test
  void aFailedWriteKeepsTheOldFileAndLeavesNothing() throws IOException {
    Path file = Files.writeString(folder.resolve("scores.csv"), "old");
    IoConsumer<OutputStream> failing =
        out -> {
          out.write(new byte[200_000]);
          throw new IOException("No space left on device");
        };
    assertThatThrownBy(() -> AtomicFile.write(file, failing)).hasMessageContaining("No space");
    assertThat(file).hasContent("old");
    assertThat(folder.toFile().list()).containsExactly("scores.csv");
  }

  @Test
  void theWriterMayCloseTheStream() throws IOException {
    Path file = folder.resolve("new/a.txt");
    AtomicFile.write(
        file,
        out -> {
          out.write('x');
          out.close();
        });
    assertThat(file).hasContent("x");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void permissionsAreThoseOfAnyNewFile() throws IOException {
    Path plain = Files.writeString(folder.resolve("plain"), "");
    AtomicFile.write(folder.resolve("atomic"), new byte[1]);
    assertThat(Files.getPosixFilePermissions(folder.resolve("atomic")))
        .isEqualTo(Files.getPosixFilePermissions(plain));
  }

  @Test
  void aFolderIsNotReplaced() throws IOException {
    Path empty = Files.createDirectory(folder.resolve("empty"));
    assertThatThrownBy(() -> AtomicFile.write(empty, new byte[1])).isInstanceOf(IOException.class);
    assertThat(empty).isDirectory();
  }
}
