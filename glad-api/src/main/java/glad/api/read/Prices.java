package glad.api.read;

import glad.api.series.Bars;
import java.util.List;

/**
 * A price file, cleaned.
 *
 * @param stretches ordered by symbol, then time; a file that names no symbol is named after itself
 * @param notes one sentence per kind of repair or exclusion, with its count and first line numbers
 */
public record Prices(List<Bars> stretches, List<String> notes) {
  public Prices {
    stretches = List.copyOf(stretches);
    notes = List.copyOf(notes);
  }
}
