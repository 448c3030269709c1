package glad.report.ci;

import static java.util.stream.Collectors.joining;

import glad.report.content.Text;
import glad.report.content.TextTable;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** GitHub-flavoured Markdown in which any text stays text. */
final class Markdown {
  /** Inline syntax anywhere, the marks that make a bare address a link, and a list's marker. */
  private static final Pattern SYNTAX =
      Pattern.compile(
          "[\\\\`*_\\[\\]|~#$]|:(?=\\S)|(?<=(?i:www))\\.|^[-+]|(?<=^\\d{1,9})[.)](?= |$)");

  /** Escaped, a letter takes up to 8 bytes, so no one text can fill a summary. */
  private static final int MOST_LETTERS = 600;

  private Markdown() {}

  static String text(String text) {
    String line = Text.visible(text).strip();
    if (line.codePointCount(0, line.length()) > MOST_LETTERS) {
      line = line.substring(0, line.offsetByCodePoints(0, MOST_LETTERS)) + "…";
    }
    return SYNTAX
        .matcher(line)
        .replaceAll("\\\\$0")
        .replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        // A backslash does not stop a mention from notifying someone; a word joiner does.
        .replace("@", "@&#8288;");
  }

  static String item(String text) {
    return "- " + text(text);
  }

  /** The two lines above a table's rows. */
  static String heading(TextTable table) {
    return row(table.columns().stream().map(column -> text(column.label())))
        + row(table.columns().stream().map(column -> column.numeric() ? "--:" : ":--"));
  }

  static String row(List<TextTable.Cell> cells) {
    return row(cells.stream().map(cell -> text(cell.text() + " " + cell.aside()))).strip();
  }

  private static String row(Stream<String> cells) {
    return cells.collect(joining(" | ", "| ", " |\n"));
  }
}
