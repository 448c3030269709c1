package glad.eval.design;

import glad.api.Kind;
import glad.api.encode.Encoder;
import glad.api.forecast.Forecaster;
import glad.api.series.MarketWindow;
import glad.api.target.ClassTarget;
import glad.api.target.PriceTarget;
import glad.api.target.Target;
import glad.eval.Study;
import glad.eval.result.StudyKind;
import glad.runtime.Catalog;
import glad.runtime.Json;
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

  /** After the validation share, this leaves heads over 100,000 rows to fit on. */
  private static final int DEFAULT_ROWS = 140_000;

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

  public static Design of(Study study, Catalog catalog) {
    Fields root = new Fields(Json.parse(study.toJson()), "");
    root.only(
        "name",
        "data",
        "window",
        "target",
        "split",
        "per",
        "seeds",
        "budget",
        "arms",
        "heads",
        "baseline",
        "gates",
        "stress",
        "chance",
        "costs",
        "interval",
        "executor",
        "$schema");
    boolean cases = DataSource.holdsCases(root.get("data").node());
    Catalog.Defaults untuned = new Catalog.Defaults(cases, false);
    JsonNode targetJson =
        cases
            ? null
            : fixed(Kind.TARGET, root.get("target").or("\"volatility\""), catalog, untuned);
    Target target = targetJson == null ? null : catalog.build(Target.class, targetJson, "/target");
    StudyKind kind =
        cases
            ? StudyKind.CASES
            : target instanceof PriceTarget ? StudyKind.FORECAST : StudyKind.CLASSIFICATION;
    refuseUnused(root, kind);
    List<String> labels = target instanceof ClassTarget classes ? classes.columns() : List.of();
    DataSource data = DataSource.parse(root.get("data").node(), study.folder(), labels, catalog);

    Fields budget = root.get("budget").or("{}").only("trials", "rows");
    int trials = budget.get("trials").or(kind == StudyKind.FORECAST ? "2" : "6").integer(1, 1000);
    int rows = budget.get("rows").or("" + DEFAULT_ROWS).integer(200, 50_000_000);
    Arms reader = new Arms(kind, catalog, new Catalog.Defaults(cases, trials > 1));
    List<Arm> arms = reader.arms(root.get("arms"));
    Map<String, JsonNode> heads =
        kind == StudyKind.FORECAST ? Map.of() : reader.heads(root.get("heads"));
    List<Line> lines = lines(arms, heads, trials, catalog);
    List<String> armNames = arms.stream().map(Arm::name).toList();
    String baseline = baseline(root.get("baseline"), armNames);
    List<Long> seeds = seeds(root.get("seeds").or("[1, 2, 3]"));
    Market market =
        target == null || targetJson == null
            ? null
            : market(root, target, targetJson, lines, catalog);
    List<String> headNames = List.copyOf(heads.keySet());
    List<Gate> gates =
        root.get("gates").elements().stream()
            .map(gate -> Gate.parse(gate, kind, armNames, headNames, baseline, study.folder()))
            .toList();
    JsonNode executor =
        root.get("executor")
            .optional(spec -> fixed(Kind.EXECUTOR, spec, catalog, untuned))
            .orElse(null);
    String name = root.get("name").or("\"study\"").text();

    ObjectNode resolved = ((ObjectNode) root.node()).deepCopy().put("name", name);
    if (market != null) {
      resolved.put("window", market.window()).set("target", market.targetJson());
      resolved.set(
          "split", root.get("split").or("{\"type\": \"walk-forward\", \"folds\": 5}").node());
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
        name, kind, study, data, market, lines, seeds, trials, rows, baseline, gates, executor,
        resolved);
  }

  /** The study with its main defaults written out, short enough to edit. */
  public String editable() {
    ObjectNode json = resolved.deepCopy();
    Fields root = new Fields(Json.parse(study.toJson()), "");
    json.putObject("budget")
        .put("trials", trials)
        .setAll((ObjectNode) root.get("budget").or("{}").node());
    json.set("arms", root.get("arms").or(Arms.defaultArms(kind)).node());
    if (json.has("heads")) {
      json.set("heads", root.get("heads").or(Arms.defaultHeads(kind)).node());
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
      Kind kind, Fields spec, Catalog catalog, Catalog.Defaults defaults) {
    JsonNode resolved = catalog.resolve(kind, spec.node(), spec.path(), defaults);
    if (resolved.findValue("choice") != null || resolved.findValue("logUniform") != null) {
      throw spec.fault("cannot be tuned: every trial must answer the same question");
    }
    return resolved;
  }

  private static void refuseUnused(Fields root, StudyKind kind) {
    List<String> unused =
        switch (kind) {
          case CASES -> MARKET_KEYS;
          case CLASSIFICATION -> List.of("costs", "interval");
          case FORECAST -> List.of("heads");
        };
    for (String key : unused) {
      if (root.get(key).isPresent()) {
        String study =
            switch (kind) {
              case CASES -> "labelled cases";
              case CLASSIFICATION -> "classes";
              case FORECAST -> "forecasts";
            };
        throw root.get(key).fault("has no meaning in a study of " + study + "; remove it");
      }
    }
  }

  private static List<Line> lines(
      List<Arm> arms, Map<String, JsonNode> heads, int trials, Catalog catalog) {
    List<Line> lines = new ArrayList<>();
    for (Arm arm : arms) {
      if (arm.mode().hasHead()) {
        heads.forEach((name, head) -> lines.add(Line.of(arm, name, head, trials, catalog)));
      } else {
        lines.add(Line.of(arm, "", null, trials, catalog));
      }
    }
    return List.copyOf(lines);
  }

  private static String baseline(Fields json, List<String> arms) {
    String named =
        json.optional(arm -> arm.oneOf(arms)).orElse(arms.contains("context") ? "context" : "");
    // Every arm meets the no-skill arm anyway.
    return named.equals(arms.get(0)) ? "" : named;
  }

  private static List<Long> seeds(Fields json) {
    List<Long> seeds = json.elements().stream().map(Fields::whole).toList();
    if (!json.node().isArray()
        || seeds.isEmpty()
        || seeds.size() > 1000
        || seeds.stream().distinct().count() < seeds.size()) {
      throw json.expected("a list of 1 to 1000 different whole numbers, such as [1, 2, 3]");
    }
    return seeds;
  }

  private static Market market(
      Fields root, Target target, JsonNode targetJson, List<Line> lines, Catalog catalog) {
    boolean forecast = target instanceof PriceTarget;
    int window = root.get("window").or(forecast ? "9" : "32").integer(2, 4096);
    IntStream.Builder lookBacks = IntStream.builder().add(window).add(target.lookBack());
    for (Line line : lines) {
      if (forecast) {
        line.forEachPart(Forecaster.class, catalog, part -> lookBacks.add(part.lookBack(window)));
      } else {
        line.forEachPart(Encoder.class, catalog, part -> lookBacks.add(part.lookBack(window)));
      }
    }
    if (!forecast) {
      // Reports draw a window's scaled channels whatever its encoder read.
      lookBacks.add(MarketWindow.scaledLookBack(window));
    }
    Fields chance = root.get("chance").or("0");
    return new Market(
        window,
        lookBacks.build().max().orElseThrow(),
        target,
        targetJson,
        Split.parse(root.get("split").node(), forecast ? 0.15 : 0.25),
        root.get("per").or("\"panel\"").oneOf(List.of("panel", "symbol")).equals("symbol"),
        root.get("stress").or("true").bool(),
        chance.node().isBoolean() ? (chance.bool() ? 5 : 0) : chance.integer(0, 1000),
        root.get("costs").or("0.001").number(0, 0.1),
        root.get("interval").or("0.9").number(0.5, 0.999));
  }
}
