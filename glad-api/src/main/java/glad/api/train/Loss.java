package glad.api.train;

import glad.api.Component;
import glad.api.Kind;
import glad.tensor.Parameters;
import java.util.random.RandomGenerator;

/** A training criterion for any network. */
@Component(Kind.LOSS)
public interface Loss {
  /** What messages and reports call it. */
  String name();

  /**
   * Whether it reads {@link Step#labels} or {@link Step#targets}. The contrastive encoder then
   * balances each batch's classes.
   */
  default boolean usesLabels() {
    return false;
  }

  /**
   * Whether it is a mean of terms that each read one row. A trainer may then take a step's gradient
   * from a few rows at a time, which stay in cache, and may {@link #start} it several times, for
   * copies of the network that run at once.
   */
  default boolean separable() {
    return false;
  }

  /**
   * Above 0 if it compares the symbols of one date with each other. A trainer then gives it up to
   * so many rows of one date at a time, and takes the mean over several such groups for a step.
   */
  default int rowsOfOneDate() {
    return 0;
  }

  /** Whether its positives are augmented views, so that it learns nothing without augmentations. */
  default boolean comparesViews() {
    return false;
  }

  /**
   * Throws a {@link glad.api.ConfigException} with the reason if it cannot train such a network.
   * Trainers call {@link Setup#check}, which calls this.
   */
  default void check(Setup setup) {}

  /**
   * Starts one fit.
   *
   * @param scope where to declare weights, such as a projection; they train with the network and
   *     are then discarded
   */
  Objective start(Parameters scope, Trainee trainee, RandomGenerator random);
}
