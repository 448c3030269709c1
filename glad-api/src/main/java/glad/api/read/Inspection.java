package glad.api.read;

import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;

/**
 * How a price file was read.
 *
 * @param summary lines for people: columns chosen, range, bar size, gaps, repairs, suspected splits
 * @param rows the bars before adjustment or repair, by symbol and oldest first, each as the texts
 *     {@code symbol, time, open, high, low, close, volume}, with ISO times; made on demand
 */
public record Inspection(List<String> summary, Iterable<List<String>> rows) {
  public Inspection {
    summary = List.copyOf(summary);
  }

  /** The rows of several inspections in turn, each of which is asked for only when it is due. */
  public static Iterable<List<String>> rowsOf(Iterable<Inspection> inspections) {
    // A flattened stream's iterator would buffer all the rows of an inspection.
    return () ->
        new Iterator<>() {
          private final Iterator<Inspection> rest = inspections.iterator();
          private Iterator<List<String>> rows = Collections.emptyIterator();

          @Override
          public boolean hasNext() {
            while (!rows.hasNext() && rest.hasNext()) {
              rows = rest.next().rows().iterator();
            }
            return rows.hasNext();
          }

          @Override
          public List<String> next() {
            if (!hasNext()) {
              throw new NoSuchElementException();
            }
            return rows.next();
          }
        };
  }
}
