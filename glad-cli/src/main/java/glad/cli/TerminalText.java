package glad.cli;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Text for a terminal. */
final class TerminalText {
  private TerminalText() {}

  /** Without the control characters by which a name from a file could drive the terminal. */
  static String printable(String text) {
    return text.replaceAll("[\\p{Cc}&&[^\\n\\t]]", "?");
  }

  /** One argument, as it would be typed into a POSIX shell. */
  static String shellQuoted(String argument) {
    return argument.matches("[\\w./:=,+@%-]+")
        ? argument
        : "'" + argument.replace("'", "'\\''") + "'";
  }

  /** The rows with their columns aligned. */
  static List<String> table(List<List<String>> rows) {
    int[] widths = new int[rows.get(0).size()];
    for (List<String> row : rows) {
      Arrays.setAll(widths, column -> Math.max(widths[column], row.get(column).length()));
    }
    List<String> lines = new ArrayList<>();
    for (List<String> row : rows) {
      StringBuilder line = new StringBuilder();
      for (int column = 0; column < widths.length; column++) {
        line.append(row.get(column))
            .append(" ".repeat(widths[column] - row.get(column).length() + 2));
      }
      lines.add(printable(line.toString().stripTrailing()));
    }
    return lines;
  }
}
