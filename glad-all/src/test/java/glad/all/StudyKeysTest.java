package glad.all;

import static glad.all.Studies.GLAD;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import glad.eval.Study;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** GLAD and its schema agree on a study's own keys. */
class StudyKeysTest {
  private static final Schema SCHEMA =
      SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
          .getSchema(GLAD.schema());

  private static Study study(String keys) {
    String data = keys.contains("'data'") ? "" : "'data': 'p.csv', ";
    return Study.parse(("{" + data + keys + "}").replace('\'', '"'), Path.of(""));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "'split': 'holdout', 'chance': true, 'window': 16.0, '$schema': 's.json'",
        "'split': null, 'budget': {'rows': null}, 'stress': null, 'gates': null, 'per': null",
        "'gates': {'verdict': 'harm', 'arm': 'raw'}, 'arms': 'raw', 'heads': {'type': 'ridge'}",
        "'arms': {'choice': 'raw', 'f': {'type': 'fused', 'of': ['choice', 'context']}}",
        "'data': {'path': ['a', 'b'], 'channels': 'x', 'columns': {'date': 1, 'close': 'Last'}}",
        "'data': {'path': 'a', 'realMoves': ['2000-09-29', {'symbol': 'X', 'date': '2001-01-02'}]}",
        "'data': {'path': 'a', 'splits': {'date': '2000-09-29', 'ratio': 2}, 'decimal': ','}",
        "'data': {'sets': 'ucr', 'only': 'GunPoint'}, 'gates': [{'metric': 'accuracy', 'min': 1}]"
      })
  void shortFormsAreAccepted(String keys) {
    assertThat(GLAD.check(study(keys))).isEqualTo("study");
    assertThat(SCHEMA.validate(study(keys).toJson(), InputFormat.JSON))
        .matches(faults -> faults.isEmpty() || keys.contains("null"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          'budget': {'trails': 2}                     | /budget/trails    | settings are: trials, rows
          'data': {'path': 'a', 'timezone': 'UTC'}    | /data/timezone    | Did you mean "timeZone"?
          'seeds': 3                                  | /seeds            | a list
          'window': {'choice': [8, 16]}               | /window           | a whole number
          'split': {'keep': '5 years'}                | /split/keep       | P2Y
          'gates': [{'metric': 'auk', 'min': 1}]      | /gates/0/metric   | Did you mean "auc"?
          'gates': [{'verdict': 'benefits'}]          | /gates/0/verdict  | Did you mean "benefit"?
          'arms': {'f': {'type': 'fused'}}            | /arms/f/of        | is required
          'data': {'path': 'a', 'splits': {'ratio': 2}} | /data/splits/date | is required
          """)
  void bothRefuseAMistake(String keys, String path, String advice) {
    assertThatThrownBy(() -> GLAD.check(study(keys)))
        .hasMessageStartingWith(path + ": ")
        .hasMessageContaining(advice)
        .hasMessageNotContaining("\n");
    assertThat(SCHEMA.validate(study(keys).toJson(), InputFormat.JSON)).isNotEmpty();
  }

  @Test
  void allMistakesAreListedTogether() {
    Study study =
        study(
            """
            'windw': 5, 'data': {'path': 'a', 'from': 'May'}, 'split': {'every': 'P1Y'},
            'arms': {'a': 'shapelet', 'b': {'type': 'shapelets', 'count': -1, 'x': 1}},
            'heads': ['logistic', 'rigde'], 'baseline': 'c', 'interval': 0.8,
            'gates': [{'metric': 'auc', 'min': 'high'}, {'verdict': 'harm', 'arm': 'a'}, {}]
            """);
    assertThat(catchThrowable(() -> GLAD.check(study)).getMessage().lines())
        .map(line -> line.substring(0, line.indexOf(':')))
        .containsExactlyInAnyOrder(
            "/windw",
            "/data/from",
            "/split/start",
            "/arms/a",
            "/arms/b/count",
            "/arms/b/x",
            "/heads/1",
            "/baseline",
            "/interval",
            "/gates/0/min",
            "/gates/2");
  }
}
