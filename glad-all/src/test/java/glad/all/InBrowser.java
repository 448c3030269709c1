package glad.all;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import glad.eval.Study;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/**
 * Tests that open the reports of real, small studies in the Chromium that {@code GLAD_BROWSER}
 * names.
 */
@Tag("browser")
abstract class InBrowser {
  static Browser browser;

  @TempDir Path folder;

  @BeforeAll
  static void startBrowser(@TempDir Path profile) throws Exception {
    browser = new Browser(System.getenv("GLAD_BROWSER"), profile);
    try (InputStream walk = InBrowser.class.getResourceAsStream("walk-report.js")) {
      browser.inject(new String(walk.readAllBytes(), UTF_8));
    }
  }

  @AfterAll
  static void stopBrowser() {
    browser.close();
  }

  /** Runs a study into the folder {@code run}, and gives its page. */
  String report(Study study) throws IOException {
    Path run = folder.resolve("run");
    assertThat(Studies.GLAD.run(study, run).failures()).isEmpty();
    return Files.readString(run.resolve("report.html"));
  }

  /** Opens a page on a laptop, and waits until it is drawn. */
  void open(String report) throws IOException {
    browser.resize(1280, 800);
    browser.open(Files.writeString(Files.createTempFile(folder, "report", ".html"), report));
    browser.evaluate("settled()");
  }

  /** Runs a study of the folder's prices with these keys, and opens its page. */
  void show(String keys) throws IOException {
    open(report(Studies.study(folder, keys)));
  }

  /** A table of the run. */
  Path file(String name) {
    return folder.resolve("run").resolve(name + ".csv");
  }

  static List<String> texts(String expression) {
    return browser.evaluate(expression).valueStream().map(JsonNode::asString).toList();
  }

  /** All that the figure with this title says. */
  static String words(String title) {
    return browser.evaluate("figureOf('%s').textContent".formatted(title)).asString();
  }

  /** Clicks near the left end of the element that an expression gives. */
  static void click(String element) {
    JsonNode place = browser.evaluate("placeOf(" + element + ")");
    browser.click(place.get(0).asDouble(), place.get(1).asDouble());
    browser.evaluate("settled()");
  }

  /** Types two days, such as {@code 2020-03-01}, into the fields under a chart. */
  static void typeDates(String title, String from, String to) {
    List<String> days = List.of(from, to);
    for (int field = 0; field < days.size(); field++) {
      click("every('.dates input', figureOf('%s'))[%d]".formatted(title, field));
      browser.type(
          LocalDate.parse(days.get(field)).format(DateTimeFormatter.ofPattern("MMdduuuu")));
    }
    browser.evaluate("settled()");
  }

  /** Points at a day in a chart; gives the tooltip's lines, and its title under {@code title}. */
  static Map<String, String> hover(String title, String day) {
    JsonNode place = browser.evaluate("placeOfDay('%s', '%s')".formatted(title, day));
    browser.hover(place.get(0).asDouble() + 1, place.get(1).asDouble() + 9);
    browser.hover(place.get(0).asDouble(), place.get(1).asDouble());
    return tooltip(title);
  }

  static Map<String, String> tooltip(String title) {
    return fields("tooltipOf('%s')".formatted(title));
  }

  static Map<String, String> fields(String object) {
    return browser
        .evaluate(object)
        .propertyStream()
        .collect(Collectors.toMap(Map.Entry::getKey, line -> line.getValue().asString()));
  }

  /** Moves a section's selector to its last option with the keyboard. */
  static void pickLast(String section, String label) {
    browser.evaluate("selectorOf('%s', '%s').focus()".formatted(section, label));
    browser.press("End");
    browser.evaluate("settled()");
  }

  /** A number as the page prints it; a percentage is a share. */
  static double printed(String text) {
    double value = Double.parseDouble(text.replace('−', '-').replaceAll("[,%]", ""));
    return text.endsWith("%") ? value / 100 : value;
  }
}
