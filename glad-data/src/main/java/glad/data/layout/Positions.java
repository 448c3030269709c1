package glad.data.layout;

import glad.data.text.Cells;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Finds the roles in a table without a header, from what its columns hold. */
final class Positions {
  /** Where open, high, low and close stand among four prices, in the orders that vendors use. */
  private static final int[][] ORDERS = {{0, 1, 2, 3}, {2, 1, 0, 3}, {0, 2, 3, 1}};

  private Positions() {}

  /** The roles that the rows support; the close is absent if they leave it open. */
  static Map<Role, Integer> of(FirstRows head, List<List<String>> data, int width) {
    Map<Role, Integer> roles = new EnumMap<>(Role.class);
    int date =
        IntStream.range(0, width).filter(i -> head.holdsDates(data, i)).findFirst().orElse(-1);
    if (date < 0) {
      return roles;
    }
    roles.put(Role.DATE, date);
    int first = date + 1;
    if (Cells.at(data.get(0), first).matches("\\d{1,2}:\\d\\d.*")) {
      roles.put(Role.TIME, first++);
    }
    if (date > 0 && !FirstRows.holdsNumbers(data, 0)) {
      roles.put(Role.SYMBOL, 0);
    } else if (first < width && !FirstRows.holdsNumbers(data, first)) {
      roles.put(Role.SYMBOL, first++);
    }
    if (width - first == 1) {
      roles.put(Role.CLOSE, first);
      return roles;
    }
    int prices = first;
    boolean compactTime =
        !roles.containsKey(Role.TIME)
            && data.stream().allMatch(row -> Cells.at(row, prices).matches("\\d{1,6}"))
            && !FirstRows.holdsCandles(data, first, first + 1, first + 2, first + 3)
            && FirstRows.holdsCandles(data, first + 1, first + 2, first + 3, first + 4)
            && tracks(data, first + 3, first + 4);
    if (compactTime) {
      roles.put(Role.TIME, first++);
    }
    for (int[] at : ORDERS) {
      if (FirstRows.holdsCandles(
          data, first + at[0], first + at[1], first + at[2], first + at[3])) {
        roles.put(Role.OPEN, first + at[0]);
        roles.put(Role.HIGH, first + at[1]);
        roles.put(Role.LOW, first + at[2]);
        roles.put(Role.CLOSE, first + at[3]);
        addVolume(roles, data, first + 4, width);
        break;
      }
    }
    return roles;
  }

  /** A fifth price is an adjusted close if the volume ends the row, and otherwise an average. */
  private static void addVolume(
      Map<Role, Integer> roles, List<List<String>> data, int next, int width) {
    boolean fifthPrice = next + 1 < width && tracks(data, next, next - 1);
    if (fifthPrice && next + 2 == width) {
      roles.put(Role.ADJ_CLOSE, next);
    }
    int volume = fifthPrice ? next + 1 : next;
    if (FirstRows.holdsNumbers(data, volume)) {
      roles.put(Role.VOLUME, volume);
    }
  }

  /** Whether one column moves with another, as prices do and volumes do not. */
  private static boolean tracks(List<List<String>> data, int column, int price) {
    double[] ratios =
        data.stream()
            .mapToDouble(row -> FirstRows.number(row, column) / FirstRows.number(row, price))
            .toArray();
    long steady =
        IntStream.range(1, ratios.length)
            .filter(i -> ratios[i] < 2 && Math.abs(ratios[i] / ratios[i - 1] - 1) < 0.05)
            .count();
    return 5 * steady >= 4L * (ratios.length - 1);
  }
}
