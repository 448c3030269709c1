package glad.data.layout;

import glad.api.read.ReadOptions;
import glad.data.text.Remedy;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Where a table of features or predictions keeps its symbol and time. The rest are its channels.
 *
 * @param about the column of the date that a row is about, if its time is when that became known;
 *     otherwise -1
 * @param timeSource the column of the time, and the other columns of dates, for people
 */
public record DatedLayout(TableLayout table, int about, String timeSource) {
  /** Headers of the time at which a row became known: its publication, or a forecast's origin. */
  private static final List<String> KNOWN =
      DatedColumns.words(
          """
          cutoff fanndate anndate anndats annodt rdq datekey acceptancedatetime accepteddate
          accepted filed datefiled filingdate fillingdate publicationdate publishdate publisheddate
          publishedat published pubdate publicdate releasedate released releasetime reporteddate
          announcementdate announcedate announced announcedat noticedate disclosuredate
          availabledate availableat availablefrom knowndate knownat realtimestart vintagedate
          实际披露日期 公告日期 披露日期 发布日期""");

  /** Headers under which a number such as 201503 or 2015 is a period. */
  private static final List<String> PERIODS =
      DatedColumns.words(
          "datadate yyyymm yearmonth ym month period timeperiod quarter qtr year fyear 月份 年份");

  public static DatedLayout find(FirstRows head, ReadOptions options) {
    DatedColumns columns =
        new DatedColumns(
            head,
            options,
            List.of("symbol", "date", "time"),
            Stream.concat(KNOWN.stream(), PERIODS.stream()).toList());
    if (!columns.hasHeader()) {
      return ofBareBars(head, columns);
    }
    int symbol = columns.stated("symbol", columns.symbol());
    int usual = usualDate(columns, symbol);
    int time = columns.stated("time", timeOfDay(columns, usual));
    if (time >= 0 && columns.holdsStamps(time)) {
      usual = time;
      time = -1;
    }
    boolean settled = usual < 0 || (columns.isStated("time") && time < 0);
    int date = columns.stated("date", settled ? usual : whenKnown(columns, usual));
    if (date < 0) {
      throw columns.fault(
          "found no column of dates in %s. To name it, %s."
              .formatted(columns.shown(), Remedy.column("date", "NAME")));
    }
    Map<Role, Integer> roles = new EnumMap<>(Role.class);
    roles.putAll(Map.of(Role.SYMBOL, symbol, Role.TIME, time));
    roles.values().removeIf(column -> column < 0 || column == date);
    roles.put(Role.DATE, date);
    int[] otherDates =
        columns.all().filter(i -> !roles.containsValue(i) && columns.holdsPlainDates(i)).toArray();
    int about =
        usual >= 0 && !roles.containsValue(usual)
            ? usual
            : KNOWN.contains(columns.name(date)) && otherDates.length > 0 ? otherDates[0] : -1;
    int[] others =
        columns
            .all()
            .filter(i -> !roles.containsValue(i) && i != about && !isIndex(columns, i))
            .toArray();
    TableLayout table = columns.layout(new TableLayout.Group("", roles, others, new int[0]));
    String passedOver =
        IntStream.concat(IntStream.of(about).filter(i -> i >= 0), IntStream.of(otherDates))
            .distinct()
            .limit(5)
            .mapToObj(table::name)
            .collect(Collectors.joining(" or "));
    return new DatedLayout(
        table,
        about,
        table.name(date)
            + (roles.containsKey(Role.TIME) ? " and " + table.name(time) : "")
            + (passedOver.isEmpty() ? "" : " (not " + passedOver + ")"));
  }

  /** Without a header only bars can be read, whose columns go by the names of their roles. */
  private static DatedLayout ofBareBars(FirstRows head, DatedColumns columns) {
    List<List<String>> data = head.dataFrom(0);
    Map<Role, Integer> roles = data.isEmpty() ? Map.of() : Positions.of(head, data, columns.width);
    if (!roles.containsKey(Role.OPEN)) {
      throw columns.fault("its first row holds values; add a header that names the columns");
    }
    String[] names = columns.all().mapToObj(i -> "column " + (i + 1)).toArray(String[]::new);
    roles.forEach((role, column) -> names[column] = role.key());
    roles.keySet().retainAll(List.of(Role.SYMBOL, Role.DATE, Role.TIME));
    int[] others = columns.all().filter(i -> !roles.containsValue(i)).toArray();
    TableLayout.Group group = new TableLayout.Group("", roles, others, new int[0]);
    return new DatedLayout(
        new TableLayout(-1, List.of(names), columns.width, List.of(group), List.of()),
        -1,
        "the first column of dates");
  }

  /** A short number may be a spreadsheet's date, or a feature under a name such as "t". */
  private static int usualDate(DatedColumns columns, int symbol) {
    return Stream.of(
            columns.named(Role.DATE),
            columns.named(Role.TIME),
            columns.all().filter(columns::holdsPlainDates),
            columns.named(PERIODS),
            columns.all().filter(i -> columns.name(i).endsWith("date")),
            IntStream.of(0).filter(i -> isIndex(columns, i)))
        .flatMap(IntStream::boxed)
        .filter(column -> column != symbol && columns.holdsDates(column))
        .min(
            Comparator.comparing(
                column -> columns.holdsNumbers(column) && !columns.holdsStamps(column)))
        .orElse(-1);
  }

  /** A time of day must not be lost, or a value would be used before it was known. */
  private static int timeOfDay(DatedColumns columns, int date) {
    return DatedColumns.first(
        columns
            .named(Role.TIME)
            .filter(
                i -> i != date && !(columns.name(i).equals("hour") && columns.holdsNumbers(i))));
  }

  /** A date of publication, or the latest of several dates unless one is plainly the row's own. */
  private static int whenKnown(DatedColumns columns, int usual) {
    int known = DatedColumns.first(columns.named(KNOWN).filter(columns::holdsStamps));
    if (known >= 0) {
      return known;
    }
    boolean own =
        IntStream.concat(columns.named(Role.DATE), columns.named(Role.TIME))
                .anyMatch(i -> i == usual)
            || isIndex(columns, usual);
    return own && !columns.name(usual).matches("start|begin")
        ? usual
        : columns
            .all()
            .filter(columns::holdsPlainDates)
            .reduce(usual, (latest, next) -> columns.isLater(next, latest) ? next : latest);
  }

  /** The row numbers that pandas writes unasked, which a pattern must not take for a feature. */
  private static boolean isIndex(DatedColumns columns, int column) {
    return columns.header.names().get(column).matches("|Unnamed: \\d+|__index_level_\\d+__");
  }
}
