package glad.eval.design;

import static java.util.Objects.requireNonNullElse;

import glad.api.ConfigException;
import glad.api.Kind;
import glad.eval.data.DataSize;
import glad.eval.fit.Arm;
import glad.eval.fit.Contender;
import glad.eval.keys.DataSource;
import glad.eval.keys.GateKeys;
import glad.eval.keys.StudyKeys;
import glad.eval.panel.Layout;
import glad.eval.problem.Problem;
import glad.runtime.Catalog;
import glad.runtime.config.Keys;
import glad.runtime.config.Mistakes;
import glad.runtime.io.Json;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Checks a study's keys, and fills in their defaults. */
final class DesignReader {
  private DesignReader() {}

  /** Throws all of the study's mistakes together. */
  static Design read(ObjectNode root, Path folder, DataSize size, Catalog catalog) {
    return Mistakes.gather(mistakes -> read(root, folder, size, catalog, mistakes));
  }

  private static Design read(
      ObjectNode root, Path folder, DataSize size, Catalog catalog, Mistakes mistakes) {
    StudyKeys keys = StudyKeys.read(root, mistakes);
    Question question =
        DataSource.holdsCases(root.path("data"))
            ? new Question.OfCases()
            : Question.OfPrices.of(keys, catalog);
    Catalog.Defaults untuned = question.settings(false);
    Problem problem = question.problem();
    Problem.Defaults usual = problem.defaults(size);
    problem.traits().unusedKeys().stream()
        .filter(root::hasNonNull)
        .forEach(
            key ->
                mistakes.add(
                    "/" + key,
                    "has no meaning in a study of " + problem.traits().noun() + "; remove it"));

    Optional<DataSource> data =
        mistakes.attempt(
            () ->
                DataSource.of(
                    keys.data(),
                    root.path("data"),
                    folder,
                    question.columns(),
                    keys.split().sealed(),
                    catalog));

    int trials = requireNonNullElse(keys.budget().trials(), usual.trials());
    int rows = keys.budget().rows();
    Arms reader =
        new Arms(
            problem.learners(),
            problem.intake(),
            usual,
            catalog,
            question.settings(trials > 1),
            mistakes);
    List<Arm> arms = reader.arms(keys.arms());
    Map<String, JsonNode> heads =
        problem.learners().plain().readout().isEmpty() ? Map.of() : reader.heads(keys.heads());
    List<Contender> contenders = contenders(arms, heads, trials, catalog, mistakes);
    List<String> armNames = arms.stream().map(Arm::name).toList();
    String baseline =
        mistakes.attempt(() -> baseline(keys.baseline(), armNames, problem)).orElse("");
    List<Long> seeds = requireNonNullElse(keys.seeds(), usual.seeds());
    List<String> headNames = List.copyOf(heads.keySet());
    List<Gate> gates = new ArrayList<>();
    for (int i = 0; i < keys.gates().size(); i++) {
      GateKeys gate = keys.gates().get(i);
      String path = root.path("gates").isArray() ? "/gates/" + i : "/gates";
      mistakes
          .attempt(() -> Gate.of(gate, path, problem, armNames, headNames, baseline, folder))
          .ifPresent(gates::add);
    }
    JsonNode executor =
        Optional.ofNullable(keys.executor())
            .flatMap(spec -> mistakes.attempt(() -> fixed(Kind.EXECUTOR, spec, catalog, untuned)))
            .orElse(null);
    Layout layout = question.layout(keys, usual, contenders, catalog, mistakes);

    ObjectNode resolved = root.deepCopy().put("name", keys.name());
    layout.state(resolved);
    resolved.set("seeds", Json.tree(seeds));
    resolved.putObject("budget").put("trials", trials).put("rows", rows);
    Double seconds = keys.budget().seconds();
    if (seconds != null) {
      resolved.withObjectProperty("budget").put("seconds", seconds);
    }
    ObjectNode armsJson = resolved.putObject("arms");
    arms.forEach(arm -> armsJson.set(arm.name(), arm.toJson()));
    if (!heads.isEmpty()) {
      resolved.putObject("heads").setAll(heads);
    }
    if (!baseline.isEmpty()) {
      resolved.put("baseline", baseline);
    }
    return new Design(
        keys.name(),
        problem,
        usual,
        layout,
        root,
        folder,
        data.orElseThrow(mistakes::stop),
        contenders,
        seeds,
        trials,
        rows,
        requireNonNullElse(seconds, Double.POSITIVE_INFINITY),
        baseline,
        List.copyOf(gates),
        keys.predictions(),
        executor,
        resolved);
  }

  /** Resolves a component that a study may not tune. */
  static JsonNode fixed(Kind kind, JsonNode spec, Catalog catalog, Catalog.Defaults defaults) {
    JsonNode resolved = catalog.resolve(kind, spec, "/" + kind.label(), defaults);
    if (resolved.findValue("choice") != null || resolved.findValue("logUniform") != null) {
      throw new ConfigException(
          "/" + kind.label(), "cannot be tuned: every trial must answer the same question");
    }
    return resolved;
  }

  private static List<Contender> contenders(
      List<Arm> arms, Map<String, JsonNode> heads, int trials, Catalog catalog, Mistakes mistakes) {
    List<Contender> contenders = new ArrayList<>();
    for (Arm arm : arms) {
      if (arm.learner().readout().isPresent()) {
        heads.forEach(
            (name, head) -> {
              if (!head.isMissingNode()) {
                mistakes
                    .attempt(() -> Contender.of(arm, name, Trials.of(arm, head, trials), catalog))
                    .ifPresent(contenders::add);
              }
            });
      } else {
        mistakes
            .attempt(() -> Contender.of(arm, "", Trials.of(arm, null, trials), catalog))
            .ifPresent(contenders::add);
      }
    }
    return List.copyOf(contenders);
  }

  private static String baseline(@Nullable String given, List<String> arms, Problem problem) {
    String named =
        given != null
            ? Keys.oneOf(given, arms, "/baseline")
            : problem.baselines().stream().filter(arms::contains).findFirst().orElse("");
    // Every arm meets the no-skill arm anyway.
    return named.equals(arms.get(0)) ? "" : named;
  }
}
