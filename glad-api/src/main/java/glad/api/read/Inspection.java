package glad.api.read;

import java.util.List;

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
}
