package glad.eval.deploy;

import glad.api.target.Target;
import glad.eval.kind.Learners;
import glad.eval.kind.Scoring;
import glad.eval.panel.Labelling;
import glad.eval.result.StudyKind;

/**
 * What a model needs of its kind of study.
 *
 * @param loss in words
 */
public record ModelKind(
    StudyKind kind,
    String loss,
    Learners learners,
    Labelling labelling,
    Scoring scoring,
    Answering answering) {

  /** Tells the kind from a model's target. */
  public interface Finder {
    /** The {@code interval} is the intended coverage of its intervals, or 0 if that is unknown. */
    ModelKind of(Target target, double interval);
  }
}
