package glad.api.read;

import glad.api.series.Bars;
import java.util.List;

/**
 * A price file, cleaned.
 *
 * @param stretches ordered by symbol, then time; a file that names no symbol is named after itself
 * @param notes one sentence per kind of repair or exclusion, with its count and first line numbers
 * @param findings the same in full, symbol by symbol; empty if the reader gives only notes
 */
public record Prices(List<Bars> stretches, List<String> notes, List<Finding> findings) {
  public Prices {
    stretches = List.copyOf(stretches);
    notes = List.copyOf(notes);
    findings = List.copyOf(findings);
  }

  /** Prices with notes alone. */
  public Prices(List<Bars> stretches, List<String> notes) {
    this(stretches, notes, List.of());
  }
}
