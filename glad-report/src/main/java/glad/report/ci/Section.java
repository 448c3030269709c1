package glad.report.ci;

import static java.nio.charset.StandardCharsets.UTF_8;

import glad.report.content.TextTable;
import java.util.List;

/**
 * A list or table of the summary, which can be cut after any line.
 *
 * @param heading Markdown that stands above the lines
 * @param lines the first of its items, in Markdown
 * @param total how many items there are
 */
record Section(String heading, List<String> lines, int total) {
  static final int MOST_LINES = 80;
  private static final String REMAINDER = "\n`report.html` has %s more.\n";

  static Section of(String heading, List<String> lines, int most) {
    return new Section(heading, lines.stream().limit(most).toList(), lines.size());
  }

  static Section of(String title, TextTable table) {
    return new Section(
        "## " + title + "\n\n" + Markdown.heading(table),
        table.rows().stream().limit(MOST_LINES).map(Markdown::row).toList(),
        table.rows().size());
  }

  /** As many lines as fit, and a count of the others. */
  String within(int bytes) {
    StringBuilder text = new StringBuilder();
    int left = bytes - size(heading) - size(REMAINDER.formatted(total));
    int kept = 0;
    for (String line : lines) {
      left -= size(line) + 1;
      if (left < 0) {
        break;
      }
      text.append(kept++ == 0 ? heading : "").append(line).append('\n');
    }
    return kept < total ? text + REMAINDER.formatted(total - kept) : text.toString();
  }

  static int size(String text) {
    return text.getBytes(UTF_8).length;
  }
}
