package glad.data.cases;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import glad.api.InputException;
import glad.api.read.Cases;
import glad.api.read.Reader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CasesTest {
  private static final Reader TS = new TsCases().create(new TsCases.Config());
  private static final Reader UCR = new UcrCases().create(new UcrCases.Config());

  @TempDir Path folder;

  @Test
  void channelsAreInterleavedAndLengthsMayDiffer() throws IOException {
    Cases cases =
        read(
            "a.ts", "# \"A\" set, 1999~@classLabel true up down~@DATA~1,2:3,4:up~5,?,7:1,1,1:down");
    assertThat(cases.labels()).containsExactly("up", "down");
    assertThat(cases.windows().get(0).values()).containsExactly(1, 3, 2, 4);
    assertThat(cases.windows().get(1).values()).containsExactly(5, 1, 6, 1, 7, 1);
    assertThat(cases.notes()).singleElement().asString().endsWith(": 1 (first on line 5)");
  }

  @Test
  void aLabelTakesTheSpellingOfItsClass() throws IOException {
    assertThat(read("a.ts", "@classLabel true Up Down~@data~1:UP~1:down").labels())
        .containsExactly("Up", "Down");
    assertThat(read("a.ts", "@classLabel true a A~@data~1:A~1:a").labels())
        .containsExactly("A", "a");
  }

  @Test
  void trailingPaddingIsLengthAndOtherGapsAreFilled() throws IOException {
    Cases cases = read("a.tsv", "1.0\t1\t2\tNaN\tNaN~-1\tNaN\t2\t\t4");
    assertThat(cases.labels()).containsExactly("1", "-1");
    assertThat(cases.windows().get(0).values()).containsExactly(1, 2);
    assertThat(cases.windows().get(1).values()).containsExactly(2, 2, 3, 4);
    assertThat(cases.notes()).singleElement().asString().endsWith(": 2 (first on line 2)");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '>',
      value = {
        "a.ts > 1,2:a > line 1: expected an @ header",
        "a.ts > @data > holds no cases",
        "a.ts > @classLabel false > line 1: the cases have no class labels",
        "a.ts > @classLabel true a~@data~1,2:b > line 3: the label \"b\"",
        "a.ts > @data~1,2:a~1,2:3,4:a > line 3: this case has 2 channels",
        "a.ts > @data~1,2:3,4 > line 2: this case does not end",
        "a.ts > @equalLength true~@data~1,2:a~1,2,3:a > line 4: this case has 3 values",
        "a.ts > @equalLength true~@seriesLength 3~@data~1,2:a > line 4: this case has 2 values",
        "a.tsv > 1,2,3~1,2,x > line 2: value 2 is \"x\"",
        "a.tsv > 1,NaN > line 1: this case has a channel with no values"
      })
  void aFaultIsNamed(String name, String text, String message) {
    assertThatThrownBy(() -> read(name, text))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(message);
  }

  @ParameterizedTest
  @EnabledIfEnvironmentVariable(named = "GLAD_DATA", matches = ".+")
  @CsvSource({
    "ArrowHead, ts, 36, 1, 251, 3",
    "Beef, tsv, 30, 1, 470, 5",
    "BasicMotions, ts, 40, 6, 100, 4",
    "JapaneseVowels, ts, 270, 12, 26, 9",
    "RacketSports, ts, 151, 6, 30, 4"
  })
  void readsTheArchive(String set, String type, int size, int channels, int longest, int classes) {
    Cases cases = read(Path.of(System.getenv("GLAD_DATA"), "ucr", set, set + "_TRAIN." + type));
    assertThat(cases.windows()).hasSize(size).allMatch(each -> each.channels() == channels);
    assertThat(cases.windows().stream().mapToInt(each -> each.length()).max()).hasValue(longest);
    assertThat(cases.labels().stream().distinct()).hasSize(classes);
  }

  private Cases read(String name, String text) throws IOException {
    return read(Files.writeString(folder.resolve(name), text.replace('~', '\n')));
  }

  private static Cases read(Path file) {
    return (TS.readsCases(file) ? TS : UCR).cases(file);
  }
}
