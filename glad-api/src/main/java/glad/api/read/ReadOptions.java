package glad.api.read;

import java.time.LocalDate;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What the user says about a price file. Each is a key of a study's {@code data}, and the first
 * four are also the flags {@code --column ROLE=NAME}, {@code --date-format}, {@code --time-zone}
 * and {@code --encoding}.
 *
 * @param columns a header or 1-based position for any of the roles symbol, date, time, open, high,
 *     low, close, adjClose and volume; "none" leaves a role empty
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
 * @param realMoves overnight gaps that look like splits and are not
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
    List<RealMove> realMoves) {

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
