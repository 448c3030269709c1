package glad.eval.panel;

import glad.api.InputException;
import glad.api.Kind;
import glad.api.series.Bars;
import glad.api.target.Target;
import glad.eval.data.BarSize;
import glad.eval.data.Dataset;
import glad.eval.keys.Split;
import glad.runtime.Catalog;
import glad.runtime.io.Json;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;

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
    Split split,
    boolean perSymbol,
    boolean stress,
    int shuffles)
    implements Layout {

  @Override
  public String question() {
    return target.question();
  }

  @Override
  public List<Object> key(Catalog catalog) {
    return List.of(
        window,
        lookBack,
        Json.canonical(targetJson),
        catalog.codeHash(Kind.TARGET, targetJson),
        split.validation(),
        stress);
  }

  @Override
  public List<Fold> folds(Dataset data, int mostRows, Consumer<String> notes) {
    List<Fold> folds = new ArrayList<>();
    List<MarketPanel> panels = panels(data, notes);
    List<InputException> shortfalls = new ArrayList<>();
    for (MarketPanel panel : panels) {
      try {
        folds.addAll(new Folds(this, mostRows, panel).all());
      } catch (InputException tooShort) {
        shortfalls.add(tooShort);
      }
    }
    if (folds.isEmpty()) {
      throw shortfalls.get(0);
    }
    shortfalls.forEach(shortfall -> notes.accept("Skipped: " + shortfall.getMessage()));
    return List.copyOf(folds);
  }

  /** One panel of all symbols that are long enough for a window, or one panel for each symbol. */
  public List<MarketPanel> panels(Dataset data, Consumer<String> notes) {
    Framing framing =
        new Framing(window, lookBack, target, labelling, labelling.classes(data.stretches()));
    Map<String, List<Bars>> bySymbol =
        data.stretches().stream()
            .collect(Collectors.groupingBy(Bars::symbol, LinkedHashMap::new, Collectors.toList()));
    if (perSymbol) {
      return bySymbol.entrySet().stream()
          .map(entry -> new MarketPanel(entry.getKey(), entry.getValue(), framing))
          .toList();
    }
    int needed = framing.lookBack() + framing.horizon();
    List<List<Bars>> usable = new ArrayList<>();
    List<String> skipped = new ArrayList<>();
    bySymbol.forEach(
        (symbol, stretches) -> {
          int longest = stretches.stream().mapToInt(Bars::size).max().orElseThrow();
          if (longest >= needed) {
            usable.add(stretches);
          } else {
            skipped.add(
                "Skipped %s: it has %d bars in a row, and one labelled window needs %d."
                    .formatted(symbol, longest, needed));
          }
        });
    if (usable.isEmpty()) {
      return List.of(new MarketPanel("", data.stretches(), framing));
    }
    skipped.forEach(notes);
    requireOneBarSize(usable);
    return List.of(new MarketPanel("", usable.stream().flatMap(List::stream).toList(), framing));
  }

  private static void requireOneBarSize(List<List<Bars>> symbols) {
    BarSize first = BarSize.of(symbols.get(0));
    for (List<Bars> stretches : symbols) {
      BarSize size = BarSize.of(stretches);
      if (size.differsFrom(first)) {
        throw new InputException(
            ("%s has %s bars but %s has %s bars. Horizons count bars, so one model cannot serve"
                    + " both: use one bar size, or set \"per\": \"symbol\".")
                .formatted(
                    symbols.get(0).get(0).symbol(),
                    first.inWords(),
                    stretches.get(0).symbol(),
                    size.inWords()));
      }
    }
  }
}
