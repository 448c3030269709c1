package glad.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import glad.eval.result.DataQuality;
import glad.eval.result.Increment;
import glad.eval.result.RunResults;
import glad.eval.result.StudyKind;
import glad.eval.result.Verdict.Finding;
import java.util.List;
import java.util.SortedMap;
import java.util.stream.Stream;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.json.JsonMapper;

/** Wherever a user's text goes, a parser finds it again, in a document of unchanged structure. */
class HostileTextTest {
  private static final SortedMap<String, String> PLAIN = publish("plain");

  static Stream<Arguments> names() {
    Stream<Arguments> unchanged =
        Stream.of(
                "</script><b>x",
                "<!--<script>",
                "a|b",
                "a\\|b\\",
                "=1+1",
                "`code` **bold** _it_ ~~old~~",
                "[link](x) ![image](x) ]]>",
                "\" onload=\"x' &amp; &#60;",
                "{{name}} {a|b} $x$",
                "# title",
                "1. item",
                "- item",
                "---",
                "> quote",
                "株 📈")
            .map(name -> Arguments.of(name, name));
    return Stream.concat(
        unchanged,
        Stream.of(
            Arguments.of("a\n# b\tc", "a # b c"),
            Arguments.of("a\0b\033[31m", "a␀b␛[31m"),
            Arguments.of("a" + (char) 0xD800 + (char) 0x202E + (char) 0xFFFF, "a���")));
  }

  private static SortedMap<String, String> publish(String name) {
    Fixture run = new Fixture(StudyKind.CASES, List.of(name), List.of(name), List.of(name, "Y"));
    run.name = name;
    run.sentence = name;
    run.headline = name;
    run.warnings.add(name);
    run.notes.add(name);
    run.gates.add(new RunResults.GateResult(name, false, name));
    run.failures.add(new RunResults.Failure(name, name, 1, 0, name, name));
    run.increment(name, name, Increment.Finding.BENEFIT, 0.01);
    var example = new DataQuality.Example(name, name, name, name, name);
    run.quality =
        new DataQuality(
            List.of(new DataQuality.Count(name, name, 1, 1, 1, example)),
            List.of(example),
            List.of());
    return run.scored().verdict(name, name, name, Finding.BENEFIT).cards(name, 16).publish();
  }

  @ParameterizedTest(name = "name {index}")
  @MethodSource("names")
  void staysTextInAllThreeDocuments(String name, String shown) throws Exception {
    SortedMap<String, String> documents = publish(name);
    documents.values().forEach(text -> assertThat(UTF_8.newEncoder().canEncode(text)).isTrue());

    Document page = Jsoup.parse(documents.get("report.html"));
    assertThat(structure(page)).isEqualTo(structure(Jsoup.parse(PLAIN.get("report.html"))));
    assertThat(page.select(".eyebrow strong, .standings dd, .warnings li, .notes li").eachText())
        .hasSize(4)
        .containsOnly(shown);
    String json = Fixture.chartData(documents.get("report.html"));
    assertThat(json).doesNotContain("<");
    assertThat(new JsonMapper().readTree(json).at("/cards/0/arm").asString()).isEqualTo(shown);

    Document summary = rendered(documents.get("summary.md"));
    assertThat(structure(summary)).isEqualTo(structure(rendered(PLAIN.get("summary.md"))));
    assertThat(summary.selectFirst("h1").text()).isEqualTo(shown);
    assertThat(summary.select("li").eachText()).containsExactly(shown + ": " + shown, shown);
    assertThat(summary.selectFirst("tbody").select("td").eachText())
        .containsExactly(shown, "failed", shown);

    var cases = JunitXmlTest.testCases(documents.get("junit.xml"));
    assertThat(cases).containsKeys(shown + " / " + shown).containsEntry(shown, shown);
  }

  private static Document rendered(String markdown) {
    var tables = List.of(TablesExtension.create());
    var parsed = Parser.builder().extensions(tables).build().parse(markdown);
    return Jsoup.parse(HtmlRenderer.builder().extensions(tables).build().render(parsed));
  }

  private static List<String> structure(Document document) {
    return document.getAllElements().stream()
        .map((Element element) -> element.tagName() + element.attributesSize())
        .toList();
  }
}
