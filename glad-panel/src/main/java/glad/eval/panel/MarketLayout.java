package glad.eval.panel;

import glad.api.InputException;
import glad.api.Kind;
import glad.api.series.Bars;
import glad.api.series.MarketMeans;
import glad.api.series.WithinDates;
import glad.api.target.Target;
import glad.eval.data.Dataset;
import glad.eval.keys.Split;
import glad.eval.universe.LeftOut;
import glad.eval.universe.Universe;
import glad.runtime.Catalog;
import glad.runtime.io.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Windows of prices, cut by date.
 *
 * @param lookBack the bars that every window may read, so that all arms get the same dates
 */
public record MarketLayout(
    int window,
    int lookBack,
    Target target,
    JsonNode targetJson,
    Labelling labelling,
    Universe universe,
    Split split,
    boolean perSymbol,
    boolean stress,
    int shuffles)
    implements Layout {
  private static final int MOST_NAMED = 3;

  /** The same for series, which neither a universe nor a stress of candles can judge. */
  public MarketLayout withoutPrices() {
    return new MarketLayout(
        window,
        lookBack,
        target,
        targetJson,
        labelling,
        Universe.ALL,
        split,
        perSymbol,
        false,
        shuffles);
  }

  @Override
  public String question() {
    return target.question();
  }

  @Override
  public String outcomeSource() {
    return "%s \"%s\"".formatted(Kind.TARGET.label(), targetJson.path("type").asString(""));
  }

  @Override
  public int horizon() {
    return target.horizon();
  }

  @Override
  public double validation() {
    return split.validation();
  }

  @Override
  public void state(ObjectNode study) {
    study.put("window", window).set("target", targetJson);
    ObjectNode json =
        study.get("split") instanceof ObjectNode given ? given : study.putObject("split");
    json.put("type", split instanceof Split.Holdout ? "holdout" : "walk-forward");
    if (split instanceof Split.WalkForward walk && walk.every() == null) {
      json.put("folds", walk.folds());
    }
    json.put("validation", split.validation());
  }

  @Override
  public List<Object> key(Catalog catalog) {
    return List.of(
        window,
        lookBack,
        Json.canonical(targetJson),
        catalog.codeHash(Kind.TARGET, targetJson),
        universe,
        split.validation(),
        stress);
  }

  @Override
  public List<Fold> folds(Dataset data, int mostRows, Consumer<String> notes) {
    List<Bars> stretches = included(data, notes);
    List<String> classes = labelling.classes(Framing.copies(stretches));
    List<String> remarks = new ArrayList<>();
    List<Fold> folds = folds(stretches, framing(classes, data), mostRows, remarks::add);
    long firstTest = folds.stream().mapToLong(fold -> fold.span().testFrom()).min().orElseThrow();
    List<String> early = classesKnownBefore(firstTest, stretches, notes);
    if (!early.equals(classes)) {
      return folds(stretches, framing(early, data), mostRows, notes);
    }
    remarks.forEach(notes);
    return folds;
  }

  /** The panels of a model that learns from the outcomes known before {@code until}. */
  public List<MarketPanel> panels(Dataset data, long until, Consumer<String> notes) {
    List<Bars> stretches = included(data, notes);
    return panels(stretches, framing(classesKnownBefore(until, stretches, notes), data), notes);
  }

  public Folds.Rules rules() {
    return new Folds.Rules(
        split, window, lookBack, labelling.leastLookBack(window) - 1, labelling.lead());
  }

  private Framing framing(List<String> classes, Dataset data) {
    return new Framing(window, lookBack, target, labelling, classes, universe, data.outside());
  }

  private List<Fold> folds(
      List<Bars> stretches, Framing framing, int mostRows, Consumer<String> notes) {
    List<Fold> folds = new ArrayList<>();
    List<InputException> shortfalls = new ArrayList<>();
    for (MarketPanel panel : panels(stretches, framing, notes)) {
      try {
        folds.addAll(new Folds(rules(), mostRows, panel).all());
      } catch (InputException tooShort) {
        shortfalls.add(tooShort);
      }
    }
    if (folds.isEmpty()) {
      throw shortfalls.get(0);
    }
    noteSkipped(shortfalls.stream().map(each -> "Skipped: " + each.getMessage()).toList(), notes);
    return List.copyOf(folds);
  }

  /** One panel of all symbols that are long enough for a window, or one panel for each symbol. */
  private List<MarketPanel> panels(List<Bars> stretches, Framing framing, Consumer<String> notes) {
    List<MarketPanel> panels =
        perSymbol
            ? Clocks.bySymbol(stretches).entrySet().stream()
                .map(entry -> new MarketPanel(entry.getKey(), entry.getValue(), framing))
                .toList()
            : List.of(new MarketPanel("", pooled(stretches, notes), framing));
    List<LeftOut> leftOut =
        panels.stream().flatMap(panel -> panel.roster().leftOut().stream()).toList();
    if (!leftOut.isEmpty()) {
      notes.accept(
          "%d rows are inside the universe. Left out, for every arm: %s."
              .formatted(
                  panels.stream().mapToLong(panel -> panel.roster().size()).sum(),
                  LeftOut.inWords(leftOut)));
    }
    return panels;
  }

  /**
   * A symbol without rows stays if it is a peer or counts in the {@link MarketMeans}: else its
   * future would decide that.
   */
  private List<Bars> pooled(List<Bars> stretches, Consumer<String> notes) {
    List<List<Bars>> usable = new ArrayList<>();
    List<String> skipped = new ArrayList<>();
    Map<String, List<Bars>> symbols = Clocks.bySymbol(stretches);
    boolean market = symbols.size() >= WithinDates.FEWEST_ROWS;
    symbols.forEach(
        (symbol, own) -> {
          int longest = own.stream().mapToInt(Bars::size).max().orElseThrow();
          if (longest >= lookBack || (market && longest > MarketMeans.FIRST_BAR)) {
            usable.add(own);
          }
          if (longest < lookBack) {
            skipped.add(
                "Skipped %s: it has %d bars in a row, and one window needs %d."
                    .formatted(symbol, longest, lookBack));
          }
        });
    if (skipped.size() == symbols.size()) {
      return stretches;
    }
    noteSkipped(skipped, notes);
    return Clocks.pooled(Clocks.ofUsualSize(usable, notes));
  }

  private static void noteSkipped(List<String> symbols, Consumer<String> notes) {
    if (symbols.size() <= MOST_NAMED) {
      symbols.forEach(notes);
    } else {
      notes.accept(
          "%s So are %d more symbols with too few bars."
              .formatted(symbols.get(0), symbols.size() - 1));
    }
  }

  /** Excluded symbols go first, so that they decide neither dates nor classes. */
  private List<Bars> included(Dataset data, Consumer<String> notes) {
    universe.remarks(data.stretches().stream().map(Bars::symbol).toList()).forEach(notes);
    List<Bars> included =
        data.stretches().stream().filter(bars -> !universe.excludes(bars.symbol())).toList();
    if (included.isEmpty()) {
      throw new InputException("/universe/exclude: it leaves no symbol");
    }
    return included;
  }

  /** A class that a column shows only later would change every earlier probability. */
  private List<String> classesKnownBefore(long time, List<Bars> stretches, Consumer<String> notes) {
    List<String> all = labelling.classes(Framing.copies(stretches));
    if (target.columns().isEmpty() || time == Long.MAX_VALUE) {
      return all;
    }
    String date = stretches.get(0).scale().format(time);
    List<String> early;
    try {
      early =
          labelling.classes(
              stretches.stream()
                  .map(
                      bars -> bars.slice(0, Math.max(0, bars.countBefore(time) - target.horizon())))
                  .toList());
    } catch (InputException e) {
      throw new InputException(
          "before %s, where testing starts, %s".formatted(date, e.getMessage()), e);
    }
    if (!early.containsAll(all)) {
      notes.accept(
          ("Rows of the classes %s are left out, since none was known before %s, where testing"
                  + " starts. A later start keeps them.")
              .formatted(all.stream().filter(name -> !early.contains(name)).toList(), date));
    }
    return early;
  }
}
