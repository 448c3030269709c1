package glad.eval.run;

import glad.api.InputException;
import glad.api.Kind;
import glad.api.encode.Encoder;
import glad.api.forecast.Forecaster;
import glad.api.series.Bars;
import glad.eval.data.BarEdits;
import glad.eval.data.Dataset;
import glad.eval.data.Fold;
import glad.eval.data.Folds;
import glad.eval.data.MarketPanel;
import glad.eval.data.Panel;
import glad.eval.design.Design;
import glad.eval.design.Line;
import glad.eval.design.Recipe;
import glad.eval.result.StudyKind;
import glad.runtime.Catalog;
import glad.runtime.Hashes;
import glad.runtime.Json;
import glad.tensor.Tensor;
import glad.tensor.kernel.Kernels;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;

/**
 * A study laid over its data: every fold and cell, with nothing trained yet.
 *
 * @param folds those of the real bars, by number and then by panel
 * @param cells by history, line, seed and fold
 * @param notes repairs, exclusions and subsampling
 */
public record Plan(
    Design design,
    Dataset data,
    Catalog catalog,
    List<Fold> folds,
    List<Cell> cells,
    List<String> notes) {

  private static final int MOST_CELLS = 500_000;

  /** How many panels, where each symbol or set is one, the report explains. */
  public static final int FEATURED_PANELS = 4;

  /** Plans a run on this machine. */
  public static Plan of(Design design, Dataset data, Catalog catalog) {
    return of(design, data, catalog, arithmetic());
  }

  /** What decides the last bits of a result, apart from our own code. */
  public static String arithmetic() {
    return "%s kernels, Java %d, %s"
        .formatted(
            Kernels.active().name(), Runtime.version().feature(), System.getProperty("os.arch"));
  }

  /** Plans a run whose cells are computed with the given {@link #arithmetic}. */
  static Plan of(Design design, Dataset data, Catalog catalog, String arithmetic) {
    List<String> notes = new ArrayList<>(data.notes());
    List<Fold> folds = sorted(Folds.of(design, data, notes::add));
    int shuffles = design.market() == null ? 0 : design.market().chance();
    long size = (long) design.lines().size() * folds.size() * (design.seeds().size() + shuffles);
    if (size > MOST_CELLS) {
      throw new InputException(
          "this study has %d cells, and the limit is %d; use fewer arms, heads, seeds or folds"
              .formatted(size, MOST_CELLS));
    }
    folds.stream().map(Fold::panel).distinct().forEach(panel -> check(design, panel, catalog));
    if (folds.stream().anyMatch(fold -> fold.available() > fold.training().length)) {
      notes.add(
          ("Training rows were subsampled to %d per fold (budget.rows) by a fixed uniform draw,"
                  + " the same for every arm and seed. Every test row is scored.")
              .formatted(design.rows()));
    }
    Map<Line, String> lineKeys = new LinkedHashMap<>();
    String common = commonKey(design, catalog) + arithmetic;
    design.lines().forEach(line -> lineKeys.put(line, Hashes.sha256(common + key(line, catalog))));
    List<Cell> cells = new ArrayList<>(cells(design, lineKeys, folds, 0));
    for (int history = 1; history <= shuffles; history++) {
      long shuffle = history;
      Dataset shuffled = data.edited(bars -> BarEdits.shuffled(bars, shuffle));
      cells.addAll(cells(design, lineKeys, sorted(Folds.of(design, shuffled, n -> {})), history));
    }
    return new Plan(design, data, catalog, folds, List.copyOf(cells), List.copyOf(notes));
  }

  /** Lets each encoder and forecaster refuse this panel's windows. */
  public static void check(Design design, Panel panel, Catalog catalog) {
    for (Line line : design.lines()) {
      if (design.kind() == StudyKind.FORECAST) {
        line.forEachPart(
            Forecaster.class, catalog, part -> part.check(((MarketPanel) panel).framing().task()));
      } else {
        line.forEachPart(Encoder.class, catalog, part -> part.check(panel.shape()));
      }
    }
  }

  public List<Panel> panels() {
    return folds.stream().map(Fold::panel).distinct().toList();
  }

  /** One cell for each distinct key: the work that there is to do. */
  public List<Cell> distinctCells() {
    Map<String, Cell> byKey = new LinkedHashMap<>();
    cells.forEach(cell -> byKey.putIfAbsent(cell.key(), cell));
    return List.copyOf(byKey.values());
  }

  private static List<Fold> sorted(List<Fold> folds) {
    return folds.stream().sorted(Comparator.comparingInt(Fold::number)).toList();
  }

  private static List<Cell> cells(
      Design design, Map<Line, String> lineKeys, List<Fold> folds, int history) {
    List<String> foldKeys =
        folds.stream().map(fold -> fold.span() + fold.panel().hash(fold) + (history > 0)).toList();
    List<Fold> featuredFolds = history == 0 ? featuredFolds(design, folds) : List.of();
    List<Long> seeds = history == 0 ? design.seeds() : design.seeds().subList(0, 1);
    List<Cell> cells = new ArrayList<>();
    lineKeys.forEach(
        (line, lineKey) -> {
          boolean firstHead = line.head().isEmpty() || line.head().equals(design.heads().get(0));
          for (long seed : seeds) {
            boolean firstSeed = line.deterministic() || seed == seeds.get(0);
            for (int i = 0; i < folds.size(); i++) {
              Fold fold = folds.get(i);
              boolean featured = firstHead && firstSeed && featuredFolds.contains(fold);
              String identity = lineKey + foldKeys.get(i) + featured;
              String key = Hashes.sha256(line.deterministic() ? identity : identity + seed);
              cells.add(new Cell(line, seed, fold, history, featured, key.substring(0, 32)));
            }
          }
        });
    return cells;
  }

  /** A classifier's last fold knows most; a forecaster's first precedes every test period. */
  private static List<Fold> featuredFolds(Design design, List<Fold> folds) {
    List<Fold> featured = new ArrayList<>();
    for (Panel panel : folds.stream().map(Fold::panel).distinct().limit(FEATURED_PANELS).toList()) {
      List<Fold> own = folds.stream().filter(fold -> fold.panel().equals(panel)).toList();
      featured.add(own.get(design.kind() == StudyKind.FORECAST ? 0 : own.size() - 1));
    }
    return featured;
  }

  /** The settings and code that every cell of the study depends on. */
  private static String commonKey(Design design, Catalog catalog) {
    List<Object> parts = new ArrayList<>(List.of(design.rows()));
    Stream.of(Plan.class, Catalog.class, Bars.class, Tensor.class, Kernels.active().getClass())
        .forEach(type -> parts.add(Hashes.ofCode(type)));
    Design.Market market = design.market();
    if (market != null) {
      parts.addAll(
          List.of(
              market.window(),
              market.lookBack(),
              Json.canonical(market.targetJson()),
              catalog.codeHash(Kind.TARGET, market.targetJson()),
              market.split().validation(),
              market.stress(),
              market.interval()));
    }
    return parts.toString();
  }

  private static String key(Line line, Catalog catalog) {
    ArrayNode json = Json.array().add(line.arm().mode().name());
    for (Recipe recipe : line.recipes()) {
      json.add(recipe.parameters());
      for (JsonNode part : recipe.parts()) {
        json.add(part).add(catalog.codeHash(recipe.mode().partKind(), part));
      }
      if (recipe.head() != null) {
        json.add(recipe.head()).add(catalog.codeHash(Kind.HEAD, recipe.head()));
      }
    }
    return Json.canonical(json);
  }
}
