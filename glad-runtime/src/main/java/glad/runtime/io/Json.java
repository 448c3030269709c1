package glad.runtime.io;

import glad.api.InputException;
import glad.runtime.file.FileFaults;
import glad.runtime.file.TypedJson;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.util.DefaultIndenter;
import tools.jackson.core.util.DefaultPrettyPrinter;
import tools.jackson.core.util.Separators;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.ObjectWriter;
import tools.jackson.databind.cfg.JsonNodeFeature;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Reads and writes JSON. Whatever cannot be read is an {@link InputException}. */
public final class Json {
  // Double.toString changed in JDK 19; Jackson's own writer gives the same digits on every JDK.
  // We use no annotations, and looking for them fails beside an older copy, such as Spark's.
  private static final JsonMapper MAPPER =
      JsonMapper.builder()
          .disable(MapperFeature.USE_ANNOTATIONS)
          .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
          .build();

  private static final ObjectWriter CANONICAL =
      MAPPER.writer().with(JsonNodeFeature.WRITE_PROPERTIES_SORTED);

  private static final ObjectWriter PRETTY =
      MAPPER
          .writer()
          .with(
              new DefaultPrettyPrinter(
                      Separators.createDefaultInstance()
                          .withObjectNameValueSpacing(Separators.Spacing.AFTER)
                          .withObjectEmptySeparator("")
                          .withArrayEmptySeparator(""))
                  .withObjectIndenter(new DefaultIndenter("  ", "\n")));

  private Json() {}

  /**
   * Reads a file that a person wrote. A byte-order mark, comments and trailing commas are accepted;
   * a duplicate key, trailing content, over 64 levels or over 1 MB are not.
   */
  public static JsonNode read(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      return TypedJson.read(in, file.toString());
    } catch (IOException e) {
      throw FileFaults.reading(file, e);
    }
  }

  /** Parses text by the rules of {@link #read}. */
  public static JsonNode parse(String text) {
    return TypedJson.parse(text.getBytes(StandardCharsets.UTF_8), "JSON text");
  }

  /** Reads strict JSON that GLAD wrote, of any size. */
  public static JsonNode readOwn(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      return MAPPER.readValue(in, JsonNode.class);
    } catch (IOException e) {
      throw FileFaults.reading(file, e);
    } catch (JacksonException e) {
      throw damaged(file.toString(), e);
    }
  }

  /** Parses strict JSON that GLAD wrote, of any size. */
  public static JsonNode parseOwn(byte[] bytes) {
    try {
      return MAPPER.readValue(bytes, JsonNode.class);
    } catch (JacksonException e) {
      throw damaged("stored JSON", e);
    }
  }

  /** Compact text with sorted keys: equal trees give equal text, on every JDK. */
  public static String canonical(JsonNode node) {
    return CANONICAL.writeValueAsString(node);
  }

  /** Indented text in the tree's own key order, with LF between lines and none after the last. */
  public static String pretty(JsonNode node) {
    return PRETTY.writeValueAsString(node);
  }

  public static ObjectNode object() {
    return JsonNodeFactory.instance.objectNode();
  }

  public static ArrayNode array() {
    return JsonNodeFactory.instance.arrayNode();
  }

  /** The tree of a record, whose package is exported or open to {@code tools.jackson.databind}. */
  public static JsonNode tree(Object value) {
    return MAPPER.valueToTree(value);
  }

  /** The reverse of {@link #tree}. */
  public static <T> T value(JsonNode node, Class<T> type) {
    try {
      return MAPPER.treeToValue(node, type);
    } catch (JacksonException e) {
      throw damaged("a stored " + type.getSimpleName(), e);
    }
  }

  private static InputException damaged(String source, JacksonException cause) {
    return new InputException(
        source + " is damaged or was not written by GLAD: " + cause.getOriginalMessage(), cause);
  }
}
