package glad.report.html;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.Template;
import glad.eval.result.RunResults;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** {@code report.html}: one page that holds its own styles, scripts and data. */
public final class HtmlReport {
  /** Small enough to attach to a message. Details of later symbols give way to it. */
  private static final int SIZE_TARGET_BYTES = 4_800_000;

  private static final List<String> STYLES =
      List.of("page", "answer", "tables", "figures", "paper");

  /** They share one scope; the last one starts the drawing. */
  private static final List<String> SCRIPTS =
      List.of(
          "format",
          "layout",
          "charts",
          "time",
          "heat",
          "intervals",
          "answer",
          "increments",
          "matrix",
          "stability",
          "folds",
          "cards",
          "windows",
          "forecasts",
          "risk",
          "numbers",
          "rankings",
          "paper",
          "main");

  private HtmlReport() {}

  public static String of(RunResults results) {
    Template template =
        Mustache.compiler()
            .emptyStringIsFalse(true)
            .zeroIsFalse(true)
            .withLoader(name -> new StringReader(resource("templates/" + name + ".mustache")))
            .compile(resource("templates/report.mustache"));
    Map<Object, Object> model = new HashMap<>(PageJson.asMap(Page.of(results)));
    model.put("styles", joined("styles/", STYLES, ".css"));
    model.put("scripts", joined("scripts/", SCRIPTS, ".js"));
    model.put("echarts", resource("echarts/echarts.min.js"));
    model.put(
        "licences",
        joined("echarts/", List.of("NOTICE", "LICENSE", "LICENSE-d3"), "")
            + "\n\nZRender\n\n"
            + resource("zrender/LICENSE"));
    model.put("data", "");
    model.put("leftOut", 0);

    int room = SIZE_TARGET_BYTES - template.execute(model).getBytes(UTF_8).length;
    ChartData data = ChartData.of(results, room);
    int offered = results.cards().size() + results.forecasts().size() + results.numbers().size();
    model.put(
        "leftOut", offered - data.cards().size() - data.forecasts().size() - data.numbers().size());
    model.put("data", PageJson.embeddable(data));
    return template.execute(model);
  }

  private static String joined(String folder, List<String> names, String suffix) {
    return names.stream().map(name -> resource(folder + name + suffix)).collect(joining("\n"));
  }

  private static String resource(String path) {
    try (InputStream in = HtmlReport.class.getResourceAsStream(path)) {
      if (in == null) {
        throw new IllegalStateException("glad-report was built without " + path);
      }
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
