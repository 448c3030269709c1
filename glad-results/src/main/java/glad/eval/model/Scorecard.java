package glad.eval.model;

import glad.eval.result.StudyKind;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * How a model has done on the outcomes known since its training.
 *
 * <p>Experimental: it may change in a later release.
 *
 * @param loss what the losses measure, in words
 * @param months none if no such outcome is known yet
 * @param all every month together
 * @param standings against no skill, and then against the baseline if it corrects one
 * @param interval the share of outcomes that its intervals should cover; NaN if it does not say
 */
public record Scorecard(
    ModelInfo model,
    StudyKind kind,
    String loss,
    List<Period> months,
    Period all,
    List<Standing> standings,
    double interval) {

  /**
   * The decisions of some time.
   *
   * @param name a month such as {@code 2024-03}, or {@code all}
   * @param baselineLoss NaN unless the model corrects a baseline
   * @param shares by name, those of rows that were covered by their interval or breached a figure
   */
  public record Period(
      String name,
      long rows,
      double loss,
      double noSkillLoss,
      double baselineLoss,
      Map<String, Double> shares) {}

  /**
   * The model beside one simpler forecast.
   *
   * @param worse whether it has fallen behind that one by more than noise explains
   */
  public record Standing(String against, boolean worse, String sentence) {}

  /** Whether it has become worse beyond noise. */
  public boolean worse() {
    return standings.stream().anyMatch(Standing::worse);
  }

  /** The answer, in one sentence. */
  public String headline() {
    if (months.isEmpty()) {
      return "Nothing to score yet: no outcome is known of a decision after the training, which ended on %s."
          .formatted(model.outcomesTo());
    }
    return worse()
        ? "The model has become worse beyond noise."
        : "No alarm: the model has not fallen clearly behind no skill, nor behind any baseline that it corrects.";
  }

  /** The months, and then all of them together. */
  public List<Period> periods() {
    return months.isEmpty() ? months : Stream.concat(months.stream(), Stream.of(all)).toList();
  }
}
