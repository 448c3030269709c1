package glad.report.sheet;

import glad.report.content.TextTable;
import glad.report.html.HtmlReport;
import java.util.List;

/**
 * A page of a few sentences, charts and one table.
 *
 * @param tone the CSS class of the headline
 */
public record Sheet(
    String title,
    String headline,
    String tone,
    List<String> sentences,
    List<Plot> plots,
    String caption,
    TextTable table) {
  public String html() {
    return HtmlReport.plain("sheet", this);
  }
}
