package glad.api.read;

import glad.api.series.Bars;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A price file, cleaned.
 *
 * @param stretches ordered by symbol, then time; a file that names no symbol is named after itself
 * @param notes one sentence per kind of repair or exclusion, with its count and first line numbers
 * @param findings the same in full, symbol by symbol; empty if the reader gives only notes
 * @param stamps for each symbol whose daily bars were stamped with a time of day or an offset, by
 *     how many milliseconds those stamps follow their bars' times, so that another table with the
 *     same stamps can find the same bars. A stamp with an offset counts as its instant.
 */
public record Prices(
    List<Bars> stretches,
    List<String> notes,
    List<Finding> findings,
    Map<String, Set<Long>> stamps) {
  public Prices {
    stretches = List.copyOf(stretches);
    notes = List.copyOf(notes);
    findings = List.copyOf(findings);
    stamps = Map.copyOf(stamps);
  }

  /** Prices whose daily bars were stamped with dates alone. */
  public Prices(List<Bars> stretches, List<String> notes, List<Finding> findings) {
    this(stretches, notes, findings, Map.of());
  }

  /** Prices with notes alone. */
  public Prices(List<Bars> stretches, List<String> notes) {
    this(stretches, notes, List.of());
  }
}
