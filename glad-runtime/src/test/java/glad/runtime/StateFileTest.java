package glad.runtime;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import glad.api.InputException;
import glad.api.state.State;
import glad.runtime.io.Hashes;
import glad.runtime.io.Json;
import glad.runtime.io.StateFile;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

class StateFileTest {
  private static final ObjectNode HEADER = Json.object().put("z", "é").put("a", Double.NaN);
  private static final State STATE =
      State.builder()
          .put("a/b", new float[] {1.5f, Float.NaN, -0f})
          .put("a", State.builder().put("b", new double[] {Double.NEGATIVE_INFINITY}).build())
          .put("__metadata__", new int[] {-7})
          .put("none", new long[0])
          .put("times", new long[] {Long.MAX_VALUE})
          .put("nan", Double.NaN)
          .put("low", Double.NEGATIVE_INFINITY)
          .put("zero", -0.0)
          .put("text", "NaN")
          .build();
  private static final byte[] BYTES = StateFile.toBytes(HEADER, STATE);

  @Test
  void roundTrips(@TempDir Path folder) {
    StateFile.write(folder.resolve("m.glad"), HEADER, STATE);
    StateFile.Contents read = StateFile.read(folder.resolve("m.glad"));
    assertThat(read.header()).isEqualTo(HEADER);
    assertThat(read.header().propertyNames()).containsExactly("z", "a");
    assertThat(read.state().sharedEntries().keySet()).isEqualTo(STATE.sharedEntries().keySet());
    for (String name : STATE.sharedEntries().keySet()) {
      if (!name.equals("a")) {
        assertThat(read.state().sharedEntries().get(name))
            .isEqualTo(STATE.sharedEntries().get(name));
      }
    }
    assertThat(read.state().child("a").doubles("b")).containsExactly(Double.NEGATIVE_INFINITY);
    assertThat(StateFile.toBytes(read.header(), read.state())).isEqualTo(BYTES);
  }

  @Property(seed = "7", tries = 100)
  void anyNameNumberAndTextRoundTrip(@ForAll String text, @ForAll long bits) {
    double number = Double.longBitsToDouble(bits);
    State child = State.builder().put(text, new double[] {number}).build();
    State state =
        State.builder().put(text, child).put(text + 1, number).put(text + 2, text).build();
    State read = StateFile.fromBytes(StateFile.toBytes(Json.object(), state)).state();
    assertThat(read.sharedEntries()).containsEntry(text + 1, number).containsEntry(text + 2, text);
    assertThat(read.child(text).doubles(text)).containsExactly(number);
  }

  @Test
  void isLaidOutAsSafetensors() {
    ByteBuffer file = ByteBuffer.wrap(BYTES).order(ByteOrder.LITTLE_ENDIAN);
    int data = 8 + (int) file.getLong();
    JsonNode index = Json.parseOwn(Arrays.copyOfRange(BYTES, 8, data));
    assertThat(data % 8).isZero();
    assertThat(index.get("__metadata__").values()).allMatch(JsonNode::isString);
    JsonNode floats = index.get("/a~1b");
    assertThat(floats.toString()).contains("\"dtype\":\"F32\",\"shape\":[3]");
    assertThat(file.getFloat(data + floats.at("/data_offsets/0").intValue())).isEqualTo(1.5f);
  }

  @Test
  void everyChangedByteAndEveryCutIsRefused() {
    for (int at = 0; at < BYTES.length; at++) {
      byte[] changed = BYTES.clone();
      changed[at] ^= 1;
      byte[] cut = Arrays.copyOf(BYTES, at);
      assertThatThrownBy(() -> StateFile.fromBytes(changed)).isInstanceOf(InputException.class);
      assertThatThrownBy(() -> StateFile.fromBytes(cut)).isInstanceOf(InputException.class);
    }
  }

  @Test
  void badFilesAreRefusedByName(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("m.glad");
    String newer = new String(BYTES, ISO_8859_1).replace("\"version\":\"1\"", "\"version\":\"2\"");
    Files.writeString(file, newer, ISO_8859_1);
    assertThatThrownBy(() -> StateFile.read(file)).hasMessageContainingAll("m.glad", "newer");
    Files.writeString(file, "Date,Open,High,Low,Close\n");
    assertThatThrownBy(() -> StateFile.read(file)).hasMessageContainingAll("m.glad", "not a file");
    Files.write(file, BYTES);
    try (RandomAccessFile sparse = new RandomAccessFile(file.toFile(), "rw")) {
      sparse.setLength(3L << 30);
    }
    assertThatThrownBy(() -> StateFile.read(file)).hasMessageContainingAll("m.glad", "damaged");
  }

  @Test
  void aValidChecksumDoesNotMakeALengthTrusted() {
    String forged =
        new String(BYTES, ISO_8859_1)
            .replace("[1],\"data_offsets\":[0,8]", "[],\"data_offsets\":[0,99]")
            .replaceFirst("(?<=\"sha256\":\").{64}", "0".repeat(64));
    String sum = Hashes.sha256(forged.getBytes(ISO_8859_1));
    byte[] sealed = forged.replace("0".repeat(64), sum).getBytes(ISO_8859_1);
    assertThatThrownBy(() -> StateFile.fromBytes(sealed)).hasMessageContaining("do not match");
  }
}
