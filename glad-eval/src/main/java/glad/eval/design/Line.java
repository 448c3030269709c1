package glad.eval.design;

import glad.api.ConfigException;
import glad.api.encode.Encoder;
import glad.api.forecast.Forecaster;
import glad.api.head.Head;
import glad.runtime.Catalog;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * An arm under one head: a line of the matrix, with the trials that each of its cells runs.
 *
 * @param head empty for an arm that has none
 * @param deterministic whether every seed gives the same result
 */
public record Line(Arm arm, String head, List<Recipe> recipes, boolean deterministic) {

  /** Builds every component of every trial once, so that a mistake shows before any training. */
  static Line of(Arm arm, String headName, @Nullable JsonNode head, int budget, Catalog catalog) {
    List<Recipe> recipes = Trials.of(arm, head, budget);
    boolean deterministic = true;
    String path = "/arms/" + arm.name();
    for (Recipe recipe : recipes) {
      for (JsonNode part : recipe.parts()) {
        deterministic &=
            (arm.mode() == Arm.Mode.FORECAST
                    ? Parts.ask(catalog, Forecaster.class, part, path, Forecaster::deterministic)
                    : Parts.ask(catalog, Encoder.class, part, path, Encoder::deterministic))
                .orElse(false);
      }
      if (recipe.head() != null) {
        deterministic &=
            Parts.ask(
                    catalog, Head.class, recipe.head(), "/heads/" + headName, Line::classifiesAlike)
                .orElse(false);
      }
    }
    return new Line(arm, headName, recipes, deterministic);
  }

  public String name() {
    return arm.name();
  }

  /** Visits each distinct encoder or forecaster of the trials, as {@link Parts#ask} does. */
  public <T> void forEachPart(Class<T> type, Catalog catalog, Consumer<T> visitor) {
    for (JsonNode part : recipes.stream().flatMap(r -> r.parts().stream()).distinct().toList()) {
      Parts.ask(
          catalog,
          type,
          part,
          "/arms/" + arm.name(),
          built -> {
            visitor.accept(built);
            return built;
          });
    }
  }

  /** Whether a head ignores its seed; one that cannot classify is refused. */
  private static boolean classifiesAlike(Head head) {
    if (!head.supports(Head.Task.CLASSIFICATION)) {
      throw new ConfigException("", "this head does not classify");
    }
    return head.deterministic();
  }
}
