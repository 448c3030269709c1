package glad.api.target;

import java.util.List;

/** A target whose outcome is the rows that follow in a dated table of any numbers. */
public non-sealed interface SeriesTarget extends Target {
  /** The headers of the columns to forecast; none for all that hold numbers. */
  List<String> series();
}
