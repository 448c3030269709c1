package glad.data.layout;

import glad.api.read.ReadOptions;
import glad.data.text.Remedy;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Where a table of members keeps its symbols and dates.
 *
 * @param table its date is the start of a spell, or the date of a list
 * @param spells whether each row is a spell, and not part of a date's list
 * @param end the column of a spell's last date, or -1
 * @param plural whether the header says that a cell holds several symbols
 */
public record MembersLayout(TableLayout table, boolean spells, int end, boolean plural) {
  private static final List<String> LISTS =
      DatedColumns.words("tickers symbols members constituents components stocks instruments");
  private static final List<String> MEMBER =
      DatedColumns.words("concode member constituent 成分券代码 成分股代码 品种代码");
  private static final List<String> FROM =
      DatedColumns.words(
          """
          from fromdate datefrom start startdate startdatetime startdt begin begindate validfrom
          optin indate in added dateadded addeddate adddate datefirstadded entry entrydate joined
          since inclusiondate mbrstartdt 纳入日期""");
  private static final List<String> TO =
      DatedColumns.words(
          """
          to todate dateto end enddate enddatetime enddt ending thru thrudate through until validto
          optout outdate out removed dateremoved removeddate removedate removaldate exit exitdate
          left exclusiondate mbrenddt 剔除日期""");

  public static MembersLayout find(FirstRows head, ReadOptions options) {
    DatedColumns columns =
        new DatedColumns(
            head,
            options,
            List.of("symbol", "from", "to", "date"),
            List.of(FROM, TO).stream().flatMap(List::stream).toList());
    // Qlib's lists have no header, and these columns in this order.
    boolean bare = !columns.hasHeader();
    int listed = DatedColumns.first(columns.named(LISTS), columns.named(MEMBER));
    int symbol = columns.stated("symbol", bare ? 0 : listed >= 0 ? listed : columns.symbol());
    int to = columns.stated("to", bare ? 2 : DatedColumns.first(columns.named(TO)));
    int from = columns.stated("from", bare ? 1 : DatedColumns.first(columns.named(FROM)));
    int[] dates =
        IntStream.concat(
                columns.named(Role.DATE).filter(columns::holdsDates),
                columns.all().filter(columns::holdsPlainDates))
            .filter(i -> i != symbol && i != to && i != from)
            .distinct()
            .toArray();
    boolean spells = !columns.isStated("date") && (from >= 0 || to >= 0);
    int date = columns.stated("date", spells ? from : dates.length == 1 ? dates[0] : -1);
    // Any other date may be the end of the spell, and to miss that would keep a member for ever.
    boolean endUnknown = spells && to < 0 && !columns.isStated("to") && dates.length > 0;
    if (symbol < 0 || date < 0 || endUnknown) {
      throw columns.fault(
          ("members need the columns symbol, from and to, or a date and its symbols, and the header"
                  + " is %s. To name one, %s.")
              .formatted(
                  columns.shown(),
                  Remedy.column(symbol < 0 ? "symbol" : date < 0 ? "from" : "to", "NAME")));
    }
    Map<Role, Integer> roles = Map.of(Role.SYMBOL, symbol, Role.DATE, date);
    int[] others = columns.all().filter(i -> !roles.containsValue(i)).toArray();
    return new MembersLayout(
        columns.layout(new TableLayout.Group("", roles, others, new int[0])),
        spells,
        spells ? to : -1,
        LISTS.contains(columns.name(symbol)));
  }
}
