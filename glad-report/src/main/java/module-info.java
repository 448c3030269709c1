/** The HTML report, the Markdown summary and the JUnit XML of a run. */
@org.jspecify.annotations.NullMarked
module glad.report {
  requires static org.jspecify;
  requires com.samskivert.jmustache;
  requires glad.results;
  requires java.xml;
  requires tools.jackson.databind;

  // The page's records become the template's maps and the charts' JSON.
  opens glad.report.content to
      tools.jackson.databind;
  opens glad.report.html to
      tools.jackson.databind;
  opens glad.report.sheet to
      tools.jackson.databind;

  provides glad.eval.model.Pages with
      glad.report.ModelPages;
  provides glad.eval.result.Publisher with
      glad.report.ReportPublisher;
}
