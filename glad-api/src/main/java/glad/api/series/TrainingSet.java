package glad.api.series;

import java.util.Arrays;
import java.util.List;

/** The windows that a component may learn from, with their outcomes row by row. */
public record TrainingSet(WindowShape shape, List<Window> windows, Outcomes outcomes) {
  public TrainingSet {
    windows = List.copyOf(windows);
    if (windows.size() != outcomes.size()) {
      throw new IllegalArgumentException(
          windows.size() + " windows but " + outcomes.size() + " outcomes");
    }
  }

  public int size() {
    return windows.size();
  }

  /** The given rows, in rising order; see {@link Outcomes#holdOut}. */
  public TrainingSet select(int[] rows) {
    return new TrainingSet(
        shape, Arrays.stream(rows).mapToObj(windows::get).toList(), outcomes.select(rows));
  }
}
