package glad.data.layout;

import glad.data.text.Cells;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The names of a table's columns.
 *
 * @param tickers for each column, the symbol that it belongs to; empty if it belongs to all
 * @param reduced the names as roles compare them
 */
record Header(List<String> names, List<String> tickers, List<Role.Name> reduced) {
  private static final String TICKER = "([A-Z0-9^][A-Z0-9^.=/_-]{0,19})";
  private static final String FIELD = "((?i:open|high|low|close|adj.?close|adjusted|volume))";
  private static final Pattern TICKER_FIRST = compound(TICKER, FIELD);
  private static final Pattern TICKER_LAST = compound(FIELD, TICKER);

  /** Currencies that are no well-known ticker. */
  private static final Pattern CURRENCY =
      Pattern.compile(
          "USDT?|EUR|GB[PX]|JPY|CNY|RMB|CHF|INR|HKD|TWD|KRW|AUD|CAD|BRL|SEK|NOK|DKK|PLN|THB");

  Header(List<String> names, List<String> tickers) {
    this(names, tickers, names.stream().map(Role.Name::of).toList());
  }

  static Header plain(List<String> names) {
    return new Header(names, Collections.nCopies(names.size(), ""));
  }

  /** One row of names, each of which may hold a symbol: {@code AAPL.Close}, {@code Close_AAPL}. */
  static Header of(List<String> row) {
    Header plain = plain(row);
    if (plain.hasClose()) {
      return plain;
    }
    List<String> names = new ArrayList<>();
    List<String> tickers = new ArrayList<>();
    for (String cell : row) {
      Matcher first = TICKER_FIRST.matcher(cell);
      Matcher last = TICKER_LAST.matcher(cell);
      names.add(first.matches() ? first.group(2) : last.matches() ? last.group(1) : cell);
      tickers.add(first.matches() ? first.group(1) : last.matches() ? last.group(2) : "");
    }
    return new Header(names, tickers);
  }

  /** These names under a row of symbols, if that row is one; pandas writes it above or below. */
  Header withTickers(List<String> row) {
    List<String> found =
        IntStream.range(0, names.size()).mapToObj(i -> i == 0 ? "" : Cells.at(row, i)).toList();
    boolean labelled = Cells.at(row, 0).matches("(?i)tickers?|symbols?");
    if (!labelled && !Cells.at(row, 0).matches("(?i)|date")) {
      return this;
    }
    Header header = new Header(names, found, reduced);
    List<String> symbols = header.symbols();
    boolean complete =
        !symbols.contains("")
            && symbols.stream().allMatch(symbol -> hasClose(header.roles(symbol)));
    return complete && (labelled || symbols.size() > 1 || !couldBeUnit(symbols.get(0)))
        ? header
        : this;
  }

  /** Whether one word under every name is rather a unit or a placeholder than their symbol. */
  private boolean couldBeUnit(String word) {
    return !word.matches(TICKER)
        || Cells.isMissing(word)
        || CURRENCY.matcher(word).matches()
        || roles("").containsKey(Role.SYMBOL);
  }

  /** Whether the names after the first could all be symbols, as in a table of closes. */
  boolean namesOnlySymbols() {
    return names.size() > 2
        && names.subList(1, Math.max(1, Cells.width(names))).stream()
            .allMatch(name -> name.matches(TICKER) && (name.length() == 1 || !namesARole(name)));
  }

  /** The symbols in order, or one empty name. */
  List<String> symbols() {
    List<String> symbols = tickers.stream().filter(name -> !name.isEmpty()).distinct().toList();
    return symbols.isEmpty() ? List.of("") : symbols;
  }

  boolean hasClose() {
    return hasClose(roles(symbols().get(0)));
  }

  static boolean hasClose(Map<Role, Integer> roles) {
    return roles.containsKey(Role.CLOSE) || roles.containsKey(Role.ADJ_CLOSE);
  }

  /** The best column for each role, among the symbol's own and the shared ones. */
  Map<Role, Integer> roles(String symbol) {
    Map<Role, Integer> roles = new EnumMap<>(Role.class);
    for (Role role : Role.values()) {
      List<Integer> best = best(role, symbol);
      if (!best.isEmpty() && !roles.containsValue(best.get(0))) {
        roles.put(role, best.get(0));
      }
    }
    return roles;
  }

  /** The columns that name a role best; more than one only if they have the same name. */
  List<Integer> best(Role role, String symbol) {
    List<Integer> best = new ArrayList<>();
    int bestRank = Role.UNRELATED;
    for (int column = 0; column < names.size(); column++) {
      int rank = serves(column, symbol) ? role.rank(reduced.get(column)) : Role.UNRELATED;
      if (rank < bestRank) {
        best.clear();
        bestRank = rank;
      }
      if (rank == bestRank && rank != Role.UNRELATED) {
        best.add(column);
      }
    }
    return best;
  }

  /** The column that a user means by a header or a 1-based position, or -1. */
  int find(String name, String symbol, int width) {
    String loose = Role.squeeze(name);
    int position = name.matches("\\d{1,5}") ? Integer.parseInt(name) - 1 : -1;
    return IntStream.concat(
            columns(symbol).filter(i -> names.get(i).equals(name.strip())),
            columns(symbol).filter(i -> !loose.isEmpty() && reduced.get(i).whole().equals(loose)))
        .findFirst()
        .orElse(position < width ? position : -1);
  }

  private IntStream columns(String symbol) {
    return IntStream.range(0, names.size()).filter(i -> serves(i, symbol));
  }

  private boolean serves(int column, String symbol) {
    return tickers.get(column).isEmpty() || tickers.get(column).equals(symbol);
  }

  private static boolean namesARole(String name) {
    return Stream.of(Role.OPEN, Role.HIGH, Role.LOW, Role.CLOSE, Role.VOLUME)
        .anyMatch(role -> role.rank(name) != Role.UNRELATED);
  }

  private static Pattern compound(String left, String right) {
    return Pattern.compile("(?:\\(')?" + left + "(?:[._ ]|', ')" + right + "(?:'\\))?");
  }
}
