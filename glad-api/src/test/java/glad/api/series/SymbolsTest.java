package glad.api.series;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SymbolsTest {
  @ParameterizedTest
  @CsvSource({
    "BRK.B, brk-b, true",
    "BRK/B, BRK B, true",
    "600009.SH, SH600009, true",
    "sh.600009, 600009.XSHG, true",
    "600009.SS, 600009, true",
    "000001.SZ, 1.0, true",
    "0700.HK, HK00700, true",
    "000001.SH, 000001, false",
    "000001.SH, SZ000001, false",
    "0700.HK, 000700, false",
    "BRK.B, BRKB, false",
    "BRK.A, BRK.B, false",
    "10, 100, false"
  })
  void spellingsOfOneSymbolMatch(String one, String other, boolean same) {
    assertThat(Symbols.same(one, other)).isEqualTo(same);
    assertThat(new Symbols(List.of(one)).find(other).isPresent()).isEqualTo(same);
  }

  @Test
  void onlyTheExactSpellingChoosesBetweenTwoThatAreAlike() {
    Symbols symbols = new Symbols(List.of("BF.B", "BF-B", "AAPL"));
    assertThat(symbols.find("BF-B")).contains("BF-B");
    assertThat(symbols.find("BF/B")).isEmpty();
    assertThat(symbols.nearMiss(List.of("MSFT", "AAPL.US"))).contains(Map.entry("AAPL.US", "AAPL"));
    assertThat(symbols.nearMiss(List.of("AAPL", "AAPL.US"))).isEmpty();
  }
}
