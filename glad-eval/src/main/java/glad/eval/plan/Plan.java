package glad.eval.plan;

import glad.api.InputException;
import glad.api.Kind;
import glad.api.series.Bars;
import glad.eval.cell.Cell;
import glad.eval.cell.CellResult;
import glad.eval.data.BarEdits;
import glad.eval.data.Dataset;
import glad.eval.design.Design;
import glad.eval.design.TrainingCutoff;
import glad.eval.fit.Contender;
import glad.eval.fit.TrialConfig;
import glad.eval.panel.Fold;
import glad.eval.panel.Panel;
import glad.eval.problem.FinishedRun;
import glad.runtime.Catalog;
import glad.runtime.io.Hashes;
import glad.runtime.io.Json;
import glad.tensor.Tensor;
import glad.tensor.kernel.Kernels;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;

/**
 * A study laid over its data: every fold and cell, with nothing trained yet.
 *
 * @param folds those of the real bars, by number and then by panel
 * @param cells by history, contender, seed and fold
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
    List<Fold> folds = folds(design, data, notes::add);
    int shuffles = design.layout().shuffles();
    long size =
        (long) design.contenders().size() * folds.size() * (design.seeds().size() + shuffles);
    if (size > MOST_CELLS) {
      throw new InputException(
          "this study has %d cells, and the limit is %d; use fewer arms, heads, seeds or folds"
              .formatted(size, MOST_CELLS));
    }
    folds.stream().map(Fold::panel).distinct().forEach(panel -> design.check(panel, catalog));
    if (folds.stream().anyMatch(fold -> fold.available() > fold.training().length)) {
      notes.add(
          ("Training rows were subsampled to %d per fold (budget.rows) by a fixed uniform draw,"
                  + " the same for every arm and seed. Every test row is scored.")
              .formatted(design.rows()));
    }
    OutsideInputs outside = new OutsideInputs(design, catalog);
    notes.addAll(new Coverage(design, data.outside(), folds).ofStudy(outside.givens()));
    Map<Contender, String> contenderKeys = modelKeys(design, data, catalog, arithmetic);
    Predicate<Contender> folded =
        contender -> data.outside().hasFolds() && !outside.patterns(contender).isEmpty();
    List<Cell> cells = new ArrayList<>(cells(design, contenderKeys, folds, 0, folded));
    contenderKeys.keySet().retainAll(design.contenders()); // Chance has no increments.

    for (int history = 1; history <= shuffles; history++) {
      long shuffle = history;
      List<Fold> byChance =
          design
              .problem()
              .labelling()
              .orElseThrow()
              .chanceFolds(
                  folds,
                  shuffle,
                  () ->
                      folds(
                          design,
                          data.edited(bars -> BarEdits.shuffled(bars, shuffle)),
                          note -> {}));
      cells.addAll(cells(design, contenderKeys, byChance, history, folded));
    }
    return new Plan(design, data, catalog, folds, List.copyOf(cells), List.copyOf(notes));
  }

  /** What each model's cells depend on, apart from their folds and seeds. */
  public static Map<Contender, String> modelKeys(
      Design design, Dataset data, Catalog catalog, String arithmetic) {
    OutsideInputs outside = new OutsideInputs(design, catalog);
    String common = commonKey(design, catalog) + arithmetic;
    Map<Contender, String> keys = new LinkedHashMap<>();
    for (Contender model : design.models()) {
      keys.put(
          model, Hashes.sha256(common + key(model, catalog) + outside.key(model, data.outside())));
    }
    return keys;
  }

  /** This plan with the results of its cells. */
  public FinishedRun finished(Function<Cell, CellResult> results) {
    return new FinishedRun(
        design.problem(), data, design.contenders(), design.seeds(), folds, cells, results);
  }

  /** The dates whose outcomes its arms saw before they came to the study. */
  public List<TrainingCutoff> cutoffs() {
    return new OutsideInputs(design, catalog).cutoffs(data.outside(), design.contenders());
  }

  public List<Panel> panels() {
    return folds.stream().map(Fold::panel).distinct().toList();
  }

  /** A fingerprint of all the data that the study reads. */
  public String dataHash() {
    return Hashes.sha256(panels().stream().map(Panel::hash).collect(Collectors.joining()));
  }

  /** One cell for each distinct key: the work that there is to do. */
  public List<Cell> distinctCells() {
    Map<String, Cell> byKey = new LinkedHashMap<>();
    cells.forEach(cell -> byKey.putIfAbsent(cell.key(), cell));
    return List.copyOf(byKey.values());
  }

  /** A study's folds, by number and then by panel. */
  public static List<Fold> folds(Design design, Dataset data, Consumer<String> notes) {
    return design.layout().folds(data, design.rows(), notes).stream()
        .sorted(Comparator.comparingInt(Fold::number))
        .toList();
  }

  private static List<Cell> cells(
      Design design,
      Map<Contender, String> contenderKeys,
      List<Fold> folds,
      int history,
      Predicate<Contender> folded) {
    List<String> foldKeys =
        folds.stream().map(fold -> fold.span() + fold.panel().hash(fold) + history).toList();
    List<Fold> featuredFolds = history == 0 ? featuredFolds(design, folds) : List.of();
    List<Long> seeds = history == 0 ? design.seeds() : design.seeds().subList(0, 1);
    List<Cell> cells = new ArrayList<>();
    contenderKeys.forEach(
        (contender, contenderKey) -> {
          boolean byFold = folded.test(contender);
          boolean firstHead = design.firstOfEachArm().contains(contender);
          // Supplied predictions would ignore what is done to a window.
          boolean supplied = contender.arm().learner().supplied().isPresent();
          boolean listed = design.contenders().contains(contender);
          boolean stressed = design.layout().stress() && history == 0 && !supplied && listed;
          for (long seed : seeds) {
            boolean firstSeed = contender.deterministic() || seed == seeds.get(0);
            for (int i = 0; i < folds.size(); i++) {
              Fold fold = folds.get(i);
              boolean featured = firstHead && firstSeed && featuredFolds.contains(fold);
              // An outside table may hold rows for each fold, by its number.
              String identity =
                  contenderKey
                      + foldKeys.get(i)
                      + featured
                      + stressed
                      + listed
                      + (supplied || byFold ? fold.number() : "");
              String key = Hashes.sha256(contender.deterministic() ? identity : identity + seed);
              cells.add(
                  new Cell(
                      contender,
                      seed,
                      fold,
                      history,
                      featured,
                      stressed,
                      listed,
                      key.substring(0, 32)));
            }
          }
        });
    return cells;
  }

  private static List<Fold> featuredFolds(Design design, List<Fold> folds) {
    List<Fold> featured = new ArrayList<>();
    for (Panel panel :
        folds.stream().map(Fold::panel).distinct().limit(FinishedRun.FEATURED_PANELS).toList()) {
      List<Fold> own = folds.stream().filter(fold -> fold.panel().equals(panel)).toList();
      featured.add(design.problem().reporting().featured(own));
    }
    return featured;
  }

  /** The settings and code that every cell of the study depends on. */
  private static String commonKey(Design design, Catalog catalog) {
    List<Object> parts = new ArrayList<>(List.of(design.rows()));
    // Nothing in this module computes a cell, so its own code is left out.
    Stream.of(
            Cell.class,
            Panel.class,
            Catalog.class,
            Bars.class,
            Tensor.class,
            Kernels.active().getClass())
        .forEach(type -> parts.add(Hashes.ofCode(type)));
    parts.addAll(design.layout().key(catalog));
    parts.add(design.problem().scoring().key());
    return parts.toString();
  }

  private static String key(Contender contender, Catalog catalog) {
    ArrayNode json = Json.array().add(contender.arm().learner().name());
    for (TrialConfig config : contender.configs()) {
      json.add(config.parameters());
      for (JsonNode part : config.parts()) {
        json.add(part).add(catalog.codeHash(config.learner().partKind(), part));
      }
      if (config.head() != null) {
        json.add(config.head()).add(catalog.codeHash(Kind.HEAD, config.head()));
      }
    }
    return Json.canonical(json);
  }
}
