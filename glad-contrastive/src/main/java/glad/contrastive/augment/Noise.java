package glad.contrastive.augment;

import glad.api.Setting;
import glad.api.train.Batch;
import glad.api.train.Domain;
import org.jspecify.annotations.Nullable;

/** The settings of an augmentation that is mild on candles, and CoST's on other sequences. */
public record Noise(
    @Setting(
            value = "null",
            min = 0,
            max = 2,
            doc = "Deviation of the noise; null is 0.1 (of a log factor) for candles, else 0.5.")
        @Nullable Double sigma,
    @Setting(
            value = "null",
            min = 0,
            max = 1,
            doc = "Chance that a window is edited; null is 1 for candles, else 0.5.")
        @Nullable Double probability) {

  /** Both settings left to their defaults. */
  public static final Noise USUAL = new Noise(null, null);

  private static final Strength CANDLES = new Strength(0.1, 1);
  private static final Strength COST = new Strength(0.5, 0.5);

  Strength on(Batch batch) {
    Strength usual = batch.domain() == Domain.CANDLES ? CANDLES : COST;
    return new Strength(
        sigma == null ? usual.sigma() : sigma,
        probability == null ? usual.probability() : probability);
  }
}
