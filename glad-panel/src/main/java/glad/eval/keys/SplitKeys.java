package glad.eval.keys;

import static java.util.Objects.requireNonNullElse;

import glad.api.ConfigException;
import glad.api.Setting;
import glad.runtime.config.Keys;
import java.time.LocalDate;
import java.time.Period;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A study's {@code split}. */
public record SplitKeys(
    @Setting(value = "'walk-forward'", doc = "Several test periods, or one.") @Keys.Shorthand
        Type type,
    @Setting(value = "null", doc = "The first test date.") @Nullable LocalDate start,
    @Setting(value = "null", doc = "The length of each test period.") @Nullable Period every,
    @Setting(value = "null", min = 1, max = Split.MOST_FOLDS, doc = "How many equal test periods.")
        @Nullable Integer folds,
    @Setting(value = "null", doc = "Train on this much history only.") @Nullable Period keep,
    @Setting(value = "null", min = 0.05, max = 0.99, doc = "A holdout's share of training dates.")
        @Nullable Double train,
    @Setting(value = "null", min = 0.05, max = 0.5, doc = "The share of training rows that tunes.")
        @Nullable Double validation,
    @Setting(value = "null", doc = "The first date that only run --final reads.")
        @Nullable LocalDate reserve) {

  /** The kinds of {@link Split}. */
  public enum Type {
    WALK_FORWARD,
    HOLDOUT
  }

  /** The first date that must not be read. A study whose tests start there opens its reserve. */
  public @Nullable LocalDate sealed() {
    return Objects.equals(start, reserve) ? null : reserve;
  }

  public Split toSplit(int defaultFolds, double defaultValidation) {
    double share = requireNonNullElse(validation, defaultValidation);
    if (type == Type.HOLDOUT) {
      if (start != null || every != null || folds != null || keep != null) {
        throw new ConfigException("/split", "a holdout takes no start, every, folds or keep");
      }
      return new Split.Holdout(requireNonNullElse(train, 0.7), share);
    }
    if (start != null && reserve != null && start.isAfter(reserve)) {
      throw new ConfigException("/split/start", "must be before \"reserve\", " + reserve);
    }
    if (train != null) {
      throw new ConfigException("/split/train", "needs \"type\": \"holdout\"");
    }
    if (every != null && folds != null) {
      throw new ConfigException("/split", "give \"every\" or \"folds\", not both");
    }
    if (every != null && start == null) {
      throw new ConfigException("/split/start", "is needed with \"every\": the first test date");
    }
    return new Split.WalkForward(
        start, every, requireNonNullElse(folds, defaultFolds), keep, share);
  }
}
