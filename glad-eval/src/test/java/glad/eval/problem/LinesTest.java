package glad.eval.problem;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import glad.eval.result.Csv;
import java.io.ByteArrayOutputStream;
import java.io.StringWriter;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class LinesTest {
  @Test
  void writesWhatCsvWrites() {
    StringWriter expected = new StringWriter();
    Csv csv = new Csv(expected, "a");
    Lines lines = new Lines();
    lines.add("a\n");
    SplittableRandom random = new SplittableRandom(1);
    for (int i = 0; i < 2000; i++) {
      double any = Double.longBitsToDouble(random.nextLong());
      Object[] row = {
        "#1",
        "=1+1",
        "a,\"b\"\n",
        "沪深",
        "",
        null,
        "-3",
        -3,
        7L,
        1.0,
        -0.0,
        Double.NaN,
        any,
        1e-4 * i
      };
      csv.row(row);
      lines.row(row);
    }
    ByteArrayOutputStream actual = new ByteArrayOutputStream();
    lines.moveTo(actual);
    assertThat(actual.toString(UTF_8)).isEqualTo(expected.toString()).contains("'=1+1,");
  }
}
