package glad.all;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import glad.eval.Study;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;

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
}
