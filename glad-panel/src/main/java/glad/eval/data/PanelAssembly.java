package glad.eval.data;

import glad.api.InputException;
import glad.api.read.Finding;
import glad.api.read.Prices;
import glad.api.read.ReadOptions;
import glad.api.series.Bars;
import glad.api.series.TimeScale;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Joins what the readers made of each file into the stretches and findings of one panel. */
final class PanelAssembly {
  /** A symbol's stretches, and the file that they came from. */
  private record Symbol(PriceInput origin, List<Bars> stretches) {
    Bars first() {
      return stretches.get(0);
    }

    String timesLike() {
      return origin.path() + " has times like " + first().scale().format(first().time()[0]);
    }
  }

  private final SortedMap<String, Symbol> symbols = new TreeMap<>();
  private final List<Finding> findings = new ArrayList<>();

  void add(PriceInput input, Prices prices) {
    Map<String, List<Bars>> own =
        prices.stretches().stream()
            .filter(bars -> bars.size() > 0)
            .collect(Collectors.groupingBy(Bars::symbol, TreeMap::new, Collectors.toList()));
    Set<String> copies = new HashSet<>();
    own.forEach(
        (name, stretches) -> {
          Symbol other = symbols.putIfAbsent(name, new Symbol(input, stretches));
          if (other != null && !samePrices(other.stretches, stretches)) {
            throw new InputException(
                "%s and %s both hold the symbol \"%s\"; join them into one file, or rename one"
                    .formatted(other.origin.path(), input.path(), name));
          }
          if (other != null) {
            copies.add(name);
            findings.add(
                Finding.note(
                    name,
                    "two files hold the same prices; the first is used, %s, and not %s"
                        .formatted(other.origin.name(), input.name())));
          }
        });
    prices.findings().stream().filter(it -> !copies.contains(it.symbol())).forEach(findings::add);
    if (prices.findings().isEmpty()) {
      prices.notes().forEach(note -> findings.add(Finding.note(input.stem(), note)));
    }
  }

  /** The findings by symbol, once {@link #stretches} has added its own. */
  List<Finding> findings() {
    return findings.stream().sorted(Comparator.comparing(Finding::symbol)).toList();
  }

  /**
   * The stretches by symbol and then time, all on one time scale.
   *
   * @param first the path that a refusal names
   */
  List<Bars> stretches(Path first, ReadOptions options) {
    if (symbols.isEmpty()) {
      throw new InputException(
          findings.stream()
              .filter(it -> it.action() == Finding.Action.LEFT_OUT)
              .map(Finding::detail)
              .findFirst()
              .orElse(first + ": no bars lie between \"from\" and \"to\""));
    }
    leaveOutOddScales();
    List<Bars> stretches = symbols.values().stream().flatMap(it -> it.stretches.stream()).toList();
    for (String channel : options.channels()) {
      if (stretches.stream().noneMatch(bars -> hasValue(bars, channel))) {
        throw new InputException(
            "%s: the channel \"%s\" is empty in every row. Fill it, or take it out of \"channels\"."
                .formatted(first, channel));
      }
    }
    return stretches;
  }

  /** Where no scale has a clear majority, only the user knows which is meant. */
  private void leaveOutOddScales() {
    Collection<List<Symbol>> groups =
        symbols.values().stream()
            .collect(
                Collectors.groupingBy(
                    it -> it.first().scale(),
                    () -> new TreeMap<TimeScale, List<Symbol>>(),
                    Collectors.toList()))
            .values();
    List<Symbol> most = groups.stream().max(Comparator.comparingInt(List::size)).orElseThrow();
    boolean clear = 4 * most.size() >= 3 * symbols.size();
    for (Symbol odd : List.copyOf(symbols.values())) {
      if (odd.first().scale() != most.get(0).first().scale()) {
        String problem =
            ("%s but %s, so they cannot be cut by the same dates. Use one bar size, and set"
                    + " \"timeZone\" for times without a zone.")
                .formatted(odd.timesLike(), most.get(0).timesLike());
        if (!clear) {
          throw new InputException(problem);
        }
        findings.add(Finding.unreadable(odd.first().symbol(), problem));
        symbols.remove(odd.first().symbol());
      }
    }
  }

  private static boolean hasValue(Bars bars, String channel) {
    double[] values = bars.extras().get(channel);
    return values != null && !Arrays.stream(values).allMatch(Double::isNaN);
  }

  private static boolean samePrices(List<Bars> these, List<Bars> those) {
    return these.size() == those.size()
        && IntStream.range(0, these.size())
            .allMatch(
                i ->
                    Snapshots.hash(Snapshots.of(these.get(i)))
                        .equals(Snapshots.hash(Snapshots.of(those.get(i)))));
  }
}
