package glad.eval.result;

/**
 * One way to score an arm.
 *
 * @param name as in {@code scores.csv} and in gates
 * @param unit in a few words; empty if it has none
 * @param brief whether a short table shows it
 */
public record Metric(String name, String label, String unit, Direction direction, boolean brief) {
  /** Which values are the better ones. */
  public enum Direction {
    HIGHER,
    LOWER
  }
}
