package glad.eval.design;

import static java.util.Objects.requireNonNullElse;

import glad.api.ConfigException;
import glad.api.Kind;
import glad.api.encode.Encoder;
import glad.api.forecast.Forecaster;
import glad.api.series.MarketWindow;
import glad.api.target.ClassTarget;
import glad.api.target.PriceTarget;
import glad.api.target.Target;
import glad.eval.Study;
import glad.eval.keys.DataSource;
import glad.eval.keys.GateKeys;
import glad.eval.keys.Split;
import glad.eval.keys.StudyKeys;
import glad.eval.result.StudyKind;
import glad.runtime.Catalog;
import glad.runtime.Json;
import glad.runtime.config.Keys;
import glad.runtime.config.Mistakes;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * A study that has been checked, with every default filled in. Making one reads no data.
 *
 * @param market null for labelled cases
 * @param lines the no-skill arm first
 * @param baseline the arm to beat, or empty text
 * @param rows the most training rows that a fold uses
 * @param resolved a study file that states all of this in full
 */
public record Design(
    String name,
    StudyKind kind,
    Study study,
    DataSource data,
    @Nullable Market market,
    List<Line> lines,
    List<Long> seeds,
    int trials,
    int rows,
    String baseline,
    List<Gate> gates,
    @Nullable JsonNode executor,
    ObjectNode resolved) {

  private static final List<String> MARKET_KEYS =
      List.of("window", "target", "split", "per", "stress", "chance", "costs", "interval");

  /**
   * What only studies of prices have.
   *
   * @param lookBack the bars that every window may read, so that all arms get the same dates
   * @param chance how many shuffled histories to rerun on
   * @param costs the share of value paid per unit of position changed
   * @param interval the intended coverage of forecast intervals
   */
  public record Market(
      int window,
      int lookBack,
      Target target,
      JsonNode targetJson,
      Split split,
      boolean perSymbol,
      boolean stress,
      int chance,
      double costs,
      double interval) {}

  /** Checks a study, and throws all of its mistakes together. */
  public static Design of(Study study, Catalog catalog) {
    return Mistakes.gather(mistakes -> read(study, catalog, mistakes));
  }

  private static Design read(Study study, Catalog catalog, Mistakes mistakes) {
    ObjectNode root = (ObjectNode) Json.parse(study.toJson());
    StudyKeys keys = StudyKeys.read(root, mistakes);
    boolean cases = DataSource.holdsCases(root.path("data"));
    Catalog.Defaults untuned = new Catalog.Defaults(cases, false);
    JsonNode targetJson = cases ? null : fixed(Kind.TARGET, keys.target(), catalog, untuned);
    Target target = targetJson == null ? null : catalog.build(Target.class, targetJson, "/target");
    StudyKind kind =
        cases
            ? StudyKind.CASES
            : target instanceof PriceTarget ? StudyKind.FORECAST : StudyKind.CLASSIFICATION;
    refuseUnused(root, kind, mistakes);
    List<String> labels = target instanceof ClassTarget classes ? classes.columns() : List.of();
    Optional<DataSource> data =
        mistakes.attempt(
            () -> DataSource.of(keys.data(), root.path("data"), study.folder(), labels, catalog));

    int trials = requireNonNullElse(keys.budget().trials(), kind == StudyKind.FORECAST ? 2 : 6);
    int rows = keys.budget().rows();
    Arms reader = new Arms(kind, catalog, new Catalog.Defaults(cases, trials > 1), mistakes);
    List<Arm> arms = reader.arms(keys.arms());
    Map<String, JsonNode> heads =
        kind == StudyKind.FORECAST ? Map.of() : reader.heads(keys.heads());
    List<Line> lines = lines(arms, heads, trials, catalog, mistakes);
    List<String> armNames = arms.stream().map(Arm::name).toList();
    String baseline = mistakes.attempt(() -> baseline(keys.baseline(), armNames)).orElse("");
    List<Long> seeds = requireNonNullElse(keys.seeds(), List.of(1L, 2L, 3L));
    List<String> headNames = List.copyOf(heads.keySet());
    List<Gate> gates = new ArrayList<>();
    for (int i = 0; i < keys.gates().size(); i++) {
      GateKeys gate = keys.gates().get(i);
      String path = root.path("gates").isArray() ? "/gates/" + i : "/gates";
      mistakes
          .attempt(() -> Gate.of(gate, path, kind, armNames, headNames, baseline, study.folder()))
          .ifPresent(gates::add);
    }
    JsonNode executor =
        Optional.ofNullable(keys.executor())
            .flatMap(spec -> mistakes.attempt(() -> fixed(Kind.EXECUTOR, spec, catalog, untuned)))
            .orElse(null);
    Market market =
        target == null || targetJson == null
            ? null
            : market(keys, target, targetJson, lines, catalog, mistakes);

    ObjectNode resolved = root.deepCopy().put("name", keys.name());
    if (market != null) {
      resolved.put("window", market.window()).set("target", market.targetJson());
      if (!root.hasNonNull("split")) {
        resolved.putObject("split").put("type", "walk-forward").put("folds", 5);
      }
    }
    resolved.set("seeds", Json.tree(seeds));
    resolved.putObject("budget").put("trials", trials).put("rows", rows);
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
        kind,
        study,
        data.orElseThrow(mistakes::stop),
        market,
        lines,
        seeds,
        trials,
        rows,
        baseline,
        List.copyOf(gates),
        executor,
        resolved);
  }

  /** The study with its main defaults written out, short enough to edit. */
  public String editable() {
    ObjectNode json = resolved.deepCopy();
    JsonNode root = Json.parse(study.toJson());
    json.putObject("budget")
        .put("trials", trials)
        .setAll(root.get("budget") instanceof ObjectNode given ? given : Json.object());
    json.set(
        "arms", root.hasNonNull("arms") ? root.get("arms") : Json.parse(Arms.defaultArms(kind)));
    if (json.has("heads")) {
      json.set(
          "heads",
          root.hasNonNull("heads") ? root.get("heads") : Json.parse(Arms.defaultHeads(kind)));
    }
    return Json.pretty(json).strip() + "\n";
  }

  public Market requireMarket() {
    return Objects.requireNonNull(market, "labelled cases have no market settings");
  }

  public Line noSkill() {
    return lines.get(0);
  }

  public Optional<Line> line(String arm, String head) {
    return lines.stream().filter(l -> l.name().equals(arm) && l.head().equals(head)).findFirst();
  }

  public List<Arm> arms() {
    return lines.stream().map(Line::arm).distinct().toList();
  }

  public List<String> heads() {
    return lines.stream().map(Line::head).filter(head -> !head.isEmpty()).distinct().toList();
  }

  private static JsonNode fixed(
      Kind kind, JsonNode spec, Catalog catalog, Catalog.Defaults defaults) {
    JsonNode resolved = catalog.resolve(kind, spec, "/" + kind.label(), defaults);
    if (resolved.findValue("choice") != null || resolved.findValue("logUniform") != null) {
      throw new ConfigException(
          "/" + kind.label(), "cannot be tuned: every trial must answer the same question");
    }
    return resolved;
  }

  private static void refuseUnused(JsonNode root, StudyKind kind, Mistakes mistakes) {
    List<String> unused =
        switch (kind) {
          case CASES -> MARKET_KEYS;
          case CLASSIFICATION -> List.of("costs", "interval");
          case FORECAST -> List.of("heads");
        };
    for (String key : unused) {
      if (root.hasNonNull(key)) {
        String study =
            switch (kind) {
              case CASES -> "labelled cases";
              case CLASSIFICATION -> "classes";
              case FORECAST -> "forecasts";
            };
        mistakes.add("/" + key, "has no meaning in a study of " + study + "; remove it");
      }
    }
  }

  private static List<Line> lines(
      List<Arm> arms, Map<String, JsonNode> heads, int trials, Catalog catalog, Mistakes mistakes) {
    List<Line> lines = new ArrayList<>();
    for (Arm arm : arms) {
      if (arm.mode().hasHead()) {
        heads.forEach(
            (name, head) -> {
              if (!head.isMissingNode()) {
                mistakes
                    .attempt(() -> Line.of(arm, name, head, trials, catalog))
                    .ifPresent(lines::add);
              }
            });
      } else {
        mistakes.attempt(() -> Line.of(arm, "", null, trials, catalog)).ifPresent(lines::add);
      }
    }
    return List.copyOf(lines);
  }

  private static String baseline(@Nullable String given, List<String> arms) {
    String named =
        given != null
            ? Keys.oneOf(given, arms, "/baseline")
            : arms.contains("context") ? "context" : "";
    // Every arm meets the no-skill arm anyway.
    return named.equals(arms.get(0)) ? "" : named;
  }

  private static Market market(
      StudyKeys keys,
      Target target,
      JsonNode targetJson,
      List<Line> lines,
      Catalog catalog,
      Mistakes mistakes) {
    boolean forecast = target instanceof PriceTarget;
    int window = requireNonNullElse(keys.window(), forecast ? 9 : 32);
    IntStream.Builder lookBacks = IntStream.builder().add(window).add(target.lookBack());
    for (Line line : lines) {
      mistakes.attempt(
          () -> {
            if (forecast) {
              line.forEachPart(
                  Forecaster.class, catalog, part -> lookBacks.add(part.lookBack(window)));
            } else {
              line.forEachPart(
                  Encoder.class, catalog, part -> lookBacks.add(part.lookBack(window)));
            }
            return line;
          });
    }
    if (!forecast) {
      // Reports draw a window's scaled channels whatever its encoder read.
      lookBacks.add(MarketWindow.scaledLookBack(window));
    }
    return new Market(
        window,
        lookBacks.build().max().orElseThrow(),
        target,
        targetJson,
        keys.split().toSplit(5, forecast ? 0.15 : 0.25),
        keys.per() == StudyKeys.Per.SYMBOL,
        keys.stress(),
        keys.chance(),
        keys.costs(),
        keys.interval());
  }
}
