package glad.eval.design;

import static java.util.Objects.requireNonNullElse;
import static java.util.Objects.requireNonNullElseGet;

import glad.api.ConfigException;
import glad.api.InputException;
import glad.api.Kind;
import glad.eval.data.DataSize;
import glad.eval.fit.Arm;
import glad.eval.fit.Contender;
import glad.eval.fit.Memo;
import glad.eval.keys.DataSource;
import glad.eval.keys.GateKeys;
import glad.eval.keys.StudyKeys;
import glad.eval.panel.Layout;
import glad.eval.problem.Defaults;
import glad.eval.problem.Problem;
import glad.runtime.Catalog;
import glad.runtime.config.Keys;
import glad.runtime.config.Mistakes;
import glad.runtime.io.Json;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Checks a study's keys, and fills in their defaults. */
final class DesignReader {
  private DesignReader() {}

  /** Throws all of the study's mistakes together. */
  static Design read(
      ObjectNode root, Path folder, Design.@Nullable Sizing sizing, Catalog catalog) {
    return Mistakes.gather(mistakes -> read(root, folder, sizing, catalog, mistakes));
  }

  private static Design read(
      ObjectNode root,
      Path folder,
      Design.@Nullable Sizing sizing,
      Catalog catalog,
      Mistakes mistakes) {
    StudyKeys keys = StudyKeys.read(root, mistakes);
    Question question =
        DataSource.holdsCases(root.path("data"))
            ? new Question.OfCases()
            : Question.OfPrices.of(keys, catalog);
    Catalog.Defaults untuned = question.settings(false);
    Problem problem = question.problem();
    Defaults defaults = problem.traits().defaults();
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
                question.source(
                    DataSource.of(
                        keys.data(),
                        root.path("data"),
                        folder,
                        question.columns(),
                        keys.split().sealed(),
                        catalog)));

    // The data are read as late as can be, and not at all once a mistake is known.
    Memo sized = new Memo();
    Supplier<Defaults.Sized> bySize =
        () ->
            sized.get(
                keys,
                Defaults.Sized.class,
                () ->
                    defaults
                        .bySize()
                        .apply(
                            sizing == null || !mistakes.isEmpty()
                                ? DataSize.UNKNOWN
                                : sizing.of(data.orElseThrow(), keys)));
    int trials = requireNonNullElse(keys.budget().trials(), defaults.trials());
    int rows = keys.budget().rows();
    Arms reader = new Arms(problem.learners(), catalog, question.settings(trials > 1), mistakes);

    List<Arm> arms =
        reader.arms(requireNonNullElseGet(keys.arms(), () -> Json.parse(bySize.get().arms())));
    Map<String, JsonNode> heads =
        problem.learners().plain().readout().isEmpty()
            ? new LinkedHashMap<>()
            : reader.heads(
                requireNonNullElseGet(keys.heads(), () -> Json.parse(bySize.get().heads())));
    List<Contender> contenders = contenders(arms, heads, trials, catalog, mistakes);
    Defaults.Sized usual = bySize.get();
    List<String> notes = new ArrayList<>();
    if (!usual.note().isEmpty() && (keys.arms() == null || keys.seeds() == null)) {
      notes.add(usual.note());
    }
    if (sizing != null) {
      dropUntrainable(contenders, heads, keys.heads() != null, catalog, notes);
    }
    List<String> armNames = arms.stream().map(Arm::name).toList();
    String baseline =
        mistakes.attempt(() -> baseline(keys.baseline(), armNames, defaults)).orElse("");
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
        List.copyOf(notes),
        layout,
        root,
        folder,
        data.orElseThrow(mistakes::stop),
        List.copyOf(contenders),
        Addition.of(contenders, baseline, problem.scoring().link()),
        seeds,
        trials,
        rows,
        requireNonNullElse(seconds, Double.POSITIVE_INFINITY),
        baseline,
        mistakes.attempt(() -> Worthwhile.of(keys.worthwhile())).orElse(Worthwhile.USUAL),
        List.copyOf(gates),
        keys.predictions(),
        executor,
        resolved);
  }

  /** A head that this machine cannot train is refused if it was named, and otherwise left out. */
  private static void dropUntrainable(
      List<Contender> contenders,
      Map<String, JsonNode> heads,
      boolean named,
      Catalog catalog,
      List<String> notes) {
    for (String head : List.copyOf(heads.keySet())) {
      try {
        contenders.stream()
            .filter(each -> each.head().equals(head))
            .limit(1)
            .forEach(each -> each.checkHeads(catalog));
      } catch (InputException unavailable) {
        if (named || heads.size() == 1) {
          throw unavailable;
        }
        heads.remove(head);
        contenders.removeIf(each -> each.head().equals(head));
        notes.add("The default heads leave out " + head + ". " + unavailable.getMessage());
      }
    }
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
    return contenders;
  }

  private static String baseline(@Nullable String given, List<String> arms, Defaults defaults) {
    String named =
        given != null
            ? Keys.oneOf(given, arms, "/baseline")
            : defaults.baselines().stream().filter(arms::contains).findFirst().orElse("");
    // Every arm meets the no-skill arm anyway.
    return named.equals(arms.get(0)) ? "" : named;
  }
}
