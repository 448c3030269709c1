package glad.eval.universe;

import java.util.Locale;

/** Why a bar is outside the universe. The first that applies is given. */
public enum Exclusion {
  EXCLUDED("named in universe.exclude"),
  NOT_A_MEMBER("not in universe.members at the time"),
  STALE_BAR("with no new traded price"),
  THIN_TRADING("with too many stale days among the last 63 (universe.maxStale)"),
  LOW_TRADED_VALUE("below universe.minTradedValue"),
  NOT_IN_TOP("outside universe.top");

  private final String words;

  Exclusion(String words) {
    this.words = words;
  }

  /** Its name in files, such as {@code stale-bar}. */
  public String label() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** What follows "rows" in a sentence. */
  public String words() {
    return words;
  }
}
