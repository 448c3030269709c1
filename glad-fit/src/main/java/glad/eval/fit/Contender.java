package glad.eval.fit;

import glad.api.ConfigException;
import glad.api.head.Head;
import glad.eval.panel.Panel;
import glad.runtime.Catalog;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import tools.jackson.databind.JsonNode;

/**
 * An arm under one head: a line of the matrix, with the trials that each of its cells runs.
 *
 * @param head empty for an arm that has none
 * @param deterministic whether every seed gives the same result
 */
public record Contender(Arm arm, String head, List<TrialConfig> configs, boolean deterministic) {
  /** Builds every component of every trial once, so that a mistake shows before any training. */
  public static Contender of(Arm arm, String head, List<TrialConfig> configs, Catalog catalog) {
    Contender seeded = new Contender(arm, head, configs, false);
    boolean deterministic = arm.learner().supplied().isEmpty();
    for (JsonNode part : seeded.parts()) {
      deterministic &= seeded.isDeterministic(part, catalog);
    }
    String path = "/heads/" + head;
    for (TrialConfig config : configs) {
      if (config.head() != null) {
        deterministic &=
            Parts.ask(
                    () -> catalog.build(Head.class, config.requireHead(), path),
                    path,
                    built -> fitsAlike(built, config.readout().task()))
                .orElse(false);
      }
    }
    return new Contender(arm, head, configs, deterministic);
  }

  public String name() {
    return arm.name();
  }

  /** How a message names it. */
  public String label() {
    return "arm \"" + name() + "\"";
  }

  /** Each distinct encoder or forecaster of the trials. */
  public List<JsonNode> parts() {
    return configs.stream().flatMap(config -> config.parts().stream()).distinct().toList();
  }

  /** Asks one of its parts something, as {@link Parts#ask} does. */
  public <R> Optional<R> ask(JsonNode part, Catalog catalog, Function<Learner.Part, R> question) {
    String path = "/arms/" + arm.name();
    return Parts.ask(() -> arm.learner().part(catalog, part, path), path, question);
  }

  public boolean isDeterministic(JsonNode part, Catalog catalog) {
    return ask(part, catalog, built -> built.deterministic().getAsBoolean()).orElse(false);
  }

  /** Lets each part refuse this panel's windows. */
  public void check(Panel panel, Catalog catalog) {
    for (JsonNode part : parts()) {
      ask(
          part,
          catalog,
          built -> {
            built.check().accept(panel);
            return built;
          });
    }
  }

  /** Lets each head refuse to train on this machine. */
  public void checkHeads(Catalog catalog) {
    configs.stream()
        .map(TrialConfig::head)
        .filter(Objects::nonNull)
        .limit(1)
        .forEach(
            config ->
                Parts.ask(
                    () -> catalog.build(Head.class, config, "/heads/" + head),
                    "/heads/" + head,
                    built -> {
                      built.checkAvailable();
                      return built;
                    }));
  }

  /** Whether a head ignores its seed; one that cannot do the task is refused. */
  private static boolean fitsAlike(Head head, Head.Task task) {
    if (!head.supports(task)) {
      throw new ConfigException(
          "",
          "this head does not "
              + (task == Head.Task.CLASSIFICATION ? "classify" : "predict numbers"));
    }
    return head.deterministic();
  }
}
