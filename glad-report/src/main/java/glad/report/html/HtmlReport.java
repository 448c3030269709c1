package glad.report.html;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.Template;
import glad.eval.result.RunResults;
import java.io.StringReader;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** {@code report.html}: one page that holds its own styles, scripts and data. */
public final class HtmlReport {
  /** Small enough to attach to a message. Details of later symbols give way to it. */
  private static final int SIZE_TARGET_BYTES = 4_800_000;

  private static final List<String> STYLES =
      List.of("page", "answer", "tables", "figures", "paper");

  private HtmlReport() {}

  public static String of(RunResults results) {
    Template template =
        Mustache.compiler()
            .emptyStringIsFalse(true)
            .zeroIsFalse(true)
            .withLoader(name -> new StringReader(Resources.text("templates/" + name + ".mustache")))
            .compile(Resources.text("templates/report.mustache"));
    Map<Object, Object> model = new HashMap<>(PageJson.asMap(Page.of(results)));
    model.put("styles", joined("styles/", STYLES, ".css"));
    model.put("modules", ImportMap.of("main.js"));
    model.put("echarts", Resources.text("echarts/echarts.min.js"));
    model.put(
        "licences",
        joined("echarts/", List.of("NOTICE", "LICENSE", "LICENSE-d3"), "")
            + "\n\nZRender\n\n"
            + Resources.text("zrender/LICENSE"));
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
    return names.stream()
        .map(name -> Resources.text(folder + name + suffix))
        .collect(joining("\n"));
  }
}
