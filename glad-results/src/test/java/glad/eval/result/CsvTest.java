package glad.eval.result;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.StringWriter;
import java.util.Arrays;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class CsvTest {
  @Test
  void textStaysTextAndUndefinedNumbersAreEmpty() {
    StringWriter text = new StringWriter();
    new Csv(text, "a,b")
        .row("=1+1", "a,\"b\"\n", "沪深", "", null, "-3", -3, 7L, 1.0, Double.NaN, 1e-4, 0.1f);
    assertThat(text.toString())
        .isEqualTo("a,b\n'=1+1,\"a,\"\"b\"\"\n\",沪深,,,-3,-3,7,1.0,,1.0E-4,0.1\n");
  }

  @Test
  void everyNumberComesBackFromTheBytes() {
    double[] numbers =
        new SplittableRandom(1)
            .longs(2000)
            .mapToDouble(Double::longBitsToDouble)
            .filter(Double::isFinite)
            .toArray();
    Csv csv = new Csv();
    Arrays.stream(numbers).forEach(csv::row);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    csv.moveTo(bytes);
    assertThat(bytes.toString(UTF_8).lines().mapToDouble(Double::parseDouble).toArray())
        .isEqualTo(numbers);
  }
}
