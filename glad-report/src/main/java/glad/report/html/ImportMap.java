package glad.report.html;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Base64;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/**
 * Carries JavaScript modules inside the page, each as a data URL under its file's name, so that the
 * browser links them and the build needs no bundler.
 */
final class ImportMap {
  private static final Pattern SIBLING = Pattern.compile("\"\\./([\\w-]+\\.js)\"");

  private ImportMap() {}

  /** The JSON of a map that holds this module and all that it imports. */
  static String of(String entry) {
    Map<String, String> modules = new TreeMap<>();
    add(entry, modules);
    return PageJson.embeddable(Map.of("imports", modules));
  }

  private static void add(String name, Map<String, String> modules) {
    if (modules.containsKey(name)) {
      return;
    }
    String source = Resources.text("scripts/" + name);
    // A data URL has no folder for "./" to start from. The comment names the module in traces.
    String linked = SIBLING.matcher(source).replaceAll("\"$1\"") + "//# sourceURL=" + name;
    modules.put(
        name,
        "data:text/javascript;base64,"
            + Base64.getEncoder().encodeToString(linked.getBytes(UTF_8)));
    SIBLING.matcher(source).results().forEach(imported -> add(imported.group(1), modules));
  }
}
