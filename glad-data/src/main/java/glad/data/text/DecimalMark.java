package glad.data.text;

import ch.randelshofer.fastdoubleparser.JavaDoubleParser;
import java.math.BigDecimal;
import java.util.Currency;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/**
 * The two ways to write numbers. Grouping is checked strictly, so most numbers are valid under only
 * one of them, which is how a file shows which it uses.
 */
public enum DecimalMark {
  POINT('.', ','),
  COMMA(',', '.');

  private static final double[] POWERS_OF_TEN =
      DoubleStream.iterate(1, power -> power * 10).limit(23).toArray();
  private static final int EXACT_DIGITS = 15;
  private static final int LONGEST = 400;
  private static final Map<String, Integer> MULTIPLIERS =
      Map.ofEntries(
          Map.entry("k", 3),
          Map.entry("tsd", 3),
          Map.entry("万", 4),
          Map.entry("萬", 4),
          Map.entry("m", 6),
          Map.entry("mio", 6),
          Map.entry("mln", 6),
          Map.entry("亿", 8),
          Map.entry("億", 8),
          Map.entry("b", 9),
          Map.entry("bn", 9),
          Map.entry("mrd", 9),
          Map.entry("mld", 9),
          Map.entry("t", 12),
          Map.entry("%", 0));
  private static final Set<String> CURRENCIES =
      Stream.concat(
              Currency.getAvailableCurrencies().stream().map(Currency::getCurrencyCode),
              Stream.of(
                  "", "usdt", "gbx", "us", "hk", "nz", "a", "c", "r", "s", "p", "rs", "kr", "fr",
                  "zł", "kč", "ft", "руб", "元", "円", "원"))
          .map(Cells::fold)
          .collect(Collectors.toUnmodifiableSet());

  private final char decimal;
  private final char grouping;

  DecimalMark(char decimal, char grouping) {
    this.decimal = decimal;
    this.grouping = grouping;
  }

  public char symbol() {
    return decimal;
  }

  /** The cell's value under the first mark that it is valid for, or NaN. */
  public static double parseEither(String cell) {
    double value = POINT.parse(cell);
    return Double.isNaN(value) ? COMMA.parse(cell) : value;
  }

  /** The shortest decimal notation that reads back as the value; empty for NaN. */
  public static String plain(double value) {
    return Double.isNaN(value)
        ? ""
        : BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
  }

  /** The cell's finite value, or NaN if it is no number under this mark. */
  public double parse(String cell) {
    double bare = parseBare(cell.toCharArray(), 0, cell.length());
    return Double.isNaN(bare) ? parseDecorated(cell) : bare;
  }

  /** The same for a cell of a row. */
  public double parse(List<String> row, int column) {
    double bare =
        row instanceof CharRow cells && column < cells.size()
            ? parseBare(cells.sharedChars(), cells.start(column), cells.start(column + 1))
            : Double.NaN;
    return Double.isNaN(bare) ? parse(Cells.at(row, column)) : bare;
  }

  /** Nearly every cell is bare digits, whose quotient by a power of ten is correctly rounded. */
  private double parseBare(char[] chars, int from, int to) {
    long mantissa = 0;
    int markAt = -1;
    for (int i = from; i < to; i++) {
      char c = chars[i];
      if (Cells.isDigit(c)) {
        mantissa = mantissa * 10 + (c - '0');
      } else if (c == decimal && markAt < 0) {
        markAt = i;
      } else {
        return Double.NaN;
      }
    }
    int digits = markAt < 0 ? to - from : to - from - 1;
    if (digits == 0 || digits > LONGEST) {
      return Double.NaN;
    }
    if (digits > EXACT_DIGITS) {
      return finite(new String(chars, from, to - from).replace(decimal, '.'));
    }
    return (double) mantissa / POWERS_OF_TEN[markAt < 0 ? 0 : to - 1 - markAt];
  }

  private double parseDecorated(String cell) {
    int from = 0;
    int to = cell.length();
    while (from < to && !Cells.isDigit(cell.charAt(from))) {
      from++;
    }
    while (from < to && !Cells.isDigit(cell.charAt(to - 1))) {
      to--;
    }
    if (from == to || cell.length() > LONGEST) {
      return Double.NaN;
    }
    boolean startsAtMark = from > 0 && cell.charAt(from - 1) == decimal;
    if (startsAtMark && (from == 1 || !Character.isLetter(cell.charAt(from - 2)))) {
      from--;
    }
    String digits = ungrouped(cell.substring(from, to));
    if (digits.isEmpty()) {
      return Double.NaN;
    }
    String before = cell.substring(0, from);
    String after = cell.substring(to);
    boolean bracketed = before.contains("(") && after.endsWith(")");
    boolean negative = bracketed || before.contains("-") || before.contains("\u2212");
    String unit = word(after, ")");
    Integer power = MULTIPLIERS.get(unit);
    boolean known =
        CURRENCIES.contains(word(before, "(+-\u2212"))
            && (power != null || CURRENCIES.contains(unit))
            && !before.matches("\\P{L}*\\.");
    if (!known || (power != null && digits.contains("e"))) {
      return Double.NaN;
    }
    double value = finite(power == null ? digits : digits + "e" + power);
    return negative ? -value : value;
  }

  /** What stands beside a number, without spaces, currency signs and the given characters. */
  private static String word(String side, String ignored) {
    StringBuilder word = new StringBuilder();
    for (int i = 0; i < side.length(); i++) {
      char c = side.charAt(i);
      boolean sign = Character.getType(c) == Character.CURRENCY_SYMBOL;
      if (!sign && !Cells.isSpace(c) && c != '.' && ignored.indexOf(c) < 0) {
        word.append(c);
      }
    }
    return Cells.fold(word.toString());
  }

  /** The number in Java's notation, or empty if it is malformed. Lakh grouping is allowed. */
  private String ungrouped(String number) {
    StringBuilder out = new StringBuilder();
    int run = 0;
    int groups = 0;
    int at = 0;
    for (; at < number.length(); at++) {
      char c = number.charAt(at);
      if (Cells.isDigit(c)) {
        out.append(c);
        run++;
      } else if (c == grouping || c == '\'' || c == '\u2019' || Cells.isSpace(c)) {
        if (run > 3 || run < (groups == 0 ? 1 : 2) || number.charAt(0) == '0') {
          return "";
        }
        groups++;
        run = 0;
      } else {
        break;
      }
    }
    if (groups > 0 && run != 3) {
      return "";
    }
    if (at < number.length() && number.charAt(at) == decimal) {
      out.append('.');
      for (at++; at < number.length() && Cells.isDigit(number.charAt(at)); at++) {
        out.append(number.charAt(at));
      }
    }
    String exponent = number.substring(at);
    if (exponent.isEmpty()) {
      return out.toString();
    }
    if (Character.toLowerCase(exponent.charAt(0)) != 'e') {
      return "";
    }
    return exponent.matches("[eE][+-]?\\d{1,3}") ? out + "e" + exponent.substring(1) : "";
  }

  private static double finite(String number) {
    double value = JavaDoubleParser.parseDouble(number);
    return Double.isFinite(value) ? value : Double.NaN;
  }
}
