package glad.data.layout;

import glad.data.text.Cells;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Where a table keeps its bars.
 *
 * @param headerRow the number of the last header row; rows up to it hold no bars
 * @param header empty if the table has none
 * @param width the most cells that a row of bars may fill
 * @param groups one, or one per symbol if symbols stand side by side
 * @param remarks choices that users should check
 */
public record TableLayout(
    long headerRow, List<String> header, int width, List<Group> groups, List<String> remarks) {

  /** The series in which India's NSE trades ordinary shares; a stock moves between them. */
  public static final Set<String> SHARE_SERIES = Set.of("EQ", "BE", "BZ", "SM", "ST", "SZ");

  /**
   * The columns of one bar, counted from 0.
   *
   * @param symbol empty unless the header names it
   * @param channels in the order of the options' channels
   * @param labels in the order of the options' labels
   */
  public record Group(String symbol, Map<Role, Integer> roles, int[] channels, int[] labels) {
    /** The role's column, or -1. */
    public int column(Role role) {
      return roles.getOrDefault(role, -1);
    }
  }

  /** A column that all groups share, or -1. */
  public int column(Role role) {
    return groups.get(0).column(role);
  }

  /** A column as messages name it. */
  public String name(int column) {
    String name = Cells.at(header, column);
    return name.isEmpty() ? "column " + (column + 1) : Cells.shown(name);
  }

  /** Each role with its column. */
  public String describe() {
    List<String> parts = new ArrayList<>();
    groups.get(0).roles().forEach((role, column) -> parts.add(role.key() + " = " + name(column)));
    return String.join(", ", parts);
  }
}
