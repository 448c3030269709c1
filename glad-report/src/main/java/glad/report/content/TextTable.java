package glad.report.content;

import java.util.List;

/** Plain text in rows and columns, which the page and the summary each escape in their own way. */
public record TextTable(List<Column> columns, List<List<Cell>> rows) {

  /**
   * A column's heading.
   *
   * @param hint its unit, or empty text
   */
  public record Column(String label, String hint, boolean numeric) {
    public static Column text(String label) {
      return new Column(label, "", false);
    }

    public static Column number(String label, String hint) {
      return new Column(label, hint, true);
    }
  }

  /**
   * One value.
   *
   * @param aside a quieter addition, such as a spread, or empty text
   * @param style the page's CSS class for it
   */
  public record Cell(String text, String aside, String style) {
    public static Cell name(String text) {
      return new Cell(text.isEmpty() ? Figures.UNDEFINED : text, "", "name");
    }

    static Cell prose(String text) {
      return new Cell(text, "", "prose");
    }

    static Cell finding(String label, String note) {
      return new Cell(label, note.isEmpty() ? "" : "(" + note + ")", "finding " + label);
    }

    public static Cell number(String text) {
      return new Cell(text, "", "number");
    }
  }
}
