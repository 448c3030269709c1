package glad.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import glad.eval.result.RunResults.Failure;
import glad.eval.result.RunResults.GateResult;
import glad.eval.result.Verdict.Finding;
import java.io.StringReader;
import java.util.LinkedHashMap;
import java.util.Map;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;

class JunitXmlTest {
  /** Each test case's failure text by its name; empty where it passed. */
  static Map<String, String> testCases(String xml) throws Exception {
    NodeList nodes = root(xml).getElementsByTagName("testcase");
    Map<String, String> cases = new LinkedHashMap<>();
    for (int i = 0; i < nodes.getLength(); i++) {
      Element test = (Element) nodes.item(i);
      cases.put(test.getAttribute("name"), test.getTextContent());
    }
    return cases;
  }

  private static Element root(String xml) throws Exception {
    return DocumentBuilderFactory.newDefaultInstance()
        .newDocumentBuilder()
        .parse(new InputSource(new StringReader(xml)))
        .getDocumentElement();
  }

  @Test
  void failedCellsAndGatesFailTheirCasesAndAHarmDoesNot() throws Exception {
    Fixture run = Fixture.of("raw", "cnn").scored();
    run.verdict("raw", "", Fixture.NO_SKILL, Finding.HARM);
    run.failures.add(new Failure("cnn", "logistic", 1, 0, "", "diverged"));
    run.failures.add(new Failure("cnn", "logistic", 2, 3, "X", "no memory"));
    run.failures.add(new Failure("unlisted", "", 1, 0, "", "no fit"));
    run.gates.add(new GateResult("auc at least 0.5", true, "0.6"));
    run.gates.add(new GateResult("auc at least 0.9", false, "0.6"));
    String xml = run.publish().get("junit.xml");

    assertThat(testCases(xml))
        .containsExactly(
            entry("base-rate", ""),
            entry("raw / logistic", ""),
            entry("cnn / logistic", "seed 1, fold 0: diverged\nX, seed 2, fold 3: no memory"),
            entry("unlisted", "seed 1, fold 0: no fit"),
            entry("auc at least 0.5", ""),
            entry("auc at least 0.9", "0.6"));
    assertThat(root(xml).getAttribute("tests")).isEqualTo("6");
    assertThat(root(xml).getAttribute("failures")).isEqualTo("3");
  }
}
