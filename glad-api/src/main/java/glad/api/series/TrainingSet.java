package glad.api.series;

import glad.api.execute.IdleCores;
import java.util.Arrays;
import java.util.List;

/** The windows that a component may learn from, with their outcomes row by row. */
public record TrainingSet(
    WindowShape shape, List<Window> windows, Outcomes outcomes, IdleCores cores) {
  public TrainingSet {
    windows = List.copyOf(windows);
    if (windows.size() != outcomes.size()) {
      throw new IllegalArgumentException(
          windows.size() + " windows but " + outcomes.size() + " outcomes");
    }
  }

  /** Rows to be fitted on one core. */
  public TrainingSet(WindowShape shape, List<Window> windows, Outcomes outcomes) {
    this(shape, windows, outcomes, IdleCores.NONE);
  }

  /** The same rows, for a fit that may use these cores. */
  public TrainingSet on(IdleCores idle) {
    return new TrainingSet(shape, windows, outcomes, idle);
  }

  public int size() {
    return windows.size();
  }

  /** The given rows, in rising order; see {@link Outcomes#holdOut}. */
  public TrainingSet select(int[] rows) {
    return new TrainingSet(
        shape, Arrays.stream(rows).mapToObj(windows::get).toList(), outcomes.select(rows), cores);
  }
}
