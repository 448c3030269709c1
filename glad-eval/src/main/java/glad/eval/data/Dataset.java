package glad.eval.data;

import glad.api.read.Cases;
import glad.api.series.Bars;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Everything that a study read: prices or sets of cases, never both.
 *
 * @param stretches ordered by symbol, then time
 * @param notes the readers' repairs and exclusions
 */
public record Dataset(List<Bars> stretches, List<CaseSet> sets, List<String> notes) {

  /** A benchmark set with its fixed split. */
  public record CaseSet(String name, Cases train, Cases test) {}

  /** The same data with every stretch of bars changed; stretches that become empty are dropped. */
  public Dataset edited(UnaryOperator<Bars> edit) {
    return new Dataset(
        stretches.stream().map(edit).filter(bars -> bars.size() > 0).toList(), sets, notes);
  }

  /** The same data with one more note, unless that is empty. */
  public Dataset noting(String note) {
    return note.isEmpty()
        ? this
        : new Dataset(stretches, sets, Stream.concat(Stream.of(note), notes.stream()).toList());
  }
}
