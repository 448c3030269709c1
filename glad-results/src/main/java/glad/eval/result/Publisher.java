package glad.eval.result;

import java.util.Collections;
import java.util.SortedMap;

/** The service that turns a run's results into documents; every run calls each one it finds. */
public interface Publisher {
  /** Each document's text by file name, such as {@code report.html}. */
  SortedMap<String, String> publish(RunResults results);

  /** The documents that stand in a run folder from the start of a run until it has finished. */
  default SortedMap<String, String> unfinished() {
    return Collections.emptySortedMap();
  }
}
