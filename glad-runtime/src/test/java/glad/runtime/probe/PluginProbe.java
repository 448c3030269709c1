package glad.runtime.probe;

import glad.api.InputException;
import glad.api.Kind;
import glad.api.target.Target;
import glad.runtime.Catalog;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import tools.jackson.databind.node.JsonNodeFactory;

/** Loads a plugin folder and asks each target its question, here or in another JVM. */
final class PluginProbe {
  private PluginProbe() {}

  static String probe(Path folder) {
    try {
      Catalog catalog = Catalog.load(List.of(folder));
      return catalog.names(Kind.TARGET).stream()
          .map(
              name ->
                  catalog.build(
                      Target.class, JsonNodeFactory.instance.objectNode().put("type", name), ""))
          .map(Target::question)
          .collect(Collectors.joining("; "));
    } catch (InputException e) {
      return e.getMessage();
    }
  }

  public static void main(String[] folders) {
    for (String folder : folders) {
      System.out.println(probe(Path.of(folder)));
    }
  }
}
