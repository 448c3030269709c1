package glad.contrastive.augment;

import glad.api.train.Batch;
import glad.api.train.Domain;
import org.jspecify.annotations.Nullable;

/** How much noise an augmentation adds, and to what share of the windows. */
record Strength(double sigma, double probability) {
  private static final Strength CANDLES = new Strength(0.1, 1);
  private static final Strength COST = new Strength(0.5, 0.5);

  /** What the user set; for the rest, a mild edit of candles or CoST's of other sequences. */
  static Strength of(@Nullable Double sigma, @Nullable Double probability, Batch batch) {
    Strength usual = batch.domain() == Domain.CANDLES ? CANDLES : COST;
    return new Strength(
        sigma == null ? usual.sigma : sigma, probability == null ? usual.probability : probability);
  }
}
