package glad.eval.design;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import glad.eval.fit.Arm;
import glad.eval.fit.TrialConfig;
import glad.eval.problem.classes.LabelledCases;
import glad.runtime.io.Json;
import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class TrialsTest {
  private static final JsonNode HEAD =
      Json.parse("{\"type\": \"h\", \"c\": {\"logUniform\": [1e-5, 1.0]}}");
  private static final JsonNode FIXED_HEAD = Json.parse("{\"type\": \"h\", \"c\": 1.0}");

  private static Arm arm(String settings) {
    return new Arm(
        "a",
        LabelledCases.problem().learners().plain(),
        List.of(Json.parse("{\"type\": \"e\"" + settings + "}")));
  }

  private static List<Double> penalties(Arm arm) {
    return Trials.of(arm, HEAD, 6).stream()
        .map(config -> config.head().get("c").asDouble())
        .toList();
  }

  @Test
  void everyArmTriesTheSameEvenlySpreadHeads() {
    assertThat(penalties(arm(""))).containsExactlyInAnyOrder(1e-5, 1e-4, 1e-3, 1e-2, 0.1, 1.0);
    assertThat(penalties(arm(", \"n\": {\"choice\": [1, 2]}"))).isEqualTo(penalties(arm("")));
  }

  @Test
  void aSpaceAsLargeAsTheBudgetIsCoveredWhole() {
    Arm arm = arm(", \"n\": {\"choice\": [1, 2]}, \"m\": {\"choice\": [1, 2, 3]}");
    assertThat(Trials.of(arm, FIXED_HEAD, 6))
        .extracting(TrialConfig::parts)
        .hasSize(6)
        .doesNotHaveDuplicates();
  }

  @Test
  void aSpaceSmallerThanTheBudgetIsRefused() {
    assertThatThrownBy(() -> Trials.of(arm(", \"n\": {\"choice\": [1, 2]}"), FIXED_HEAD, 6))
        .hasMessageContainingAll("/budget/trials", "only 2 distinct");
  }

  @Test
  void nothingToTuneIsOneTrial() {
    assertThat(Trials.of(arm(""), FIXED_HEAD, 6))
        .extracting(TrialConfig::parameters)
        .containsExactly("{}");
  }
}
