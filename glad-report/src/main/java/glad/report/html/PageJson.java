package glad.report.html;

import glad.report.content.Text;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.Map;
import java.util.zip.GZIPOutputStream;
import tools.jackson.core.JsonGenerator;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueSerializer;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.module.SimpleModule;

/** The one way by which values reach the page: text made visible, and numbers shortened. */
final class PageJson {
  /** Enough to draw a day's change as the difference of two prices. */
  private static final MathContext DIGITS = new MathContext(7);

  private static final JsonMapper MAPPER =
      JsonMapper.builder()
          // Looking for annotations fails beside an older copy of them, such as Spark's.
          .disable(MapperFeature.USE_ANNOTATIONS)
          .enable(MapperFeature.SORT_PROPERTIES_ALPHABETICALLY)
          .addModule(
              new SimpleModule()
                  .addSerializer(String.class, new VisibleText())
                  .addSerializer(Double.class, new ShortNumber())
                  .addSerializer(double.class, new ShortNumber())
                  .addSerializer(double[].class, new ShortNumbers()))
          .build();

  private PageJson() {}

  /** JSON without a {@code <}, so that it can neither close its script element nor open a tag. */
  static String embeddable(Object value) {
    return Text.visible(MAPPER.writeValueAsString(value)).replace("<", "\\u003c");
  }

  /** JSON, gzipped, in Base64: less than half the size, which lets curves keep all their dates. */
  static String packed(Object value) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream gzip = new GZIPOutputStream(bytes)) {
      gzip.write(embeddable(value).getBytes(StandardCharsets.UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return Base64.getEncoder().encodeToString(bytes.toByteArray());
  }

  /** A record as nested maps and lists, for the template. */
  static Map<?, ?> asMap(Record value) {
    return MAPPER.convertValue(value, Map.class);
  }

  private static void write(double value, JsonGenerator json) {
    if (Double.isFinite(value)) {
      json.writeNumber(new BigDecimal(value).round(DIGITS).stripTrailingZeros());
    } else {
      json.writeNull();
    }
  }

  private static final class VisibleText extends ValueSerializer<String> {
    @Override
    public void serialize(String value, JsonGenerator json, SerializationContext context) {
      json.writeString(Text.visible(value));
    }
  }

  private static final class ShortNumber extends ValueSerializer<Double> {
    @Override
    public void serialize(Double value, JsonGenerator json, SerializationContext context) {
      write(value, json);
    }
  }

  private static final class ShortNumbers extends ValueSerializer<double[]> {
    @Override
    public void serialize(double[] values, JsonGenerator json, SerializationContext context) {
      json.writeStartArray();
      for (double value : values) {
        write(value, json);
      }
      json.writeEndArray();
    }
  }
}
