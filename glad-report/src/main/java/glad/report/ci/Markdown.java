package glad.report.ci;

import static java.util.stream.Collectors.joining;

import glad.report.content.Table;
import glad.report.content.Text;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** GitHub-flavoured Markdown in which any text stays text. */
final class Markdown {
  /** Inline syntax anywhere, the marks that make a bare address a link, and a list's marker. */
  private static final Pattern SYNTAX =
      Pattern.compile(
          "[\\\\`*_\\[\\]|~#$]|:(?=\\S)|(?<=(?i:www))\\.|^[-+]|(?<=^\\d{1,9})[.)](?= |$)");

  private Markdown() {}

  static String text(String text) {
    return SYNTAX
        .matcher(Text.visible(text).strip())
        .replaceAll("\\\\$0")
        .replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        // A backslash does not stop a mention from notifying someone; a word joiner does.
        .replace("@", "@&#8288;");
  }

  static String list(List<String> items) {
    return items.stream().map(item -> "- " + text(item)).collect(joining("\n"));
  }

  static String table(Table table) {
    Stream<Stream<String>> heading =
        Stream.of(
            table.columns().stream().map(column -> text(column.label())),
            table.columns().stream().map(column -> column.numeric() ? "--:" : ":--"));
    Stream<Stream<String>> body =
        table.rows().stream()
            .map(row -> row.stream().map(cell -> text(cell.text() + " " + cell.aside())));
    return Stream.concat(heading, body)
        .map(cells -> cells.collect(joining(" | ", "| ", " |")))
        .collect(joining("\n"));
  }
}
