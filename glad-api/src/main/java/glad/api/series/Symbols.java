package glad.api.series;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Some symbols, and the one rule for which spellings name the same. Case, leading zeros and the
 * mark before a share class do not count ({@code BRK.B}, {@code brk-b}), nor does the way in which
 * a Chinese exchange is written ({@code 600009.SH}, {@code SH600009}, {@code 600009}).
 *
 * <p>Experimental: it may change in a later release.
 */
public final class Symbols {
  private static final String EXCHANGE = "(SH|SS|SSE|XSHG|SHSE|SZ|XSHE|SZSE|BJ|HK|XHKG)";
  private static final Pattern EXCHANGE_FIRST = Pattern.compile(EXCHANGE + "\\.?(\\d{4,6})");
  private static final Pattern EXCHANGE_LAST = Pattern.compile("(\\d{1,6})\\.?" + EXCHANGE);
  private static final Pattern MARKS = Pattern.compile("[-./_ :]+");

  /** Spreadsheets and pandas turn the code 000001 into 1 or 1.0. */
  private static final Pattern NUMBER = Pattern.compile("0*(\\d+)(\\.0)?");

  private static final Pattern VENUE = Pattern.compile("^\\^|^[A-Z]+:|[. ][A-Z]{1,4}( EQUITY)?$");

  private final Map<String, List<String>> byKey;

  public Symbols(Collection<String> symbols) {
    byKey = symbols.stream().distinct().sorted().collect(Collectors.groupingBy(Symbols::key));
  }

  /** Whether two spellings name one symbol. */
  public static boolean same(String one, String other) {
    return one.equals(other) || (sketch(one) == sketch(other) && key(one).equals(key(other)));
  }

  /** The symbol that is spelled just so, or else the only one that is the {@link #same}. */
  public Optional<String> find(String spelling) {
    List<String> alike = byKey.getOrDefault(key(spelling), List.of());
    return alike.size() == 1
        ? Optional.of(alike.get(0))
        : alike.stream().filter(spelling::equals).findFirst();
  }

  public int size() {
    return byKey.values().stream().mapToInt(List::size).sum();
  }

  /**
   * For a message: the first of these spellings that finds no symbol but resembles one, as {@code
   * AAPL.US} does {@code AAPL}, with that symbol.
   */
  public Optional<Map.Entry<String, String>> nearMiss(Collection<String> spellings) {
    Map<String, String> byRoot =
        byKey.values().stream()
            .flatMap(List::stream)
            .sorted()
            .flatMap(symbol -> roots(symbol).stream().map(root -> Map.entry(root, symbol)))
            .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue, (a, b) -> a));
    var found =
        spellings.stream().flatMap(spelling -> find(spelling).stream()).collect(Collectors.toSet());
    return spellings.stream()
        .sorted()
        .filter(spelling -> find(spelling).isEmpty())
        .flatMap(
            spelling ->
                roots(spelling).stream()
                    .flatMap(root -> Optional.ofNullable(byRoot.get(root)).stream())
                    .filter(symbol -> !found.contains(symbol))
                    .map(symbol -> Map.entry(spelling, symbol)))
        .findFirst();
  }

  private static List<String> roots(String symbol) {
    String bare = VENUE.matcher(symbol.toUpperCase(Locale.ROOT)).replaceAll("");
    return List.of(key(symbol).replace(".", ""), key(bare).replace(".", ""));
  }

  private static String key(String symbol) {
    String key = MARKS.matcher(symbol.toUpperCase(Locale.ROOT)).replaceAll(".");
    Matcher first = EXCHANGE_FIRST.matcher(key);
    Matcher last = EXCHANGE_LAST.matcher(key);
    Matcher number = NUMBER.matcher(key);
    if (first.matches()) {
      return listed(Integer.parseInt(first.group(2)), first.group(1));
    }
    if (last.matches()) {
      return listed(Integer.parseInt(last.group(1)), last.group(2));
    }
    return number.matches() ? number.group(1) : key;
  }

  /** A bare code is a share of its home exchange: 000001.SZ is a bank, and 000001.SH an index. */
  private static String listed(int code, String spelled) {
    String exchange =
        switch (spelled) {
          case "SZ", "XSHE", "SZSE" -> "SZ";
          case "HK", "XHKG" -> "HK";
          case "BJ" -> "BJ";
          default -> "SH";
        };
    String home = code < 400_000 ? "SZ" : code >= 500_000 && code < 700_000 ? "SH" : "BJ";
    return exchange.equals(home) ? "" + code : code + "." + exchange;
  }

  /** Equal for equal keys and far quicker: the digits from 1 to 9, or else the letters. */
  private static int sketch(String symbol) {
    int digits = 0;
    int letters = 0;
    for (int i = 0; i < symbol.length(); i++) {
      char c = Character.toUpperCase(symbol.charAt(i));
      digits = c >= '1' && c <= '9' ? 31 * digits + c : digits;
      letters = c >= 'A' && c <= 'Z' ? 31 * letters + c : letters;
    }
    return digits != 0 ? digits : letters;
  }
}
