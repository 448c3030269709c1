package glad.contrastive.encode;

import glad.api.series.Outcomes;
import glad.api.series.TrainingSet;
import glad.api.train.Trainable;
import glad.api.train.Trainee;
import glad.tensor.Parameters;
import java.util.Objects;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * The rows of one fit with their side inputs, as yet with no network. The members of an ensemble
 * share it, and so all that a loss derives from the rows.
 *
 * @param held the rows that choose a checkpoint, if any do
 */
record Lesson(Trainee fitting, @Nullable Trainee held) {
  /** With fewer rows on either side, a checkpoint would be chosen by chance. */
  private static final int FEWEST_HELD_ROWS = 20;

  static Lesson of(
      Contrastive.Config config, Architecture model, SideInputs side, TrainingSet rows) {
    Trainable none =
        Trainable.build(
            Parameters.seeded(new SplittableRandom(0)), scope -> (batch, pass) -> batch.values());
    Trainee all = new Trainee(model.setup(), none, rows, model::load, config.miner());
    Outcomes.Split split = split(config, rows.outcomes());
    return split == null
        ? new Lesson(on(all, rows, side), null)
        : new Lesson(
            on(all, rows.select(split.fit()), side), on(all, rows.select(split.held()), side));
  }

  private static Trainee on(Trainee all, TrainingSet rows, SideInputs side) {
    return all.on(rows).beside(side.of(rows.windows(), rows.cores()));
  }

  private static Outcomes.@Nullable Split split(Contrastive.Config config, Outcomes outcomes) {
    if (Objects.equals(config.steps(), 0) || config.holdOut() == 0) {
      return null;
    }
    Outcomes.Split split = outcomes.holdOut(config.holdOut());
    return Math.min(split.fit().length, split.held().length) < FEWEST_HELD_ROWS ? null : split;
  }
}
