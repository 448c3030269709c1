package glad.eval.design;

import java.time.LocalDate;
import java.time.Period;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** How a study cuts time into training and test periods. */
public sealed interface Split {
  int MOST_FOLDS = 1000;

  /** The share of each fold's training rows, the latest, that tuning scores trials on. */
  double validation();

  /**
   * Consecutive test periods, each trained on what came before.
   *
   * @param start the first test date; null to train first on as long a block as each test period
   * @param every the length of a test period; null to make {@code folds} equal ones
   * @param keep how much history a rolling fold trains on; null for all
   */
  record WalkForward(
      @Nullable LocalDate start,
      @Nullable Period every,
      int folds,
      @Nullable Period keep,
      double validation)
      implements Split {}

  /** One test period, after the first {@code train} share of the dates. */
  record Holdout(double train, double validation) implements Split {}

  /** Reads a study's {@code split}. */
  static Split parse(JsonNode json, double defaultValidation) {
    Fields split = new Fields(json, "/split").or("\"walk-forward\"");
    Fields type = split.node().isObject() ? split.get("type").or("\"walk-forward\"") : split;
    boolean holdout = type.oneOf(List.of("walk-forward", "holdout")).equals("holdout");
    double validation =
        split.get("validation").optional(v -> v.number(0.05, 0.5)).orElse(defaultValidation);
    if (split.node().isObject() && holdout) {
      split.only("type", "train", "validation");
    } else if (split.node().isObject()) {
      split.only("type", "start", "every", "folds", "keep", "validation");
    }
    if (holdout) {
      return new Holdout(split.get("train").or("0.7").number(0.05, 0.99), validation);
    }
    if (split.get("every").isPresent() && split.get("folds").isPresent()) {
      throw split.fault("give \"every\" or \"folds\", not both");
    }
    if (split.get("every").isPresent() && !split.get("start").isPresent()) {
      throw split.get("start").fault("is needed with \"every\": the first test date");
    }
    return new WalkForward(
        split.get("start").optional(Fields::date).orElse(null),
        split.get("every").optional(Fields::period).orElse(null),
        split.get("folds").or("5").integer(1, MOST_FOLDS),
        split.get("keep").optional(Fields::period).orElse(null),
        validation);
  }
}
