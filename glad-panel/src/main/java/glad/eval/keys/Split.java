package glad.eval.keys;

import java.time.LocalDate;
import java.time.Period;
import org.jspecify.annotations.Nullable;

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
}
