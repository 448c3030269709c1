package glad.eval.data;

import glad.api.read.Cases;
import glad.api.read.Finding;
import glad.api.series.Bars;
import glad.api.series.TimeScale;
import glad.eval.outside.Outside;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Everything that a study read: prices or sets of cases, never both.
 *
 * @param stretches ordered by symbol, then time
 * @param notes the readers' repairs and exclusions, in a few lines
 * @param findings the same for prices, in full and ordered by symbol
 * @param stamps as in {@link glad.api.read.Prices#stamps}, while outside tables are yet to be read
 */
public record Dataset(
    List<Bars> stretches,
    List<CaseSet> sets,
    List<String> notes,
    List<Finding> findings,
    Map<String, Set<Long>> stamps,
    Outside outside) {

  /** Data with no inputs from outside. */
  public Dataset(
      List<Bars> stretches, List<CaseSet> sets, List<String> notes, List<Finding> findings) {
    this(stretches, sets, notes, findings, Map.of(), Outside.NONE);
  }

  /** Data with nothing to report in full. */
  public Dataset(List<Bars> stretches, List<CaseSet> sets, List<String> notes) {
    this(stretches, sets, notes, List.of());
  }

  /** A benchmark set with its fixed split. */
  public record CaseSet(String name, Cases train, Cases test) {
    /** A warning, if the test file has classes that no arm can have learnt. */
    public Optional<String> unseenClasses() {
      Set<String> trained = Set.copyOf(train.labels());
      List<String> unseen =
          test.labels().stream().filter(label -> !trained.contains(label)).toList();
      List<String> classes = unseen.stream().distinct().sorted(Cases.CLASS_ORDER).toList();
      String names = String.join(", ", classes.subList(0, Math.min(10, classes.size())));
      return unseen.isEmpty()
          ? Optional.empty()
          : Optional.of(
              "%s: %s %s (%d of %d test cases) %s no training case, so no arm can get those right."
                  .formatted(
                      name,
                      classes.size() == 1 ? "class" : "classes",
                      names,
                      unseen.size(),
                      test.labels().size(),
                      classes.size() == 1 ? "has" : "have"));
    }
  }

  /**
   * Whether a reader cut the symbol's prices after one bar and up to another, so that the move
   * between them is no price change. The move across a mere hole is one.
   */
  public boolean isCut(String symbol, long after, long upTo) {
    TimeScale scale = stretches.get(0).scale();
    // ISO times sort as text, but for a Z, which would sort after a fraction of a second.
    String from = scale.format(after).replace("Z", "");
    String to = scale.format(upTo).replace("Z", "");
    return findings.stream()
        .filter(it -> it.action() == Finding.Action.CUT && it.symbol().equals(symbol))
        .map(it -> it.time().replace("Z", ""))
        .anyMatch(time -> time.compareTo(from) > 0 && time.compareTo(to) <= 0);
  }

  /** The same data with every stretch of bars changed; stretches that become empty are dropped. */
  public Dataset edited(UnaryOperator<Bars> edit) {
    return new Dataset(
        stretches.stream().map(edit).filter(bars -> bars.size() > 0).toList(),
        sets,
        notes,
        findings,
        stamps,
        outside);
  }

  /** The same data with one more note, unless that is empty. */
  public Dataset noting(String note) {
    return note.isEmpty()
        ? this
        : new Dataset(
            stretches,
            sets,
            Stream.concat(Stream.of(note), notes.stream()).toList(),
            findings,
            stamps,
            outside);
  }

  public Dataset with(Outside inputs) {
    return new Dataset(stretches, sets, notes, findings, stamps, inputs);
  }
}
