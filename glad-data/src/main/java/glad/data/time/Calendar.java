package glad.data.time;

import glad.api.ConfigException;
import glad.data.text.Cells;
import java.util.Arrays;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The ways to count years. Only a year of two digits leaves open which is meant. */
enum Calendar {
  GREGORIAN(""),
  ROC(", in ROC (Taiwan) years"),
  BUDDHIST(", in Buddhist-era years");

  private static final int ROC_YEAR_ZERO = 1911;
  private static final int BUDDHIST_LEAD = 543;

  final String description;

  Calendar(String description) {
    this.description = description;
  }

  static @Nullable Calendar named(@Nullable String name) {
    return name == null
        ? null
        : Arrays.stream(values())
            .filter(each -> each.name().toLowerCase(Locale.ROOT).equals(name))
            .findFirst()
            .orElseThrow(
                () ->
                    new ConfigException(
                        "calendar",
                        "must be gregorian, roc or buddhist, got " + Cells.shown(name)));
  }

  /** The calendar of a year that is written in full. */
  static Calendar of(long year) {
    return year < 200 ? ROC : year >= 2400 && year < 2700 ? BUDDHIST : GREGORIAN;
  }

  /** The Gregorian year for one that is written in full. */
  static int fullYear(int written) {
    return switch (of(written)) {
      case GREGORIAN -> written;
      case ROC -> written + ROC_YEAR_ZERO;
      case BUDDHIST -> written - BUDDHIST_LEAD;
    };
  }

  /**
   * The Gregorian year for two digits.
   *
   * @param lastYear the latest year that two Gregorian digits can mean
   */
  int shortYear(int twoDigits, int lastYear) {
    return switch (this) {
      case GREGORIAN -> lastYear - Math.floorMod(lastYear - twoDigits, 100);
      case ROC -> twoDigits + ROC_YEAR_ZERO;
      case BUDDHIST -> 2500 + twoDigits - BUDDHIST_LEAD;
    };
  }
}
