package glad.api.read;

import java.time.LocalDate;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What the user says about a price file. All but {@code labels} and {@code panel} are keys of a
 * study's {@code data}, and most have a flag, such as {@code --date-format}.
 *
 * @param columns a header or 1-based position for any of the roles symbol, date, time, open, high,
 *     low, close, adjClose, adjFactor, volume and series; "none" leaves a role empty
 * @param dateFormat a {@link java.time.format.DateTimeFormatter} pattern
 * @param timeZone the zone of times that state none
 * @param encoding the character set of a file with no byte-order mark; UTF-8 if null
 * @param decimal the decimal mark, "." or ",", where the numbers leave it open; also {@code
 *     --decimal}
 * @param from the first date to keep
 * @param to the last date to keep
 * @param channels numeric columns to keep as extra channels
 * @param labels text columns to keep for the target
 * @param splits unadjusted splits
 * @param realMoves moves that look like splits or errors and are not
 * @param calendar what a year of two digits counts in: "gregorian", "roc" or "buddhist"
 * @param adjFactor what a column of adjustment factors does to prices: "multiply", "divide" or
 *     "none"; if null, the prices must show it
 * @param screen whether halts and impossible moves are kept out of the bars
 * @param panel whether the file is one of several, so that a suspected split or an impossible price
 *     ends a stretch and is reported, where a file alone is refused
 */
public record ReadOptions(
    Map<String, String> columns,
    @Nullable String dateFormat,
    @Nullable String timeZone,
    @Nullable String encoding,
    @Nullable String decimal,
    @Nullable LocalDate from,
    @Nullable LocalDate to,
    List<String> channels,
    List<String> labels,
    List<Split> splits,
    List<RealMove> realMoves,
    @Nullable String calendar,
    @Nullable String adjFactor,
    boolean screen,
    boolean panel) {

  public static final ReadOptions NONE =
      new ReadOptions(
          Map.of(), null, null, null, null, null, null, List.of(), List.of(), List.of(), List.of());

  public ReadOptions {
    columns = Collections.unmodifiableMap(new TreeMap<>(columns));
    channels = List.copyOf(channels);
    labels = List.copyOf(labels);
    splits = List.copyOf(splits);
    realMoves = List.copyOf(realMoves);
  }

  /** The options of a file alone, screened, with the calendar and any factor left to the reader. */
  public ReadOptions(
      Map<String, String> columns,
      @Nullable String dateFormat,
      @Nullable String timeZone,
      @Nullable String encoding,
      @Nullable String decimal,
      @Nullable LocalDate from,
      @Nullable LocalDate to,
      List<String> channels,
      List<String> labels,
      List<Split> splits,
      List<RealMove> realMoves) {
    this(
        columns,
        dateFormat,
        timeZone,
        encoding,
        decimal,
        from,
        to,
        channels,
        labels,
        splits,
        realMoves,
        null,
        null,
        true,
        false);
  }

  /** The same options, for one file of several. */
  public ReadOptions inPanel() {
    return new ReadOptions(
        columns,
        dateFormat,
        timeZone,
        encoding,
        decimal,
        from,
        to,
        channels,
        labels,
        splits,
        realMoves,
        calendar,
        adjFactor,
        screen,
        true);
  }

  /**
   * A split, written {@code {"symbol": "X", "date": "2024-10-28", "ratio": 2}}.
   *
   * @param symbol null for every symbol
   * @param date the first date at the new price
   * @param ratio new shares for each old one
   */
  public record Split(@Nullable String symbol, LocalDate date, double ratio) {}

  /** A real move, written {@code {"symbol": "X", "date": "2000-09-29"}}; the symbol is optional. */
  public record RealMove(@Nullable String symbol, LocalDate date) {}
}
