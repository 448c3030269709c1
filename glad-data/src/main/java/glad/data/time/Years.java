package glad.data.time;

import glad.data.text.Remedy;
import java.util.BitSet;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Turns a column's written years into Gregorian ones. */
final class Years {
  /** Fixed, so that a file reads the same in any year. */
  private static final int LATEST_SHORT_YEAR = 2049;

  /** The years in which the exchanges of Taiwan and Thailand opened, as they write them. */
  private static final int FIRST_ROC = 51;

  private static final int FIRST_BUDDHIST = 18;

  private final @Nullable Calendar stated;
  private Calendar calendar;
  private int lastYear = LATEST_SHORT_YEAR;

  /** The year last converted, as written. */
  int written;

  Years(@Nullable Calendar stated) {
    this.stated = stated;
    calendar = stated == null ? Calendar.GREGORIAN : stated;
  }

  /** A year below 100 is a short one. */
  int gregorian(int year) {
    written = year;
    return year < 100 ? calendar.shortYear(year, lastYear) : Calendar.fullYear(year);
  }

  String description() {
    return calendar.description;
  }

  /** Fixes the meaning of two digits from all the years that the column has written. */
  void settle(BitSet seen) {
    int firstFull = seen.nextSetBit(100);
    if (stated == null && firstFull >= 0) {
      calendar = Calendar.of(firstFull);
    }
    // A history ends where the longest run of absent two-digit years begins.
    BitSet shortYears = seen.get(0, 100);
    int last = LATEST_SHORT_YEAR % 100;
    int widest = 1;
    for (int year : shortYears.stream().toArray()) {
      int next = shortYears.nextSetBit(year + 1);
      int gap = (next < 0 ? shortYears.nextSetBit(0) + 100 : next) - year;
      if (gap > widest) {
        widest = gap;
        last = year;
      }
    }
    lastYear = Calendar.GREGORIAN.shortYear(last, LATEST_SHORT_YEAR);
  }

  /** Asks for the calendar, if the years are all short and fit a history in another one. */
  Optional<String> doubt(BitSet seen, boolean yearFirst) {
    int first = seen.nextSetBit(0);
    int last = seen.length() - 1;
    boolean roc = yearFirst && first >= FIRST_ROC;
    boolean buddhist = first >= FIRST_BUDDHIST && last >= 40 && last < 80;
    if (stated != null || last >= 100 || !(roc || buddhist)) {
      return Optional.empty();
    }
    Calendar other = buddhist ? Calendar.BUDDHIST : Calendar.ROC;
    return Optional.of(
        ("the year %s is %s in the Gregorian calendar, but %s%s. Name the calendar, which is one of"
                + " gregorian, roc and buddhist: %s.")
            .formatted(
                last,
                lastYear,
                other.shortYear(last, lastYear),
                other.description.substring(1),
                Remedy.option("calendar", "--calendar", buddhist ? "buddhist" : "roc")));
  }
}
