package glad.eval.universe;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * The windows of one symbol that are outside the universe for one reason.
 *
 * @param from with {@code to}, the first and last of them, as ISO text
 */
public record LeftOut(String symbol, Exclusion reason, int rows, String from, String to) {

  /** How many rows each reason left out, as in "12 outside universe.top, 3 ...". */
  public static String inWords(List<LeftOut> all) {
    Map<Exclusion, Long> counts = new EnumMap<>(Exclusion.class);
    all.forEach(each -> counts.merge(each.reason, (long) each.rows, Long::sum));
    return counts.entrySet().stream()
        .map(count -> count.getValue() + " " + count.getKey().words())
        .collect(Collectors.joining(", "));
  }

  LeftOut followedBy(LeftOut later) {
    return new LeftOut(symbol, reason, rows + later.rows, from, later.to);
  }
}
