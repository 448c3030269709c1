package glad.forecast;

import static org.assertj.core.api.Assertions.assertThat;

import glad.api.Kind;
import glad.runtime.check.Contracts;
import glad.runtime.check.Result;
import glad.runtime.check.Sample;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The checks that any plugin of these kinds must pass. */
class ContractsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "FORECASTER | last-value | {}",
        "FORECASTER | seasonal | {}",
        "FORECASTER | ridge | {}",
        "FORECASTER | glad | {'epochs': 1, 'stepsPerEpoch': 2, 'backbone': {'width': 8, 'layers': 1}}",
        "BACKBONE | informer | {'width': 8, 'heads': 2, 'layers': 2}",
        "BACKBONE | transformer | {'width': 8, 'heads': 2, 'layers': 2}"
      })
  void keepsItsPromises(Kind kind, String name, String settings) {
    var results =
        Contracts.check(Markets.CATALOG, kind, name, Sample.of(settings.replace('\'', '"')));
    assertThat(results).isNotEmpty().filteredOn(Result::failed).isEmpty();
  }
}
