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
  private static final String UNFINISHED = "This run has not finished, so it has no results.";

  @Override
  public SortedMap<String, String> publish(RunResults results) {
    SortedMap<String, String> documents = new TreeMap<>();
    documents.put("report.html", HtmlReport.of(results));
    documents.put("summary.md", MarkdownSummary.of(results));
    documents.put("junit.xml", JunitXml.of(results));
    return documents;
  }

  @Override
  public SortedMap<String, String> unfinished() {
    SortedMap<String, String> documents = new TreeMap<>();
    documents.put("summary.md", "**" + UNFINISHED + "**\n");
    documents.put("junit.xml", JunitXml.failing("glad", "the run finishes", UNFINISHED));
    return documents;
  }
}
