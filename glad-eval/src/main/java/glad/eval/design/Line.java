package glad.eval.design;

import glad.api.ConfigException;
import glad.api.InputException;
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
            arm.mode() == Arm.Mode.FORECAST
                ? catalog.build(Forecaster.class, part, path).deterministic()
                : catalog.build(Encoder.class, part, path).deterministic();
      }
      if (recipe.head() != null) {
        Head built = catalog.build(Head.class, recipe.head(), "/heads/" + headName);
        if (!built.supports(Head.Task.CLASSIFICATION)) {
          throw new ConfigException("/heads/" + headName, "this head does not classify");
        }
        deterministic &= built.deterministic();
      }
    }
    return new Line(arm, headName, recipes, deterministic);
  }

  public String name() {
    return arm.name();
  }

  /**
   * Visits each distinct encoder or forecaster of the trials, built; a fault gets the arm's path.
   */
  public <T> void forEachPart(Class<T> type, Catalog catalog, Consumer<T> visitor) {
    String path = "/arms/" + arm.name();
    for (JsonNode part : recipes.stream().flatMap(r -> r.parts().stream()).distinct().toList()) {
      T built = catalog.build(type, part, path);
      try {
        visitor.accept(built);
      } catch (ConfigException e) {
        throw e.under(path);
      } catch (InputException e) {
        throw new ConfigException(path, String.valueOf(e.getMessage()));
      }
    }
  }
}
