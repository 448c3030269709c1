package glad.report.html;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.Template;
import glad.eval.result.RunResults;
import glad.report.content.Text;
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
    Template template = template("report");
    Map<Object, Object> model = new HashMap<>(PageJson.asMap(Page.of(results)));
    model.put("styles", joined("styles/", STYLES, ".css"));
    model.put("modules", ImportMap.of("start.js"));
    model.put("echarts", Resources.text("echarts/echarts.min.js"));
    model.put(
        "licences",
        joined("echarts/", List.of("NOTICE", "LICENSE", "LICENSE-d3"), "")
            + "\n\nZRender\n\n"
            + Resources.text("zrender/LICENSE"));
    model.put("data", "");
    model.put("leftOut", "");

    int room = SIZE_TARGET_BYTES - template.execute(model).getBytes(UTF_8).length;
    String packed = PageJson.packed(ChartData.whole(results));
    if (packed.length() > room) {
      ChartData kept = ChartData.within(results, room);
      packed = PageJson.packed(kept);
      model.put("leftOut", leftOut(results, kept));
    }
    model.put("data", packed);
    return template.execute(model);
  }

  /** A page without scripts, from a template and the record that fills it. */
  public static String plain(String template, Record page) {
    Map<Object, Object> model = new HashMap<>(PageJson.asMap(page));
    model.put("styles", joined("styles/", List.of("page", "tables", "figures", template), ".css"));
    return template(template).execute(model);
  }

  private static Template template(String name) {
    return Mustache.compiler()
        .emptyStringIsFalse(true)
        .zeroIsFalse(true)
        .withLoader(part -> new StringReader(Resources.text("templates/" + part + ".mustache")))
        .compile(Resources.text("templates/" + name + ".mustache"));
  }

  /** Names the cards that gave way. Charts name the symbols that they lack themselves. */
  private static String leftOut(RunResults results, ChartData kept) {
    return results.cards().stream()
        .filter(card -> !kept.cards().contains(card))
        .map(card -> card.arm() + (card.symbol().isEmpty() ? "" : " on " + card.symbol()))
        .map(Text::visible)
        .collect(joining(", "));
  }

  private static String joined(String folder, List<String> names, String suffix) {
    return names.stream()
        .map(name -> Resources.text(folder + name + suffix))
        .collect(joining("\n"));
  }
}
