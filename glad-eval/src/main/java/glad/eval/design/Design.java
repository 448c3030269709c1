package glad.eval.design;

import static java.util.Objects.requireNonNullElse;

import glad.api.ConfigException;
import glad.api.InputException;
import glad.api.Kind;
import glad.eval.data.DataSize;
import glad.eval.data.Dataset;
import glad.eval.fit.Arm;
import glad.eval.fit.Contender;
import glad.eval.keys.DataSource;
import glad.eval.keys.GateKeys;
import glad.eval.keys.RowFiles;
import glad.eval.keys.Split;
import glad.eval.keys.StudyKeys;
import glad.eval.panel.Layout;
import glad.eval.panel.MarketLayout;
import glad.eval.panel.Panel;
import glad.eval.problem.FinishedRun;
import glad.eval.problem.MarketProblem;
import glad.eval.problem.Problem;
import glad.eval.problem.classes.LabelledCases;
import glad.runtime.Catalog;
import glad.runtime.config.Keys;
import glad.runtime.config.Mistakes;
import glad.runtime.io.Json;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * A study that has been checked, with every default filled in. Making one reads no data.
 *
 * @param market empty for labelled cases
 * @param written the study as the user wrote it, with paths that start from {@code folder}
 * @param contenders the no-skill arm first
 * @param baseline the arm to beat, or empty text
 * @param rows the most training rows that a fold uses
 * @param seconds the longest that a cell may run; infinite for no limit
 * @param resolved a study file that states all of this in full
 */
public record Design(
    String name,
    Problem problem,
    Problem.Defaults usual,
    Optional<Market> market,
    ObjectNode written,
    Path folder,
    DataSource data,
    List<Contender> contenders,
    List<Long> seeds,
    int trials,
    int rows,
    double seconds,
    String baseline,
    List<Gate> gates,
    RowFiles predictions,
    @Nullable JsonNode executor,
    ObjectNode resolved) {

  /** A study of prices: what it asks, and how it cuts them. */
  public record Market(MarketProblem problem, MarketLayout layout) {}

  /** Checks a study, and throws all of its mistakes together. */
  public static Design of(JsonNode study, Path folder, Catalog catalog) {
    return Mistakes.gather(
        mistakes -> read((ObjectNode) study, folder, DataSize.UNKNOWN, catalog, mistakes));
  }

  /** A study that names no arms gets defaults that suit the amount of its data. */
  public Design sizedFor(Dataset dataset, Catalog catalog) {
    DataSize size = DataSize.of(dataset);
    return written.hasNonNull("arms") || problem.defaults(size).equals(usual)
        ? this
        : Mistakes.gather(mistakes -> read(written, folder, size, catalog, mistakes));
  }

  /**
   * Checks that this machine can train the heads. One that it cannot is refused if the study names
   * it, and otherwise left out of the defaults, with a note.
   */
  public Design trainable(Dataset dataset, Catalog catalog, Consumer<String> notes) {
    ObjectNode kept = Json.object();
    resolved.path("heads").properties().forEach(head -> kept.set(head.getKey(), head.getValue()));
    for (Contender contender : contenders) {
      try {
        if (kept.has(contender.head())) {
          contender.checkHeads(catalog);
        }
      } catch (InputException unavailable) {
        if (written.hasNonNull("heads") || kept.size() == 1) {
          throw unavailable;
        }
        kept.remove(contender.head());
        notes.accept(
            "The default heads leave out " + contender.head() + ". " + unavailable.getMessage());
      }
    }
    if (kept.size() == resolved.path("heads").size()) {
      return this;
    }
    ObjectNode fewer = written.deepCopy().set("heads", kept);
    DataSize size = written.hasNonNull("arms") ? DataSize.UNKNOWN : DataSize.of(dataset);
    return Mistakes.gather(mistakes -> read(fewer, folder, size, catalog, mistakes));
  }

  private static Design read(
      ObjectNode root, Path folder, DataSize size, Catalog catalog, Mistakes mistakes) {
    StudyKeys keys = StudyKeys.read(root, mistakes);
    boolean cases = DataSource.holdsCases(root.path("data"));
    Catalog.Defaults untuned = new Catalog.Defaults(cases, false);
    Optional<Question> question =
        cases ? Optional.empty() : Optional.of(Question.of(keys, catalog));
    Problem problem = question.<Problem>map(Question::problem).orElseGet(LabelledCases::new);
    Problem.Defaults usual = problem.defaults(size);
    problem.traits().unusedKeys().stream()
        .filter(root::hasNonNull)
        .forEach(
            key ->
                mistakes.add(
                    "/" + key,
                    "has no meaning in a study of " + problem.traits().noun() + "; remove it"));
    List<String> labels = question.map(asked -> asked.problem().columns()).orElse(List.of());
    Optional<DataSource> data =
        mistakes.attempt(
            () ->
                DataSource.of(
                    keys.data(),
                    root.path("data"),
                    folder,
                    labels,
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
            new Catalog.Defaults(cases, trials > 1),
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
    Optional<Market> market =
        question.map(asked -> asked.market(keys, usual, contenders, catalog, mistakes));

    ObjectNode resolved = root.deepCopy().put("name", keys.name());
    if (market.isPresent()) {
      MarketLayout layout = market.get().layout();
      resolved.put("window", layout.window()).set("target", layout.targetJson());
      state(layout.split(), resolved);
    }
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
        market,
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

  /**
   * Writes out what the split left to defaults, since those follow the kind and size of a study.
   */
  private static void state(Split split, ObjectNode resolved) {
    ObjectNode json =
        resolved.get("split") instanceof ObjectNode given ? given : resolved.putObject("split");
    json.put("type", split instanceof Split.Holdout ? "holdout" : "walk-forward");
    if (split instanceof Split.WalkForward walk && walk.every() == null) {
      json.put("folds", walk.folds());
    }
    json.put("validation", split.validation());
  }

  /** The study with its main defaults written out, short enough to edit. */
  public String editable() {
    ObjectNode json = resolved.deepCopy();
    json.putObject("budget")
        .put("trials", trials)
        .setAll(written.get("budget") instanceof ObjectNode given ? given : Json.object());
    Map.of("arms", usual.arms(), "heads", usual.heads())
        .forEach(
            (key, fallback) -> {
              if (json.has(key)) {
                json.set(key, written.hasNonNull(key) ? written.get(key) : Json.parse(fallback));
              }
            });
    return Json.pretty(json).strip() + "\n";
  }

  public Layout layout() {
    return market.<Layout>map(Market::layout).orElseGet(Layout.Cases::new);
  }

  /** Lets each encoder and forecaster refuse this panel's windows. */
  public void check(Panel panel, Catalog catalog) {
    contenders.forEach(contender -> contender.check(panel, catalog));
  }

  public Contender noSkill() {
    return contenders.get(0);
  }

  /**
   * The baseline as a contender meets it: under the same head, or the one that its predictions
   * name, and otherwise under the first.
   */
  public Optional<Contender> baselineFor(Contender other) {
    String head =
        other
            .arm()
            .learner()
            .supplied()
            .flatMap(json -> json.path("head").stringValueOpt())
            .orElse(other.head());
    return contender(baseline, head)
        .or(() -> contenders.stream().filter(each -> each.name().equals(baseline)).findFirst());
  }

  public Optional<Contender> contender(String arm, String head) {
    return contenders.stream()
        .filter(each -> each.name().equals(arm) && each.head().equals(head))
        .findFirst();
  }

  /** Each arm under its first head, the no-skill arm first. */
  public List<Contender> firstOfEachArm() {
    return FinishedRun.group(contenders, Contender::name).values().stream()
        .map(heads -> heads.get(0))
        .toList();
  }

  public List<Arm> arms() {
    return contenders.stream().map(Contender::arm).distinct().toList();
  }

  public List<String> heads() {
    return contenders.stream()
        .map(Contender::head)
        .filter(head -> !head.isEmpty())
        .distinct()
        .toList();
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
