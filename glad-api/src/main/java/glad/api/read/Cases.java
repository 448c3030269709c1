package glad.api.read;

import glad.api.series.CaseWindow;
import java.util.List;

/**
 * A file of labelled cases, in file order, all with the same channels.
 *
 * @param labels each case's class, in one spelling per class ({@code 1.0} and {@code 1} are "1")
 * @param notes one sentence per kind of repair, such as interpolated missing values
 */
public record Cases(List<CaseWindow> windows, List<String> labels, List<String> notes) {
  public Cases {
    windows = List.copyOf(windows);
    labels = List.copyOf(labels);
    notes = List.copyOf(notes);
  }
}
