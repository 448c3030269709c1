package glad.runtime.file;

import glad.api.state.State;
import java.lang.reflect.Array;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.core.json.JsonWriteFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/**
 * Lays a state out as safetensors. The metadata's {@code header} and {@code state} are JSON texts;
 * in the latter a child is an object and an array is {@code ["its tensor's name"]}.
 */
public final class StateCodec {
  private static final String METADATA = "__metadata__";

  // Bare NaN occurs only inside the metadata's texts, so the safetensors header is strict JSON.
  private static final JsonMapper MAPPER =
      JsonMapper.builder()
          .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
          .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
          .disable(JsonWriteFeature.WRITE_NAN_AS_STRINGS)
          .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
          .build();

  private record Tensor(String name, Object array) {
    int length() {
      return Array.getLength(array);
    }

    int width() {
      return array instanceof float[] || array instanceof int[] ? 4 : 8;
    }

    String dtype() {
      return (array instanceof float[] || array instanceof double[] ? "F" : "I") + width() * 8;
    }

    void writeTo(ByteBuffer out) {
      if (array instanceof float[] floats) {
        out.asFloatBuffer().put(floats);
      } else if (array instanceof double[] doubles) {
        out.asDoubleBuffer().put(doubles);
      } else if (array instanceof int[] ints) {
        out.asIntBuffer().put(ints);
      } else {
        out.asLongBuffer().put((long[]) array);
      }
      out.position(out.position() + length() * width());
    }
  }

  private record Stored(String dtype, ByteBuffer data) {
    State.Builder putInto(State.Builder state, String name) {
      int bytes = data.remaining();
      return switch (dtype) {
        case "F32" -> state.put(name, filled(new float[bytes / 4], data.asFloatBuffer()::get));
        case "F64" -> state.put(name, filled(new double[bytes / 8], data.asDoubleBuffer()::get));
        case "I32" -> state.put(name, filled(new int[bytes / 4], data.asIntBuffer()::get));
        case "I64" -> state.put(name, filled(new long[bytes / 8], data.asLongBuffer()::get));
        default -> throw new IllegalArgumentException("unknown type " + dtype);
      };
    }

    private static <A> A filled(A array, Consumer<A> fill) {
      fill.accept(array);
      return array;
    }
  }

  private StateCodec() {}

  public static byte[] encode(ObjectNode header, State state) {
    List<Tensor> tensors = new ArrayList<>();
    ObjectNode index = MAPPER.createObjectNode();
    Seal.reserve(index.putObject(METADATA))
        .put("header", MAPPER.writeValueAsString(header))
        .put("state", MAPPER.writeValueAsString(outline(state, "", tensors)));
    // Widest first, so that every array is aligned for readers that map the file.
    tensors.sort(Comparator.comparingInt(Tensor::width).reversed());
    long end = 0;
    for (Tensor tensor : tensors) {
      long start = end;
      end += (long) tensor.length() * tensor.width();
      ObjectNode entry = index.putObject(tensor.name()).put("dtype", tensor.dtype());
      entry.putArray("shape").add(tensor.length());
      entry.putArray("data_offsets").add(start).add(end);
    }
    byte[] text = MAPPER.writeValueAsBytes(index);
    int padded = (text.length + 7) / 8 * 8;
    ByteBuffer out = ByteBuffer.allocate(Math.toIntExact(Long.BYTES + end + padded));
    out.order(ByteOrder.LITTLE_ENDIAN).putLong(padded).put(text);
    for (int at = text.length; at < padded; at++) {
      out.put((byte) ' ');
    }
    tensors.forEach(tensor -> tensor.writeTo(out));
    Seal.apply(out.array());
    return out.array();
  }

  public static <T> T decode(byte[] file, String source, BiFunction<ObjectNode, State, T> result) {
    Seal.verify(file, source);
    try {
      ByteBuffer in = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
      int length = Math.toIntExact(in.getLong());
      ByteBuffer data = in.position(Long.BYTES + length).slice();
      JsonNode index = MAPPER.readTree(file, Long.BYTES, length);
      JsonNode metadata = index.required(METADATA);
      return result.apply(
          object(metadata.required("header")),
          restore(object(metadata.required("state")), locate(index, data)));
    } catch (JacksonException | IllegalArgumentException | ArithmeticException e) {
      throw Seal.damaged(source, "its contents do not match its header");
    }
  }

  private static ObjectNode outline(State state, String path, List<Tensor> tensors) {
    ObjectNode outline = MAPPER.createObjectNode();
    for (Map.Entry<String, Object> entry : state.sharedEntries().entrySet()) {
      String name = entry.getKey();
      String pointer = path + "/" + name.replace("~", "~0").replace("/", "~1");
      if (entry.getValue() instanceof Double number) {
        outline.put(name, number);
      } else if (entry.getValue() instanceof String text) {
        outline.put(name, text);
      } else if (entry.getValue() instanceof State child) {
        outline.set(name, outline(child, pointer, tensors));
      } else {
        outline.putArray(name).add(pointer);
        tensors.add(new Tensor(pointer, entry.getValue()));
      }
    }
    return outline;
  }

  private static ObjectNode object(JsonNode text) {
    if (MAPPER.readTree(text.stringValue()) instanceof ObjectNode object) {
      return object;
    }
    throw new IllegalArgumentException("not an object");
  }

  /** Tensors must tile the data, so together they never need more memory than the file has. */
  private static Map<String, Stored> locate(JsonNode index, ByteBuffer data) {
    Map<String, Stored> tensors = new HashMap<>();
    int end = 0;
    for (Map.Entry<String, JsonNode> entry : index.properties()) {
      if (!entry.getKey().equals(METADATA)) {
        JsonNode offsets = entry.getValue().required("data_offsets");
        int start = end;
        end = offsets.required(1).intValue();
        if (offsets.required(0).intValue() != start || end < start || end > data.limit()) {
          throw new IllegalArgumentException("misplaced tensor");
        }
        ByteBuffer bytes = data.slice(start, end - start).order(ByteOrder.LITTLE_ENDIAN);
        String dtype = entry.getValue().required("dtype").stringValue();
        tensors.put(entry.getKey(), new Stored(dtype, bytes));
      }
    }
    return tensors;
  }

  private static State restore(JsonNode outline, Map<String, Stored> unused) {
    State.Builder state = State.builder();
    for (Map.Entry<String, JsonNode> entry : outline.properties()) {
      JsonNode value = entry.getValue();
      if (value.isNumber()) {
        state.put(entry.getKey(), value.doubleValue());
      } else if (value.isString()) {
        state.put(entry.getKey(), value.stringValue());
      } else if (value.isObject()) {
        state.put(entry.getKey(), restore(value, unused));
      } else {
        Stored tensor = unused.remove(value.required(0).stringValue());
        if (tensor == null) {
          throw new IllegalArgumentException("missing tensor");
        }
        tensor.putInto(state, entry.getKey());
      }
    }
    return state.build();
  }
}
