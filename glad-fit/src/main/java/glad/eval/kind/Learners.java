package glad.eval.kind;

import glad.api.InputException;
import glad.eval.fit.Learner;
import glad.eval.fit.PredictionFormat;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The ways to fit an arm.
 *
 * @param noSkill fits the arm named {@code noSkillName}
 * @param plain fits an arm of one part
 * @param fusions the modes of a fused arm, the default first
 * @param supplied how it takes predictions that were made elsewhere; empty if it cannot
 */
public record Learners(
    String noSkillName,
    Learner noSkill,
    Learner plain,
    List<Learner> fusions,
    Optional<PredictionFormat> supplied) {
  public Learner named(String name) {
    return Stream.concat(Stream.of(noSkill, plain), fusions.stream())
        .filter(learner -> learner.name().equalsIgnoreCase(name))
        .findFirst()
        .orElseThrow(() -> new InputException("this kind of study has no mode \"" + name + "\""));
  }
}
