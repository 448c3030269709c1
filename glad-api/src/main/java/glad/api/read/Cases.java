package glad.api.read;

import glad.api.series.CaseWindow;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;

/**
 * A file of labelled cases, in file order, all with the same channels.
 *
 * @param labels each case's class, in one spelling per class ({@code 1.0} and {@code 1} are "1")
 * @param notes one sentence per kind of repair, such as interpolated missing values
 */
public record Cases(List<CaseWindow> windows, List<String> labels, List<String> notes) {
  private static final Pattern NUMBER = Pattern.compile("-?\\d+(\\.\\d+)?");

  /** The order of classes: numbers by value, then texts. */
  public static final Comparator<String> CLASS_ORDER =
      Comparator.<String>comparingDouble(
              name -> NUMBER.matcher(name).matches() ? Double.parseDouble(name) : Double.MAX_VALUE)
          .thenComparing(Comparator.naturalOrder());

  public Cases {
    windows = List.copyOf(windows);
    labels = List.copyOf(labels);
    notes = List.copyOf(notes);
  }
}
