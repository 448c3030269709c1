package glad.data.text;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** What can be said of a cell before its column's meaning is known. */
public final class Cells {
  /** What a decoder writes for bytes that are not in its encoding. */
  public static final char UNDECODED = '\uFFFD';

  private static final Set<String> MISSING =
      Set.of(
          "",
          "-",
          "--",
          "---",
          "\u2013",
          "\u2014",
          ".",
          "?",
          "null",
          "(null)",
          "\\n",
          "nan",
          "nat",
          "na",
          "<na>",
          "n/a",
          "n.a.",
          "nd",
          "n/d",
          "none",
          "nil",
          "#n/a",
          "#n/a n/a",
          "#nv",
          "#n/d",
          "#value!",
          "#div/0!",
          "#num!",
          "missing");
  private static final Pattern ACCENTS = Pattern.compile("\\p{M}+");
  private static final int LONGEST_SHOWN = 60;

  private Cells() {}

  /** A cell without padding or a spreadsheet's text guards; empty if the row has no such cell. */
  public static String at(List<String> row, int column) {
    if (column < 0 || column >= row.size()) {
      return "";
    }
    String cell = row.get(column);
    int from = 0;
    int to = cell.length();
    while (from < to && (isSpace(cell.charAt(from)) || cell.charAt(from) == '\'')) {
      from++;
    }
    while (from < to && (isSpace(cell.charAt(to - 1)) || cell.charAt(to - 1) == '\'')) {
      to--;
    }
    boolean formula = to - from > 2 && cell.startsWith("=\"", from) && cell.charAt(to - 1) == '"';
    return formula ? cell.substring(from + 2, to - 1) : cell.substring(from, to);
  }

  /** The cells up to the last one that is not blank. */
  public static int width(List<String> row) {
    int width = row.size();
    while (width > 0 && at(row, width - 1).isEmpty()) {
      width--;
    }
    return width;
  }

  public static boolean isMissing(String cell) {
    boolean number = !cell.isEmpty() && isDigit(cell.charAt(0));
    return !number && MISSING.contains(cell.toLowerCase(Locale.ROOT));
  }

  public static boolean isUndecoded(String cell) {
    return cell.indexOf(UNDECODED) >= 0 || cell.indexOf('\0') >= 0;
  }

  /** Lower case, without accents. */
  public static String fold(String text) {
    String lower = text.toLowerCase(Locale.ROOT);
    for (int i = 0; i < lower.length(); i++) {
      if (lower.charAt(i) > 127) {
        return ACCENTS.matcher(Normalizer.normalize(lower, Normalizer.Form.NFKD)).replaceAll("");
      }
    }
    return lower;
  }

  /** In quotes, short and printable, for a message. */
  public static String shown(String cell) {
    String cut = cell.length() > LONGEST_SHOWN ? cell.substring(0, LONGEST_SHOWN) + "..." : cell;
    return '"' + cut.replaceAll("\\p{Cc}", "?") + '"';
  }

  static boolean isDigit(char c) {
    return c >= '0' && c <= '9';
  }

  static boolean isSpace(char c) {
    return c == ' ' || c == '\t' || (c > 127 && (Character.isSpaceChar(c) || isInvisible(c)));
  }

  private static boolean isInvisible(char c) {
    return Character.getType(c) == Character.FORMAT;
  }
}
