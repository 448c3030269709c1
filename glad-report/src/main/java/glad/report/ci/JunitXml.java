package glad.report.ci;

import static java.util.stream.Collectors.joining;

import glad.eval.result.Groups;
import glad.eval.result.RunResults;
import glad.eval.result.RunResults.Failure;
import glad.eval.result.Summary;
import glad.report.content.RunTables;
import glad.report.content.Text;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** {@code junit.xml}: a test case per arm and head, and one per gate. A verdict never fails one. */
public final class JunitXml {
  private JunitXml() {}

  /** It passed if it has no problems. */
  private record TestCase(String name, double seconds, List<String> problems) {}

  public static String of(RunResults results) {
    List<TestCase> arms = arms(results);
    List<TestCase> gates =
        results.gates().stream()
            .map(g -> new TestCase(g.gate(), 0, g.passed() ? List.of() : List.of(g.found())))
            .toList();
    return of(results.overview().name(), arms, gates);
  }

  /** A document of one test case, which failed. */
  public static String failing(String study, String test, String problem) {
    return of(study, List.of(), List.of(new TestCase(test, 0, List.of(problem))));
  }

  private static String of(String study, List<TestCase> arms, List<TestCase> gates) {
    List<TestCase> all = new ArrayList<>(arms);
    all.addAll(gates);

    StringWriter text = new StringWriter();
    try {
      XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
      xml.writeStartDocument("UTF-8", "1.0");
      open(xml, "testsuites", 0);
      writeTotals(xml, study, all);
      writeSuite(xml, study + ".arms", arms);
      writeSuite(xml, study + ".gates", gates);
      close(xml, 0);
      xml.close();
    } catch (XMLStreamException e) {
      throw new IllegalStateException("could not write XML to memory", e);
    }
    return text + "\n";
  }

  private static List<TestCase> arms(RunResults results) {
    Map<List<String>, List<Failure>> failures =
        Groups.of(results.failures(), failure -> List.of(failure.arm(), failure.head()));
    List<TestCase> cases = new ArrayList<>();
    for (Summary row : RunTables.overall(results)) {
      List<Failure> own = failures.remove(List.of(row.arm(), row.head()));
      cases.add(arm(row.arm(), row.head(), row.cpuSeconds(), own == null ? List.of() : own));
    }
    // A failure counts even if the matrix has no row for it.
    failures.forEach((key, own) -> cases.add(arm(key.get(0), key.get(1), 0, own)));
    return cases;
  }

  private static TestCase arm(String arm, String head, double seconds, List<Failure> failures) {
    return new TestCase(
        Text.armAndHead(arm, head),
        seconds,
        failures.stream().map(f -> RunTables.place(f) + ": " + f.message()).toList());
  }

  private static void writeSuite(XMLStreamWriter xml, String suite, List<TestCase> cases)
      throws XMLStreamException {
    if (cases.isEmpty()) {
      return;
    }
    open(xml, "testsuite", 1);
    writeTotals(xml, suite, cases);
    for (TestCase test : cases) {
      open(xml, "testcase", 2);
      xml.writeAttribute("classname", Text.visible(suite));
      xml.writeAttribute("name", Text.visible(test.name()));
      xml.writeAttribute("time", seconds(test.seconds()));
      if (!test.problems().isEmpty()) {
        xml.writeStartElement("failure");
        xml.writeAttribute("message", Text.visible(test.problems().get(0)));
        xml.writeCharacters(test.problems().stream().map(Text::visible).collect(joining("\n")));
        xml.writeEndElement();
      }
      xml.writeEndElement();
    }
    close(xml, 1);
  }

  private static void writeTotals(XMLStreamWriter xml, String name, List<TestCase> cases)
      throws XMLStreamException {
    long failed = cases.stream().filter(test -> !test.problems().isEmpty()).count();
    xml.writeAttribute("name", Text.visible(name));
    xml.writeAttribute("tests", Integer.toString(cases.size()));
    xml.writeAttribute("failures", Long.toString(failed));
    xml.writeAttribute("errors", "0");
    xml.writeAttribute("time", seconds(cases.stream().mapToDouble(TestCase::seconds).sum()));
  }

  private static String seconds(double seconds) {
    return String.format(Locale.ROOT, "%.3f", seconds);
  }

  private static void open(XMLStreamWriter xml, String name, int depth) throws XMLStreamException {
    xml.writeCharacters("\n" + "  ".repeat(depth));
    xml.writeStartElement(name);
  }

  private static void close(XMLStreamWriter xml, int depth) throws XMLStreamException {
    xml.writeCharacters("\n" + "  ".repeat(depth));
    xml.writeEndElement();
  }
}
