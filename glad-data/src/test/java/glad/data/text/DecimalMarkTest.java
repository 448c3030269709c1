package glad.data.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DecimalMarkTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '>',
      value = {
        "1,234 > 1234 > 1.234",
        "0,234 > NaN > 0.234",
        "1,32,23,177 > 13223177 > NaN",
        "1'234.5 > 1234.5 > NaN",
        "-$1.5 > -1.5 > NaN",
        "(12.5) > -12.5 > NaN",
        ".5 > 0.5 > NaN",
        "Rs. 12 > 12 > 12",
        "12,5 EUR > NaN > 12.5",
        "4.47B > 4470000000 > NaN",
        "1,2 Mio. > NaN > 1200000",
        "1,5E-05 > NaN > 0.000015",
        "1e999 > NaN > NaN",
        "12d > NaN > NaN",
        "15.01.2024 > NaN > NaN"
      })
  void eachMarkAcceptsOnlyItsOwnNumbers(String cell, Double point, Double comma) {
    assertThat((Object) DecimalMark.POINT.parse(cell)).isEqualTo(point);
    assertThat((Object) DecimalMark.COMMA.parse(cell)).isEqualTo(comma);
  }

  @Property(seed = "1")
  void agreesWithTheJdk(@ForAll long digits, @ForAll @IntRange(max = 25) int scale) {
    String text = BigDecimal.valueOf(digits, scale).toPlainString();
    assertThat(DecimalMark.POINT.parse(text)).isEqualTo(Double.parseDouble(text));
  }
}
