package glad.report;

import glad.eval.result.Publisher;
import glad.eval.result.RunResults;
import glad.report.ci.JunitXml;
import glad.report.ci.MarkdownSummary;
import glad.report.html.HtmlReport;
import java.util.SortedMap;
import java.util.TreeMap;

/** Makes a run's three documents. Equal results give equal text. */
public final class ReportPublisher implements Publisher {
  @Override
  public SortedMap<String, String> publish(RunResults results) {
    SortedMap<String, String> documents = new TreeMap<>();
    documents.put("report.html", HtmlReport.of(results));
    documents.put("summary.md", MarkdownSummary.of(results));
    documents.put("junit.xml", JunitXml.of(results));
    return documents;
  }
}
