package glad.eval.problem;

import glad.eval.deploy.ModelKind;
import glad.eval.kind.Learners;
import glad.eval.kind.Scoring;
import glad.eval.panel.Labelling;
import glad.eval.result.Metric;
import glad.eval.result.StudyKind;
import java.util.List;
import java.util.Optional;

/**
 * A kind of study, chosen once from the target. Its three parts say what follows a row, how a
 * prediction of that is judged, and how both are shown. A stored cell depends on the first two.
 *
 * @param labelling empty where rows come with their outcomes
 */
public record Problem(
    Traits traits,
    Learners learners,
    Optional<Labelling> labelling,
    Scoring scoring,
    Reporting reporting) {
  /** The part of it that a model of prices takes along. */
  public ModelKind forModels() {
    return new ModelKind(
        traits.kind(), traits.loss(), learners, labelling.orElseThrow(), scoring, reporting);
  }

  /**
   * What never changes about a kind.
   *
   * @param noun completes "a study of"
   * @param loss the loss in words
   * @param metrics the headline first
   * @param unusedKeys the study's keys that mean nothing here
   */
  public record Traits(
      StudyKind kind,
      String noun,
      String loss,
      List<Metric> metrics,
      List<String> unusedKeys,
      Defaults defaults) {}
}
