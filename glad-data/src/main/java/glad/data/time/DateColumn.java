package glad.data.time;

import glad.api.series.TimeScale;
import glad.data.text.Cells;
import glad.data.text.CharRow;
import glad.data.text.Remedy;
import java.time.LocalDate;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Reads a column of dates in the one notation that fits most of its cells. Show it the cells with
 * {@link #observe}, {@link #settle} it, then {@link #read} them.
 */
public final class DateColumn {
  private static final List<Notation> NOTATIONS = List.of(Notation.values());

  /** Smaller numbers are likelier years or row numbers than days before 1907. */
  private static final long SMALLEST_SERIAL = 2500;

  private static final long SERIAL_OF_1970 = 25_569;
  private static final long LARGEST_SECONDS = 7_000_000_000L;
  private static final long LARGEST_MILLIS = LARGEST_SECONDS * 1000;
  private static final int ENOUGH_ISO_DATES = 50;

  /** Over a day of minutes, which shows how many digits a time without colons has. */
  private static final int ENOUGH_TIMES = 2000;

  private final DateText text = new DateText();
  private final Stamp stamp = new Stamp();
  private final Map<Notation, Tally> tallies = new EnumMap<>(Notation.class);
  private final @Nullable DatePattern pattern;
  private Notation notation = Notation.YEAR_FIRST;
  private final Years years;
  private boolean timed;
  private int timeWidth = 1;
  private int isoDates;
  private boolean earlyMillis;
  private String example = "";

  /**
   * Prepares to read a column.
   *
   * @param pattern null to find the notation
   * @param calendar what two-digit years count in; null to go by the column
   */
  public DateColumn(@Nullable String pattern, @Nullable String calendar) {
    this.pattern = pattern == null ? null : new DatePattern(pattern);
    years = new Years(Calendar.named(calendar));
  }

  /** Whether the cell is a date in any notation. */
  public boolean fits(String cell) {
    if (DateText.isoDay(cell.toCharArray(), 0, cell.length(), years) != DateText.INVALID) {
      return true;
    }
    text.split(cell);
    return (pattern != null && pattern.epochDay(cell, years) != DateText.INVALID)
        || NOTATIONS.stream()
            .anyMatch(each -> each != Notation.YEARS && vote(each) != DateText.INVALID);
  }

  /** Whether the cell could be a year. Most such numbers are none, so {@link #fits} says no. */
  public boolean fitsAsYear(String cell) {
    text.split(cell);
    return vote(Notation.YEARS) != DateText.INVALID;
  }

  /** Takes note of one row's date and, if it has a column of its own, time. */
  public void observe(String date, String time) {
    timed |= !time.isEmpty();
    if (time.length() > timeWidth && time.chars().allMatch(Character::isDigit)) {
      timeWidth = time.length();
    }
    if (pattern != null) {
      tally(notation).add(pattern.epochDay(join(date, time), years), years.written);
      return;
    }
    text.split(date);
    for (Notation candidate : NOTATIONS) {
      long day = vote(candidate);
      if (day != DateText.INVALID) {
        tally(candidate).add(day, years.written);
        example = example.isEmpty() ? date : example;
        isoDates += candidate == Notation.YEAR_FIRST && text.isIsoLike() ? 1 : 0;
      }
    }
    long size = Math.abs(text.whole);
    earlyMillis |= text.numeric && size > LARGEST_SECONDS && size < 100 * LARGEST_SECONDS;
  }

  /** Whether more cells could not change the notation. */
  public boolean isCertain() {
    return isoDates >= (timed ? ENOUGH_TIMES : ENOUGH_ISO_DATES);
  }

  /** Chooses the notation, or says why that cannot be done. */
  public Optional<String> settle() {
    int most = tallies.values().stream().mapToInt(tally -> tally.votes).max().orElse(0);
    List<Notation> best =
        NOTATIONS.stream().filter(each -> most > 0 && tally(each).votes == most).toList();
    if (best.contains(Notation.MONTHS)) {
      // Were 200112 a day, a step from it to 200201 would skip most of a month.
      boolean months = best.size() == 1 || tally(Notation.MONTHS).newYears > 0;
      best = best.stream().filter(each -> (each == Notation.MONTHS) == months).toList();
    }
    // 15/01/20 could have its year first. The wrong reading leaps years from row to row.
    double shortest = best.stream().mapToDouble(each -> tally(each).path).min().orElse(0);
    boolean yearFirstWins =
        best.contains(Notation.YEAR_FIRST)
            && best.stream().skip(1).allMatch(each -> tally(each).path > 4 * shortest + 1);
    if (best.size() > 1 && tally(Notation.YEAR_FIRST).path > 4 * shortest + 1) {
      best = best.stream().filter(each -> each != Notation.YEAR_FIRST).toList();
    }
    notation = best.isEmpty() ? notation : best.get(0);
    BitSet written = tally(notation).years;
    years.settle(written);
    if (notation == Notation.MONTHS || notation == Notation.YEARS) {
      return Optional.empty();
    }
    if (best.size() < 2 || yearFirstWins || tally(best.get(1)).sameDates(tally(notation))) {
      return pattern != null
          ? Optional.empty()
          : years.doubt(written, notation == Notation.YEAR_FIRST);
    }
    String mark = example.replaceAll("^\\d+(\\D?).*", "$1").replaceAll("[^/. -]", "");
    String year = written.length() > 100 ? "yyyy" : "yy";
    return Optional.of(
        ("dates such as %s are ambiguous: no row shows which part is the day. If the day comes"
                + " first, %s; if the month does, use \"%s\".")
            .formatted(
                Cells.shown(example),
                Remedy.dateFormat(String.join(mark, "dd", "MM", year)),
                String.join(mark, "MM", "dd", year)));
  }

  public String description() {
    return (pattern != null ? "the stated pattern" : notation.description) + years.description();
  }

  /** Says so if the years are not Gregorian. */
  public Optional<String> remark() {
    return years.description().isEmpty()
        ? Optional.empty()
        : Optional.of("dates are read as " + description());
  }

  /**
   * The row's time, valid until the next call, or null if the cells hold none.
   *
   * @param timeColumn -1 if the time has no column of its own
   */
  public @Nullable Stamp read(List<String> row, int dateColumn, int timeColumn) {
    boolean plain = pattern == null && notation == Notation.YEAR_FIRST && timeColumn < 0;
    if (plain && row instanceof CharRow cells && dateColumn < cells.size()) {
      long day =
          DateText.isoDay(
              cells.sharedChars(), cells.start(dateColumn), cells.start(dateColumn + 1), years);
      if (day != DateText.INVALID) {
        stamp.wall = day * TimeScale.DAY;
        stamp.offset = Stamp.NO_OFFSET;
        stamp.period = null;
        return stamp;
      }
    }
    return read(Cells.at(row, dateColumn), Cells.at(row, timeColumn));
  }

  public @Nullable Stamp read(String date, String time) {
    stamp.period = null;
    if (pattern != null) {
      long day = pattern.epochDay(date, years);
      if (day != DateText.INVALID && pattern.monthly) {
        return whole(PeriodLabel.months(LocalDate.ofEpochDay(day), 1));
      }
      if (day != DateText.INVALID) {
        return withTime(day, pattern.clock, time);
      }
      day = pattern.epochDay(join(date, time), years);
      return day == DateText.INVALID ? null : withTime(day, pattern.clock, "");
    }
    text.split(date);
    if (notation == Notation.EPOCH) {
      return text.numeric ? epoch() : null;
    }
    long day = vote(notation);
    if (day != DateText.INVALID) {
      if (text.label != null) {
        return whole(text.label);
      }
      boolean year = notation == Notation.YEARS;
      if (year || notation == Notation.MONTHS || (text.isMonth() && !text.numeric)) {
        return whole(PeriodLabel.months(LocalDate.ofEpochDay(day), year ? 12 : 1));
      }
    }
    if (notation == Notation.SERIAL) {
      text.clock.millis = Math.round(text.fraction * 86_400) * 1000;
      text.clock.offset = Stamp.NO_OFFSET;
    }
    return day == DateText.INVALID ? null : withTime(day, text.clock, time);
  }

  private Stamp whole(PeriodLabel period) {
    stamp.wall = period.first().toEpochDay() * TimeScale.DAY;
    stamp.offset = Stamp.NO_OFFSET;
    stamp.period = period;
    return stamp;
  }

  private @Nullable Stamp withTime(long day, Clock clock, String time) {
    // A date that has its own time of day is not overruled by, say, an "hour" column.
    if (!time.isEmpty() && clock.millis == 0) {
      int offset = clock.offset;
      text.cursor.start(time, 0);
      if (!clock.read(text.cursor, timeWidth)) {
        return null;
      }
      clock.offset = clock.offset == Stamp.NO_OFFSET ? offset : clock.offset;
    }
    stamp.set(day, clock);
    return stamp;
  }

  /** Each cell's size gives its unit, since vendors have changed units within one history. */
  private @Nullable Stamp epoch() {
    long size = Math.abs(text.whole);
    if (size < LARGEST_SECONDS && !earlyMillis) {
      stamp.wall = text.whole * 1000 + Math.round(text.fraction * 1000);
    } else if (size < LARGEST_MILLIS) {
      stamp.wall = text.whole;
    } else {
      stamp.wall = text.whole / (size < LARGEST_MILLIS * 1000 ? 1000 : 1_000_000);
    }
    stamp.offset = 0;
    return Math.abs(stamp.wall) < LARGEST_MILLIS ? stamp : null;
  }

  /** The day that the split cell means in a notation, or {@link DateText#INVALID}. */
  private long vote(Notation candidate) {
    years.written = -1;
    return switch (candidate) {
      case SERIAL ->
          text.numeric && text.whole >= SMALLEST_SERIAL && text.whole < 80_000
              ? text.whole - SERIAL_OF_1970
              : DateText.INVALID;
      case EPOCH -> {
        // Row numbers and damaged compact dates must not pass for the 1970s.
        boolean large = text.numeric && text.wholeDigits >= 9 && !text.startsLikeAYear;
        yield large && epoch() != null ? stamp.wall / TimeScale.DAY : DateText.INVALID;
      }
      case MONTHS, YEARS -> {
        int digits = candidate == Notation.YEARS ? 4 : 6;
        PeriodLabel label =
            text.numeric && text.fraction == 0 && text.wholeDigits == digits
                ? PeriodLabel.ofNumber(text.whole, digits)
                : null;
        yield label == null ? DateText.INVALID : label.first().toEpochDay();
      }
      default -> text.epochDay(candidate, years);
    };
  }

  private Tally tally(Notation candidate) {
    return tallies.computeIfAbsent(candidate, unused -> new Tally());
  }

  private static String join(String date, String time) {
    return time.isEmpty() ? date : date + " " + time;
  }

  /** How well one notation fits the column. */
  private static final class Tally {
    /** The years as they are written. */
    final BitSet years = new BitSet();

    int votes;

    /** The days travelled from row to row, with each leap capped at a year. */
    double path;

    /** The steps between a December and the January after it. */
    int newYears;

    private long previous;
    private long fingerprint;

    void add(long day, int year) {
      if (day == DateText.INVALID) {
        return;
      }
      boolean january = Math.abs(day - previous) == 31 && isNewYear(Math.max(day, previous));
      newYears += votes > 0 && january ? 1 : 0;
      path += votes++ == 0 ? 0 : Math.min(366, Math.abs(day - previous));
      previous = day;
      fingerprint = 31 * fingerprint + day;
      if (year >= 0) {
        years.set(year);
      }
    }

    private static boolean isNewYear(long day) {
      return LocalDate.ofEpochDay(day).getDayOfYear() == 1;
    }

    boolean sameDates(Tally other) {
      return fingerprint == other.fingerprint;
    }
  }
}
