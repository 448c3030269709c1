package glad.api.target;

/**
 * A target that ranks the symbols of each date by their return from the next open. It counts the
 * dates of the panel, not one symbol's bars, so all the outcomes of a date are known at once.
 *
 * <p>Experimental: it may change in a later release.
 */
public non-sealed interface RankTarget extends Target {
  /** The dates, at least 1, from the open that a position is bought at to the one it is sold at. */
  int holding();

  @Override
  default int horizon() {
    return holding() + 1;
  }
}
